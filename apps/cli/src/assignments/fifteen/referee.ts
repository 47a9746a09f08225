// Follows one run of a Game of Fifteen turn by turn. After a wrong start, the game goes on from the
// program's own board. After a wrong move, it is no longer followed.
import type { RuleName } from '@tilegames/conformance';
import { Fifteen } from '@tilegames/engine/fifteen';
import {
  badEnding,
  linesOf,
  placeAfter,
  type Attempt,
  type Blame,
  type Comparison,
  type Finding,
} from '@tilegames/grader';
import { atoi, isInteger } from '../../exact/scanner.ts';
import { behaviour, unclear } from '../blame.ts';
import { Boards, describeTiles } from './boards.ts';
import type { Messages } from './messages.ts';
import { OwnGame } from './own-game.ts';
import { formatLogged, readTurns, wordsOf, type Printed, type Tiles } from './turns.ts';

const UNSOLVABLE =
  'No game can be won from this board, so it cannot be seen whether the program would say so.';

export interface Followed extends Comparison {
  /** The program's first board, if that is not the assignment's. */
  readonly ownStart?: Tiles | undefined;
}

export class FifteenReferee {
  readonly #attempt: Attempt;
  readonly #messages: Messages;
  readonly #printed: readonly Printed[];
  readonly #boards: Boards;
  readonly #findings: Finding[] = [];
  readonly #tested = new Set<RuleName>();
  #game: OwnGame;
  #ownStart: Tiles | undefined;
  #turn = 0;

  constructor(attempt: Attempt, messages: Messages, prompts: RegExp | undefined) {
    const { case: testCase, run } = attempt;
    const size = atoi(testCase.args[0]!);
    this.#attempt = attempt;
    this.#messages = messages;
    this.#printed = readTurns(attempt, size, prompts);
    this.#boards = new Boards(run, size);
    this.#game = OwnGame.from(new Fifteen({ size }).tiles)!;
  }

