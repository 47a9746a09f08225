// Follows one run turn by turn, beside a right game on the program's own mines. Wrong text is noted,
// and the game goes on. Wrong play ends it, as the two games are no longer the same.
import type { RuleName } from '@tilegames/conformance';
import type { Tile } from '@tilegames/engine/mines';
import type { Match } from '@tilegames/grader';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear, type Blame } from '../blame.ts';
import type { Keyboard } from '../keyboard.ts';
import type { Reword } from '../wording.ts';
import { actionFor, ASSIGNED_TYPING } from './moves.ts';
import { differences, isCount, isCovered, type Signs } from './printed-board.ts';
import type { DueMove, RightGame } from './right-game.ts';
import { tilesIn, type OwnStyle } from './style.ts';
import type { Part, Turn } from './turns.ts';
import { blameOutcome, blameStop, describeOutcome, outcomeOf } from './wrong-ending.ts';
import { rulesAtWork, type MinesFinding, type WrongTiles } from './wrong-flood.ts';
import { misprint, wrongText, type Due } from './wrong-text.ts';
import { showTiles, wrongLastBoard, wrongTiles } from './wrong-tiles.ts';

export interface Setting {
  readonly style: OwnStyle;
  readonly reword: Reword;
  readonly match: Match;
}

/** Whether the two games are still the same. */
type GoesOn = boolean;

const STOPS = 'The output stops here, too early.';

export class MinesReferee {
  readonly findings: MinesFinding[] = [];
  readonly tested = new Set<RuleName>();
  /** Whether the very first board is wrong, or cannot be read. */
  opensBadly = false;
  readonly #game: RightGame;
  readonly #keyboard: Keyboard;
  readonly #setting: Setting;
  /** The tiles on which a menu was cancelled since the last board. */
  readonly #cancelled = new Set<number>();
  /** Whether a move has gone by without a board that could be read. */
  #blind = false;
  /** Whether the mines are in sight from the start, as they often are for debugging. */
  #showsMines = false;
  #turns = 0;

  constructor(game: RightGame, keyboard: Keyboard, setting: Setting) {
    this.#game = game;
    this.#keyboard = keyboard;
    this.#setting = setting;
  }

