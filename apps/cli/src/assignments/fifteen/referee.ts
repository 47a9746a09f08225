// Follows one run of a Game of Fifteen. The assignment leaves the drawing free, so the board is taken
// from the log, and from the drawing only where the log fails. After a wrong start the game goes on
// from the program's own board. After a wrong move it is no longer followed.
import { stripVTControlCharacters } from 'node:util';
import { inputOf, type RuleName } from '@tilegames/conformance';
import { Fifteen } from '@tilegames/engine/fifteen';
import { badEnding, type Attempt, type Comparison } from '@tilegames/grader';
import { atoi, isInteger } from '../../exact/scanner.ts';
import { behaviour, unclear, type Blame, type Blamed } from '../blame.ts';
import { linesOf } from '../wording.ts';
import type { Messages } from './messages.ts';
import { OwnGame } from './own-game.ts';
import {
  draws,
  formatLogged,
  readLog,
  readPrinted,
  tilesDrawn,
  wordsOf,
  type Logged,
  type Printed,
  type Tiles,
} from './turns.ts';

const LOG = 'log.txt';
const UNSOLVABLE =
  'No game can be won from this board, so it cannot be seen whether the program would say so.';

export interface Followed extends Comparison {
  readonly findings: readonly Blamed[];
  /** The program's first board, if it could be read. */
  readonly start: Tiles | undefined;
}

export class Referee {
  readonly #attempt: Attempt;
  readonly #messages: Messages;
  readonly #size: number;
  readonly #typed: readonly string[];
  readonly #printed: readonly Printed[];
  readonly #log: readonly Logged[];
  readonly #findings: Blamed[] = [];
  readonly #tested = new Set<RuleName>();
  #game: OwnGame;
  #start: Tiles | undefined;
  #turn = 0;
  /** Whether each has been right so far, and so can be believed. */
  readonly #trust = { log: true, drawing: true };

