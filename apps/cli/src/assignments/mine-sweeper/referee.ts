// Follows one run turn by turn, beside a right game on the program's own mines. Wrong text is noted,
// and the game goes on. Wrong play ends it, as the two games are no longer the same.
import type { RuleName } from '@tilegames/conformance';
import type { Action, Layout, Minesweeper } from '@tilegames/engine/mines';
import { normalise, type Match } from '@tilegames/grader';
import { MENUS, TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear, wording, type Blame, type Blamed } from '../blame.ts';
import type { Reword } from '../wording.ts';
import { actionFor, ASSIGNED_TYPING, gameOn, Keyboard } from './moves.ts';
import { differences, formatBoard, isCount, isMark, signOf, upsideDown } from './printed-board.ts';
import type { Style } from './style.ts';
import type { Part, Turn } from './turns.ts';
import { blameOutcome, blameStop, outcomeOf } from './wrong-ending.ts';
import { misprint, wrongText, type Due } from './wrong-text.ts';
import {
  describeTiles,
  rulesAtWork,
  wrongLastBoard,
  wrongTiles,
  type Move,
  type WrongTiles,
} from './wrong-tiles.ts';

export type MinesFinding = Blamed & Pick<WrongTiles, 'gaps'>;

export interface Setting {
  readonly style: Style;
  readonly reword: Reword;
  readonly match: Match;
}

/** Whether the two games are still the same after a turn. */
type GoesOn = boolean;

export class Referee {
  readonly findings: MinesFinding[] = [];
  readonly tested = new Set<RuleName>();
  readonly #setting: Setting;
  readonly #layout: Layout;
  readonly #game: Minesweeper;
  readonly #truth: readonly string[];
  readonly #keyboard: Keyboard;
  readonly #unmarked = new Set<number>();
  /** The tiles on which a menu was cancelled since the last board. */
  readonly #cancelled = new Set<number>();
  /** Whether a move has gone by without a board that could be read. */
  #blind = false;
  #turns = 0;