  /** Says whether the game was followed to its end. `placing` is due before the first board. */
  follow([opening, ...turns]: readonly [Turn, ...Turn[]], placing: string): boolean {
    if (!this.#followOpening(opening, placing)) return false;
    for (const [n, turn] of turns.entries()) {
      if (turn.prompt !== turns[n - 1]?.prompt) {
        this.tested.add('prompt');
        this.#note(misprint('prompt', this.#game.prompt, turn.prompt, this.#setting.match));
      }
      let tile = this.#readTile();
      // A program without a prompt rightly prints nothing at all for a tile off the board.
      while (tile && !this.#setting.style.patterns.prompt && !this.#game.find(...tile)) {
        this.tested.add('off-board');
        tile = this.#readTile();
      }
      if (!tile || !this.#followTurn(tile, turn)) return false;
    }
    return this.#game.status !== 'playing';
  }

  #followOpening(turn: Turn, placing: string): GoesOn {
    const game = this.#game;
    this.tested.add('board');
    const announced: [Part, string][] = placing ? [['placing', placing]] : [];
    this.#checkText([...announced, ...game.parts(turn.tiles)], 'board', turn);
    const indices = differences(this.#tilesIn(turn) ?? [], game.board);
    this.#showTiles(turn, [{ ...behaviour('board'), indices }]);
    const showsMines = indices.every(
      (at) => game.truth[at] === '*' && this.#tilesIn(turn)?.[at] === '*',
    );
    this.#showsMines = indices.length > 0 && showsMines;
    this.opensBadly = !turn.tiles || !showsMines;
    return !turn.last || this.#derail(behaviour('prompt', 'start'), STOPS, game.prompt, turn.text);
  }

  #readTile(): readonly [number, number] | undefined {
    const typed = this.#keyboard.read(2) as [number, number] | undefined;
    if (!typed) return undefined;
    this.#turns++;
    const { read, mistake } = this.#setting.style.order;
    if (mistake && String(read(typed)) !== String(typed)) {
      this.#keyboard.leaveCase();
      this.#note([{ ...behaviour('prompt'), summary: mistake, expected: '', actual: '' }]);
    }
    return read(typed);
  }

  #followTurn([row, col]: readonly [number, number], turn: Turn): GoesOn {
    const found = this.#game.find(row, col);
    if (!found) return this.#followRefusal([], 'off-board', turn);
    const { index, tile, menu } = found;
    if (menu === undefined) {
      const message = this.#setting.reword(TEXTS.revealed);
      return this.#followRefusal([['revealed', message]], 'already-revealed', turn);
    }

    const [known, wasCancelled] = [this.findings.length, this.#cancelled.has(index)];
    const goesOn = this.#checkMenu(menu, turn) && this.#followChoice(index, tile, menu, turn);
    // What a cancel did to a tile shows only now, as it printed no board.
    if (!goesOn && wasCancelled && this.findings.length > known) {
      const last = this.findings.pop()!;
      this.findings.push({ ...last, ...behaviour('cancel', last.cause), shows: [] });
    }
    return goesOn;
  }

  #followRefusal(due: Due, rule: RuleName, turn: Turn): GoesOn {
    // Text that ends in a question may be a second prompt, and then the turns are out of step.
    const answersNext =
      rule === 'off-board' && turn.parts.has('revealed') && turn.parts.has('other');
    const asks = turn.menus > 0 || answersNext || /[:?>] ?$/.test(turn.parts.get('other') ?? '');
    const tile = rule === 'off-board' ? 'is off the board' : 'is already revealed';
    return this.#followNothing(
      due,
      rule,
      turn,
      asks && `This tile ${tile}, and the program should just ask again.`,
    );
  }

  #checkMenu(expected: string, turn: Turn): GoesOn {
    const menu = turn.parts.get('menu');
    if (menu === undefined) {
      // A board shows that an action was read, if without a menu.
      if (turn.tiles) return true;
      if (turn.last) return this.#derail(behaviour('menu'), STOPS, expected, turn.text);
      const rule = /already|reveal/i.test(turn.text) ? 'already-revealed' : 'off-board';
      const summary = 'The program turns down a tile that can be played.';
      return this.#derail(behaviour(rule, 'menu:missing'), summary, expected, turn.text);
    }
    this.tested.add('menu');
    const numbersOn = (text: string): number => new Set(text.match(/\d/g)).size;
    const isShort = (text: string): boolean => numbersOn(text) <= 2;
    if (numbersOn(menu) === 0 || isShort(menu) === isShort(expected)) return true;
    return this.#derail(behaviour('menu'), 'This is not the menu for this tile.', expected, menu);
  }

  #followChoice(index: number, tile: Tile, menu: string, turn: Turn): GoesOn {
    const [choice] = this.#keyboard.read(1) ?? [];
    if (choice === undefined) return false;
    const { choices } = this.#setting.style;
    const action = actionFor(choices, tile, choice);
    if (action !== actionFor(ASSIGNED_TYPING.choices, tile, choice)) {
      this.#keyboard.leaveCase();
      const summary = choices.mistake;
      if (summary) this.#note([{ ...behaviour('marks'), summary, expected: '', actual: '' }]);
    }
    if (action) return this.#followMove(this.#game.play(index, action), menu, turn);

    this.#cancelled.add(index);
    const again = `After the choice ${choice}, the program should ask for a tile again.`;
    return this.#followNothing([['menu', menu]], 'cancel', turn, turn.menus > 1 && again);
  }

  /** A turn that should change nothing, and end by asking again. `wrong` says if it asks otherwise. */
  #followNothing(due: Due, rule: RuleName, turn: Turn, wrong: string | false): GoesOn {
    const { board, prompt } = this.#game;
    this.tested.add(rule);
    const changed = differences(this.#tilesIn(turn) ?? [], board).some((at) =>
      isCovered(board[at]),
    );
    if (turn.last) wrong ||= turn.tiles ? 'The game ends, and should go on.' : STOPS;
    if (changed) wrong ||= 'The board changes, and should stay as it is.';
    if (wrong) return this.#derail(behaviour(rule), wrong, textOf(due) + prompt, turn.text);
    this.#checkText(due, rule, turn);
    return true;
  }

  #followMove(move: DueMove, menu: string, turn: Turn): GoesOn {
    const game = this.#game;
    const { status } = game;
    const ownMenu = turn.parts.get('menu') ?? '';
    const derail = (blame: Blame, summary: string): GoesOn => {
      const expected = textOf(game.parts()) + (status === 'playing' ? game.prompt : '');
      return this.#derail(blame, summary, expected, turn.text.replace(ownMenu, ''));
    };
    if (ownMenu) this.#note(misprint('menu', menu, ownMenu, this.#setting.match));

    const outcome = outcomeOf(turn, status, this.#setting.reword(TEXTS.won));
    if (!outcome) return derail(blameStop(move, status), STOPS);
    if (outcome === 'playing' && status !== 'lost' && !this.#checkMove(move, turn)) return false;
    if (status !== 'playing') this.tested.add(status === 'won' ? 'win' : 'lose');
    if (outcome !== status)
      return derail(blameOutcome(move, status, outcome), describeOutcome(status, outcome));

    this.#checkText(
      [['menu', menu], ...game.parts(turn.tiles)],
      status === 'playing' ? 'board' : 'ending',
      turn,
    );
    if (status === 'playing') {
      if (/\d/.test(turn.parts.get('left') ?? '') && move.due.includes('!'))
        this.tested.add('mines-left');
      return true;
    }
    this.tested.add('ending');
    this.#showTiles(turn, wrongLastBoard(game.truth, this.#tilesIn(turn) ?? game.truth));
    return turn.last || derail(behaviour('ending'), 'The program goes on, and should end.');
  }

  /** Holds the board after a move to what the move should have done. */
  #checkMove(move: DueMove, turn: Turn): GoesOn {
    const tiles = this.#tilesIn(turn);
    this.#blind ||= !tiles;
    if (!tiles) return true;
    for (const rule of rulesAtWork(move, tiles)) this.tested.add(rule);
    const { before, due } = move;
    const wrong = differences(due, tiles);
    const byCancel = wrong.every((at) => this.#cancelled.has(at) && due[at] === before[at]);
    this.#showTiles(
      turn,
      byCancel ? [{ ...behaviour('cancel'), indices: wrong }] : wrongTiles(move, tiles),
      due,
    );
    this.#cancelled.clear();
    // A wrong count alone leaves the game as it is.
    return wrong.every((at) => isCount(due[at]) && !isCovered(tiles[at]) && tiles[at] !== '*');
  }

  #tilesIn(turn: Turn): Signs | undefined {
    const tiles = tilesIn(turn, this.#setting.style, this.#game.size);
    if (!this.#showsMines || turn.last) return tiles;
    return tiles?.map((sign, at) => (sign === '*' ? this.#game.board[at]! : sign));
  }

  #checkText(due: Due, rule: RuleName, turn: Turn): void {
    this.#note(wrongText(due, rule, turn, this.#setting.match));
  }

  #showTiles(turn: Turn, wrong: readonly WrongTiles[], due = this.#game.board): void {
    this.#note(showTiles(turn, wrong, due, this.#game, this.#setting.style));
  }

  #derail(blame: Blame, summary: string, expected: string, actual: string): GoesOn {
    // With no board to go by, an earlier move may be what went wrong.
    const unseen = { ...unclear('unseen'), yieldsTo: ['board:wording', 'board:missing'] };
    const stops = summary === STOPS;
    this.#add({ ...(this.#blind ? unseen : blame), summary, expected, actual, stops });
    return false;
  }

  /** What has been found before in this run is left out. */
  #note(findings: readonly MinesFinding[]): void {
    const gistOf = ({ cause, shows }: Blame): string => `${cause} ${String(shows)}`;
    for (const finding of findings) {
      if (!this.findings.some((each) => gistOf(each) === gistOf(finding))) this.#add(finding);
    }
  }

  #add(finding: MinesFinding): void {
    this.findings.push({ ...finding, turn: this.#turns, typed: this.#keyboard.typed() });
  }
}

const textOf = (due: Due): string => due.map(([, text]) => text).join('');