  follow(): Followed {
    const endRule = this.#followTurns();
    const tested = [...this.#tested];
    return {
      findings: this.#findings,
      derailed: !endRule,
      tested,
      ending: { rule: endRule },
      ownStart: this.#ownStart,
    };
  }

  /** Gives the rule by which the game ended, if it was followed that far. */
  #followTurns(): RuleName | undefined {
    const opening = this.#printed[0]!;
    if (opening.prompt === undefined && this.#messages.refuses(opening.text)) {
      this.#noteWords(behaviour('fifteen-size'), 'The program refuses a size that is right.', '');
      return undefined;
    }
    let rule: RuleName = 'fifteen-start';
    for (let typed: number | undefined; ; this.#turn++) {
      const board = this.#checkBoard(rule, typed);
      // From a start that is no board at all, a game can still be greeted and quit.
      const noBoard = board === 'wrong' && this.#turn === 0;
      if ((board === 'wrong' && !noBoard) || !this.#checkEnd(rule, board === 'right'))
        return undefined;
      if (!this.#checkMessages(rule)) return undefined;
      if (this.#game.won) return this.#end('fifteen-win');

      typed = parseInt(this.#printed[this.#turn]!.input);
      if (Number.isNaN(typed) || !this.#printed[this.#turn + 1]) return undefined;
      if (typed === 0) return this.#followQuit();
      if (noBoard) return undefined;
      rule = this.#game.play(typed) ? 'fifteen-slide' : 'fifteen-illegal';
    }
  }

  /** `rule` is that of the move that led to this turn. */
  #checkBoard(rule: RuleName, typed: number | undefined): 'right' | 'wrong' | 'unseen' {
    const due = this.#game.tiles;
    const turn = this.#turn;
    const { tiles, destroyed, fromLog, wrongLog } = this.#boards.see(
      turn,
      typed,
      due,
      this.#printed[turn]!,
    );
    const expected = formatLogged(typed, due);
    if (destroyed) {
      const summary = 'After this move, neither the log nor the drawing has a whole board.';
      this.#note({ ...behaviour(rule), summary, ...this.#boards.sidesOf(turn, expected) });
      return 'wrong';
    }
    if (wrongLog) this.#note(wrongLog);
    else if (fromLog && turn > 0) this.#tested.add('fifteen-log');
    if (!tiles) return 'unseen';

    if (tiles !== due) {
      const drawn = {
        expected: formatLogged(undefined, due).replaceAll('|', ' ').replace(/\b0\b/, '_'),
        actual: this.#printed[turn]!.text,
        match: { spacing: 'words' } as const,
      };
      const own = turn === 0 ? OwnGame.from(tiles) : undefined;
      this.#note({
        ...behaviour(rule),
        summary: describeTiles(due, tiles),
        ...(fromLog ? this.#boards.sidesOf(turn, expected) : drawn),
        notes: own?.solvable === false ? [UNSOLVABLE] : [],
      });
      if (!own) return 'wrong';
      [this.#game, this.#ownStart] = [own, tiles];
    }
    this.#tested.add(rule).add('fifteen-size');
    if (this.#game.won || this.#game.almostWon) this.#tested.add('fifteen-win');
    return 'right';
  }

  /** What follows this turn's board, less the lines that every turn has, such as how to win. */
  #afterBoard(): Printed {
    const printed = this.#printed[this.#turn]!;
    const usual = this.#turn > 0 ? linesOf(this.#printed[0]!.text) : [];
    return {
      ...printed,
      text: linesOf(printed.text)
        .filter((line) => !usual.includes(line))
        .join(''),
    };
  }

  /** Whether the game ends just when it is won. */
  #checkEnd(rule: RuleName, boardIsRight: boolean): boolean {
    const { won } = this.#game;
    const { case: testCase, run } = this.#attempt;
    const { texts } = this.#messages;
    const printed = this.#afterBoard();
    const [ends, claims] = [printed.prompt === undefined, this.#messages.claimsWin(printed)];
    const winRule = boardIsRight
      ? behaviour('fifteen-win')
      : unclear('fifteen-slide', 'fifteen-log');
    if (won && !ends) {
      this.#noteWords(winRule, 'The tiles are in order, but the program goes on.', texts.win);
    } else if (!won && claims) {
      this.#noteWords(
        winRule,
        'The program declares a win, but the tiles are not in order.',
        texts.prompt,
      );
    } else if (ends && (!won || (!claims && badEnding(run)))) {
      let blame = behaviour(rule);
      if (run.incomplete && !printed.rows) blame = unclear();
      else if (this.#turn === 0 && !isInteger(testCase.args[0]!))
        blame = behaviour('fifteen-size', rule);
      // After a board that is right, the test for a win is all that comes before the prompt.
      else if (this.#turn > 0 && boardIsRight) blame = winRule;
      const stops = { ...blame, stops: true };
      this.#noteWords(stops, 'The output stops here, too early.', won ? texts.win : texts.prompt);
    } else {
      return true;
    }
    return false;
  }

  /** Says whether the game can be followed further. */
  #checkMessages(rule: RuleName): boolean {
    this.#tested.add('fifteen-dialogue');
    const win = this.#game.won ? this.#afterBoard() : undefined;
    const found = this.#messages.check(this.#printed[this.#turn]!, rule, win);
    for (const wrong of found) this.#noteWords(wrong, wrong.summary, wrong.expected, wrong.actual);
    // A drawing may hide a slide along a row, and then the message is the only sign of one.
    return this.#boards.certain || found.every((wrong) => wrong.rule !== rule);
  }

  #followQuit(): RuleName | undefined {
    this.#tested.add('fifteen-quit');
    const { prompt, text } = this.#printed[this.#turn + 1]!;
    if (prompt === undefined && !this.#messages.complains(text)) return this.#end('fifteen-quit');
    this.#turn++;
    const summary =
      prompt === undefined
        ? 'The program takes 0 for an illegal move.'
        : 'The game goes on after 0.';
    this.#noteWords(behaviour('fifteen-quit'), summary, '');
    return undefined;
  }

  #end(endRule: RuleName): RuleName {
    const wrongLog = this.#boards.checkEnd(this.#turn + 1);
    if (wrongLog) this.#note(wrongLog);
    return endRule;
  }

  #noteWords(
    blame: Blame,
    summary: string,
    expected: string,
    actual = wordsOf(this.#printed[this.#turn]!),
  ): void {
    this.#note({ ...blame, summary, expected, actual });
  }

  #note(finding: Finding): void {
    if (!finding.stops && this.#findings.some(({ cause }) => cause === finding.cause)) return;
    this.#findings.push({ ...finding, ...placeAfter(this.#printed.slice(0, this.#turn)) });
  }
}