  constructor(layout: Layout, keyboard: Keyboard, setting: Setting) {
    [this.#layout, this.#keyboard, this.#setting] = [layout, keyboard, setting];
    this.#game = gameOn(layout);
    this.#truth = this.#signs((index) => layout.tile(index));
  }

  /** `placing` is what should come before the first board. Says whether the game was followed to its end. */
  follow([opening, ...turns]: readonly Turn[], placing: string): boolean {
    const parts = new Map<Part, string>(placing ? [['placing', placing]] : []);
    const tiles = this.#tilesOf(opening!);
    this.#checkText(this.#withBoard(parts, opening!, 'board'), opening!);
    this.#showTiles(opening!, [
      { ...behaviour('board'), indices: tiles ? differences(this.#board(), tiles) : [] },
    ]);
    this.tested.add('board');
    if (opening!.last) return this.#stops(opening!, behaviour('prompt', 'start'), this.#prompt());

    for (let next = 0; next < turns.length; next++) {
      const turn = turns[next]!;
      this.#checkPrompt(turn);
      const typed = this.#keyboard.read(2);
      if (!typed) return false;
      this.#turns++;
      const [row, col] = this.#readTile(typed as [number, number], turn);
      const index = this.#game.indexOf(row, col);
      // Without a prompt, a tile off the board rightly prints nothing at all.
      if (index === undefined && !this.#setting.style.patterns.prompt) {this.tested.add('off-board'); next--;}
      else if (!this.#followTurn(index, turn)) return false;
      if (turn.last && index !== undefined) return this.#game.status !== 'playing';
    }
    return false;
  }

  #followTurn(index: number | undefined, turn: Turn): GoesOn {
    if (index === undefined) return this.#followRefusal('off-board', new Map(), turn);
    const tile = this.#game.tile(index);
    const menu = MENUS[tile]?.text;
    if (menu === undefined) {
      return this.#followRefusal(
        'already-revealed',
        new Map([['revealed', this.#say(TEXTS.revealed)]]),
        turn,
      );
    }

    const parts = new Map<Part, string>([['menu', this.#say(menu)]]);
    const start = this.findings.length;
    const goesOn =
      this.#checkMenu(parts.get('menu')!, turn) && this.#followChoice(index, parts, turn);
    // What a cancel did wrongly shows only now, if it printed no board.
    if (!goesOn && this.#cancelled.has(index) && this.findings.length > start) {
      const last = this.findings.pop()!;
      this.findings.push({ ...last, ...behaviour('cancel', last.cause), shows: [] });
    }
    return goesOn;
  }

  #followRefusal(rule: RuleName, parts: Due['parts'], turn: Turn): GoesOn {
    this.tested.add(rule);
    const expected = [...parts.values(), this.#prompt()].join('');
    const tile = rule === 'off-board' ? 'is off the board' : 'is already revealed';
    // Text that ends in a question may be a second prompt, and then the turns are out of step.
    const asksAgain = /[:?>] ?$/.test(turn.parts.get('other') ?? '');
    if (turn.menus > 0 || asksAgain) {
      return this.#derail(
        turn,
        behaviour(rule),
        `This tile ${tile}, and the program should just ask again.`,
        expected,
      );
    }
    return this.#followNothing({ parts, rule }, turn, expected);
  }

  #checkMenu(expected: string, turn: Turn): GoesOn {
    const menu = turn.parts.get('menu');
    if (menu === undefined) {
      if (turn.tiles && turn.last === false) return true;
      if (turn.last) return turn.tiles ? true : this.#stops(turn, behaviour('menu'), expected);
      const rule = /already|reveal/i.test(turn.text) ? 'already-revealed' : 'off-board';
      return this.#derail(
        turn,
        behaviour(rule, 'menu:missing'),
        'The program turns down a tile that can be played.',
        expected,
      );
    }
    this.tested.add('menu');
    const [due, offered] = [expected, menu].map((text) => new Set(text.match(/\d/g)).size) as [
      number,
      number,
    ];
    if (offered === 0 || due > 2 === offered > 2) return true;
    return this.#derail(
      turn,
      behaviour('menu'),
      'This is not the menu for this tile.',
      expected,
      menu,
    );
  }

  #followChoice(index: number, parts: Map<Part, string>, turn: Turn): GoesOn {
    const [choice] = this.#keyboard.read(1) ?? [];
    if (choice === undefined) return false;
    const { choices } = this.#setting.style;
    const tile = this.#game.tile(index);
    const action = actionFor(choices, tile, choice);
    if (action !== actionFor(ASSIGNED_TYPING.choices, tile, choice)) {
      this.#keyboard.leaveCase();
      const said = { expected: parts.get('menu')!, actual: turn.parts.get('menu') ?? '' };
      if (choices.mistake) this.#note({ ...behaviour('marks'), summary: choices.mistake, ...said });
    }
    if (action) return this.#followMove(this.#play(index, action), parts, turn);

    this.tested.add('cancel');
    const expected = parts.get('menu')! + this.#prompt();
    const summary = `After the choice ${choice}, the program should ask for a tile again.`;
    if (turn.menus > 1) return this.#derail(turn, behaviour('cancel'), summary, expected);
    const goesOn = this.#followNothing({ parts, rule: 'cancel' }, turn, expected);
    if (goesOn) this.#cancelled.add(index);
    return goesOn;
  }

  /** A turn that should change nothing, and end by asking again. */
  #followNothing(due: Due, turn: Turn, expected: string): GoesOn {
    const blame = behaviour(due.rule);
    if (turn.last && !turn.tiles) return this.#stops(turn, blame, expected);
    if (turn.last) return this.#derail(turn, blame, 'The game ends, and should go on.', expected);
    const changed = differences(this.#tilesOf(turn) ?? [], this.#board());
    if (changed.some((index) => !isCount(this.#board()[index]))) {
      return this.#derail(turn, blame, 'The board changes, and should stay as it is.', expected);
    }
    this.#checkText(due, turn);
    return true;
  }

  #play(target: number, action: Action): Move {
    const before = this.#board();
    const { cols } = this.#layout;
    this.#game.play({ action, row: Math.floor(target / cols), col: target % cols });
    if (isMark(before[target])) this.#unmarked.add(target);
    return {
      size: this.#layout,
      action,
      target,
      before,
      due: this.#board(),
      truth: this.#truth,
      unmarked: this.#unmarked,
    };
  }

  #followMove(move: Move, parts: Map<Part, string>, turn: Turn): GoesOn {
    const { status } = this.#game;
    const due = this.#withBoard(parts, turn, status === 'playing' ? 'board' : 'ending');
    const rightText = [...this.#withBoard(new Map(), undefined, due.rule).parts.values()].join('');
    const expected = rightText + (status === 'playing' ? this.#prompt() : '');
    const actual = turn.text.replace(turn.parts.get('menu') ?? '', '');
    const outcome = outcomeOf(turn, status, this.#say(TEXTS.won));
    if (!outcome) return this.#stops(turn, blameStop(move, status), expected, actual);

    const tiles = this.#tilesOf(turn);
    if (outcome === 'playing' && status !== 'lost' && !this.#checkMove(move, turn)) {
      this.#checkText(
        { parts: new Map([['menu', parts.get('menu')!]]), rule: 'menu' },
        { ...turn, parts: new Map([...turn.parts].filter(([part]) => part === 'menu')) },
      );
      return false;
    }
    if (status !== 'playing') this.tested.add(status === 'won' ? 'win' : 'lose');
    if (outcome !== status) {
      const [is, should] = [outcome, status].map((each) => (each === 'playing' ? '' : each));
      const summary = `The game ${is ? `is ${is}` : 'goes on'}, and should ${should ? `be ${should}` : 'go on'}.`;
      return this.#derail(turn, blameOutcome(move, status, outcome), summary, expected, actual);
    }
    this.#checkText(due, turn);
    if (status === 'playing') {
      if (turn.parts.has('left') && move.due.includes('!')) this.tested.add('mines-left');
      return true;
    }
    this.tested.add('ending');
    if (tiles) this.#showTiles(turn, wrongLastBoard(this.#truth, tiles), this.#truth);
    return (
      turn.last ||
      this.#derail(
        turn,
        behaviour('ending'),
        'The program goes on, and should end.',
        expected,
        actual,
      )
    );
  }

  /** Holds the board after a move to what the move should have done. */
  #checkMove(move: Move, turn: Turn): GoesOn {
    const tiles = this.#tilesOf(turn);
    if (!tiles) {
      this.#blind = true;
      return true;
    }
    for (const rule of rulesAtWork(move, tiles)) this.tested.add(rule);
    const wrong = differences(move.due, tiles);
    const byCancel =
      wrong.length > 0 &&
      wrong.every((index) => index !== move.target && this.#cancelled.has(index));
    this.#showTiles(
      turn,
      byCancel ? [{ ...behaviour('cancel'), indices: wrong }] : wrongTiles(move, tiles),
    );
    const same = wrong.every((index) => isCount(move.due[index]) && !/[#!?*]/.test(tiles[index]!));
    if (same) this.#cancelled.clear();
    return same;
  }

  #readTile(typed: [number, number], turn: Turn): readonly [number, number] {
    const { reading } = this.#setting.style;
    const tile = reading.read(typed);
    if (reading.mistake && String(tile) !== String(typed)) {
      this.#keyboard.leaveCase();
      this.#note({
        ...behaviour('prompt'),
        summary: reading.mistake,
        expected: '',
        actual: '',
        indirect: !turn.tiles,
      });
    }
    return tile;
  }

  #checkPrompt({ parts }: Turn): void {
    this.tested.add('prompt');
    for (const found of misprint(
      'prompt',
      this.#prompt(),
      parts.get('prompt') ?? '',
      this.#setting.match,
      'prompt',
    ))
      this.#note(found);
  }