  constructor(attempt: Attempt, messages: Messages) {
    const { case: testCase, run } = attempt;
    [this.#attempt, this.#messages] = [attempt, messages];
    const size = (this.#size = atoi(testCase.args[0]!));
    this.#typed = (inputOf(testCase).match(/[+-]?\d+/g) ?? []).map((word) => String(BigInt(word)));
    this.#printed = readPrinted(
      stripVTControlCharacters(run.stdout),
      size,
      messages.prompt,
      this.#typed.length + 2,
    );
    this.#log = readLog(run.files.get(LOG) ?? '', size);
    this.#game = OwnGame.from(new Fifteen({ size }).tiles)!;
  }

  follow(): Followed {
    const endRule = this.#followTurns();
    const tested = [...this.#tested];
    return { findings: this.#findings, derailed: !endRule, tested, endRule, start: this.#start };
  }

  /** Gives the rule by which the game ended, if it was followed that far. */
  #followTurns(): RuleName | undefined {
    const plainSize = isInteger(this.#attempt.case.args[0]!);
    const [opening] = this.#printed as [Printed];
    if (opening.prompt === undefined && this.#messages.refuses(opening.text)) {
      this.#note(behaviour('fifteen-size'), 'The program refuses a size that is right.', '');
      return undefined;
    }
    let rule: RuleName = 'fifteen-start';
    for (; ; this.#turn++) {
      const printed = this.#printed[this.#turn]!;
      const seen = this.#checkBoard(rule, printed);
      if (seen === 'wrong') return undefined;
      const { won } = this.#game;
      if (seen === 'right') this.#tested.add(rule).add('fifteen-size');
      if (seen === 'right' && (won || this.#game.almostWon)) this.#tested.add('fifteen-win');

      const ends = printed.prompt === undefined || (won && !this.#messages.asks);
      const last = won && !this.#messages.asks ? this.#printed[this.#turn + 1] : printed;
      if (
        !this.#checkEnd(ends, last ?? printed, seen === 'right', plainSize ? rule : 'fifteen-size')
      )
        return undefined;
      this.#checkMessages(printed, last ?? printed, rule);
      if (won) return this.#checkLogEnds('fifteen-win');

      const typed = this.#typed[this.#turn];
      if (typed === undefined) return undefined;
      if (typed === '0') return this.#followQuit();
      rule = this.#game.play(Number(typed)) ? 'fifteen-slide' : 'fifteen-illegal';
    }
  }

  /** Holds the turn's board, in the log or else in the drawing, to what it should be. */
  #checkBoard(rule: RuleName, { rows, prompt }: Printed): 'right' | 'wrong' | 'unseen' {
    const due = this.#game.tiles;
    const typed = this.#typed[this.#turn - 1];
    const entry = this.#log[this.#turn];
    const logged = this.#trust.log && entry?.typed === typed ? entry?.tiles : undefined;
    const drawn = this.#trust.drawing ? rows : undefined;
    const drawnRight =
      draws(drawn, due) && !(logged && draws(drawn, logged) && String(logged) !== String(due));
    const loggedRight = String(logged) === String(due);
    // A drawing that differs from a log that is right is one that we cannot read.
    if (this.#turn === 0 ? !rows : loggedRight && !drawnRight) this.#trust.drawing = false;
    if (this.#turn === 0 && loggedRight && !drawnRight) this.#trust.drawing = false;

    const board = loggedRight || drawnRight ? due : (logged ?? (drawn && tilesDrawn(drawn)));
    const lostDrawing = !board && this.#turn > 0 && this.#trust.drawing && prompt !== undefined;
    if (lostDrawing) {
      this.#note(
        behaviour(rule),
        'After this move, neither the log nor the drawing has a whole board.',
        formatLogged(typed, due),
        entry?.text ?? '',
        LOG,
      );
      return 'wrong';
    }
    // A turn that the program never finished need not be in the log.
    if (board || prompt !== undefined)
      this.#checkLog(
        formatLogged(typed, board ?? due),
        entry,
        !!board && String(logged) === String(board),
      );
    if (!board) return 'unseen';
    if (this.#turn === 0) this.#start = board;
    if (board === due) return 'right';

    const at = due.findIndex((tile, index) => tile !== board[index]);
    const [is, should] = [board[at]!, due[at]!].map((tile) => (tile ? String(tile) : 'the blank'));
    const summary = `Row ${Math.floor(at / this.#size) + 1}, column ${(at % this.#size) + 1} holds ${is!} and should hold ${should!}.`;
    const own = this.#turn === 0 ? OwnGame.from(board) : undefined;
    const notes = own && !own.solvable ? [UNSOLVABLE] : [];
    this.#note(
      { ...behaviour(rule), notes },
      summary,
      formatLogged(typed, due),
      formatLogged(typed, board),
      logged && LOG,
    );
    if (!own) return 'wrong';
    this.#game = own;
    return 'right';
  }

  #checkLog(expected: string, entry: Logged | undefined, readable: boolean): void {
    if (!this.#trust.log) return;
    if (!readable) this.#trust.log = false;
    if (entry?.text === expected) {
      if (this.#turn > 0) this.#tested.add('fifteen-log');
      return;
    }
    const { run } = this.#attempt;
    // What was still in a buffer is lost when a program crashes or has to be stopped.
    if (
      badEnding(run) &&
      expected.startsWith(entry?.text.trimEnd() ?? '') &&
      !this.#log[this.#turn + 1]
    )
      return;
    let summary = `${LOG} does not have this turn as it should.`;
    if (!run.files.has(LOG)) summary = `The program left no ${LOG} in its current folder.`;
    else if (!entry) summary = `${LOG} stops here, too early.`;
    this.#note(behaviour('fifteen-log'), summary, expected, entry?.text ?? '', LOG);
  }

  #checkLogEnds(endRule: RuleName): RuleName {
    const extra = this.#log[this.#turn + 1];
    if (extra && this.#trust.log) {
      this.#note(
        behaviour('fifteen-log'),
        `${LOG} goes on after the game has ended.`,
        '',
        extra.text,
        LOG,
      );
    }
    return endRule;
  }

  /** Whether the game ends just when it is won. `rule` is that of the move before. */
  #checkEnd(ends: boolean, printed: Printed, boardIsRight: boolean, rule: RuleName): boolean {
    const { won } = this.#game;
    const { texts } = this.#messages;
    const claims = this.#messages.claimsWin(this.#news(printed));
    const ifSeen = (blame: Blame): Blame =>
      boardIsRight ? blame : { ...unclear('unseen'), yieldsTo: ['fifteen-slide', 'fifteen-log'] };
    if (won && !ends) {
      this.#note(
        ifSeen(behaviour('fifteen-win')),
        'The game goes on, and should be won.',
        texts.win,
      );
    } else if (!won && claims) {
      this.#note(
        ifSeen(behaviour('fifteen-win')),
        'The game is won, and should go on.',
        texts.prompt,
      );
    } else if (ends && (!won || (!claims && badEnding(this.#attempt.run)))) {
      // After a board that is right, the test for a win is all that comes before the prompt.
      const known = behaviour(boardIsRight && this.#turn > 0 ? 'fifteen-win' : rule);
      const blame = this.#attempt.run.incomplete && !printed.rows ? unclear('lost output') : known;
      this.#note(
        { ...blame, stops: true },
        'The output stops here, too early.',
        won ? texts.win : texts.prompt,
      );
    } else {
      return true;
    }
    return false;
  }

  #checkMessages(printed: Printed, last: Printed, rule: RuleName): void {
    this.#tested.add('fifteen-dialogue');
    const wrong = this.#messages.check(
      printed,
      rule,
      this.#game.won ? this.#news(last) : undefined,
    );
    for (const { expected, summary, ...blame } of wrong) this.#note(blame, summary, expected);
  }

  /** Leaves out the lines that the first turn has too, such as instructions on how to win. */
  #news(printed: Printed): Printed {
    const usual = this.#turn > 0 ? linesOf(this.#printed[0]!.text) : [];
    return {
      ...printed,
      text: linesOf(printed.text)
        .filter((line) => !usual.includes(line))
        .join(''),
    };
  }

  #followQuit(): RuleName | undefined {
    this.#tested.add('fifteen-quit');
    const next = this.#printed[++this.#turn]!;
    if (next.prompt === undefined && !this.#messages.complains(next.text)) {
      this.#turn--;
      return this.#checkLogEnds('fifteen-quit');
    }
    const summary =
      next.prompt === undefined
        ? 'The program takes 0 for an illegal move.'
        : 'The game goes on after 0.';
    this.#note(behaviour('fifteen-quit'), summary, '');
    return undefined;
  }

  #note(
    blame: Blame & Pick<Blamed, 'stops' | 'notes'>,
    summary: string,
    expected: string,
    actual?: string,
    file?: string,
  ): void {
    if (!blame.stops && this.#findings.some(({ cause }) => cause === blame.cause)) return;
    actual ??= wordsOf(this.#printed[this.#turn]!);
    const typed = inputOf(this.#attempt.case)
      .split('\n')
      .filter((line) => line.trim());
    let count = 0;
    const read = typed.filter(
      (line) => count < this.#turn && (count += line.match(/\d+/g)?.length ?? 0),
    );
    this.#findings.push({
      ...blame,
      summary,
      expected,
      actual,
      file,
      turn: this.#turn,
      typed: read,
    });
  }
}