  #checkText(due: Due, turn: Turn): void {
    for (const found of wrongText(due, turn, this.#setting.match)) this.#note(found);
  }

  /** Adds the board to what is due. It gets the `turn`'s own tiles, which are judged apart. */
  #withBoard(parts: Due['parts'], turn: Turn | undefined, rule: RuleName): Due {
    const { status, minesLeft } = this.#game;
    const tiles = turn?.tiles ?? (status === 'playing' ? this.#board() : this.#truth);
    const board = ['board', formatBoard(tiles, this.#layout)] as const;
    const rest =
      status === 'playing'
        ? [['left', this.#say(TEXTS.minesLeft(minesLeft))] as const, board]
        : [board, ['result', this.#say(TEXTS[status])] as const];
    return { parts: new Map([...parts, ...rest]), rule };
  }

  /** A turn's tiles in the assignment's signs and the right way up. */
  #tilesOf({ tiles }: Turn): readonly string[] | undefined {
    const { signs, upsideDown: flipped } = this.#setting.style;
    const own = tiles && flipped ? upsideDown(tiles, this.#layout) : tiles;
    return own?.map((sign) => signs.get(sign) ?? sign);
  }

  /** Notes the wrong tiles of a turn's board, and whatever its style gets wrong there. */
  #showTiles(
    turn: Turn,
    wrong: readonly WrongTiles[],
    due: readonly string[] = this.#board(),
  ): void {
    const [printed, tiles] = [turn.tiles, this.#tilesOf(turn)];
    if (!printed || !tiles) return;
    const size = this.#layout;
    const upright = this.#setting.style.upsideDown ? upsideDown(printed, size) : printed;
    const sides = (shown: readonly string[]): Pick<Blamed, 'expected' | 'actual'> => ({
      expected: normalise(formatBoard(due, size), { spacing: 'trim' }),
      actual: normalise(formatBoard(shown, size), { spacing: 'trim' }),
    });
    if (differences(printed, upright).length > 0) {
      this.#note({
        rule: 'board',
        cause: 'board:upside-down',
        summary: 'The rows are upside down under their labels.',
        ...sides(printed),
      });
    }
    const ownSigns = differences(upright, tiles);
    const restyled: WrongTiles[] = [
      { ...wording('board'), indices: ownSigns.filter((index) => tiles[index] === '#') },
      { ...wording('marks'), indices: ownSigns.filter((index) => tiles[index] !== '#') },
    ];
    for (const { indices, ...blame } of [...restyled, ...wrong]) {
      if (indices.length === 0) continue;
      const right = restyled.some(({ cause }) => cause === blame.cause) ? tiles : due;
      this.#note({
        ...blame,
        summary: describeTiles(indices, right, upright, size),
        ...sides(upright),
      });
    }
  }

  #stops(turn: Turn, blame: Blame, expected: string, actual = turn.text): GoesOn {
    this.#derail(turn, blame, 'The output stops here, too early.', expected, actual);
    this.findings.push({ ...this.findings.pop()!, stops: true });
    return false;
  }

  #derail(turn: Turn, blame: Blame, summary: string, expected: string, actual = turn.text): GoesOn {
    // With no board to go by, an earlier move may be what went wrong.
    const known = this.#blind
      ? { ...unclear('unseen'), yieldsTo: ['board:wording', 'board:missing'] }
      : blame;
    this.findings.push({ ...known, summary, expected, actual, ...this.#place() });
    return false;
  }

  #note(finding: MinesFinding): void {
    const isNew = (each: MinesFinding): boolean =>
      each.cause !== finding.cause || String(each.shows) !== String(finding.shows);
    if (this.findings.every(isNew)) this.findings.push({ ...finding, ...this.#place() });
  }

  #place(): Pick<Blamed, 'turn' | 'typed'> {
    return { turn: this.#turns, typed: this.#keyboard.typed() };
  }

  #board(): string[] {
    return this.#signs((index) => this.#game.tile(index));
  }

  #signs(tileAt: (index: number) => Parameters<typeof signOf>[0]): string[] {
    return Array.from({ length: this.#layout.rows * this.#layout.cols }, (_, index) =>
      signOf(tileAt(index)),
    );
  }

  #prompt(): string {
    return this.#say(TEXTS.prompt(this.#layout.rows, this.#layout.cols));
  }

  #say(text: string): string {
    return this.#setting.reword(text);
  }
}
