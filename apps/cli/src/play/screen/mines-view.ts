import type { Action, ExposedTile } from '@tilegames/engine/mines';
import { wholePercent, type Role } from '@tilegames/engine/mines/solver';
import { odds as chanceInWords } from '../../mines-solver/sentences.ts';
import type { MinesPlay } from '../mines.ts';
import type { BoardView, Legend, Place } from './board-view.ts';
import type { Click } from './input.ts';
import type { Size } from './screen.ts';
import { styled, type Style } from './style.ts';

const COUNT_COLOURS = [250, 26, 28, 160, 55, 130, 30, 16, 240];
const CLOSED = 110;
const OPEN = 255;
const CURSOR: Style = { fore: 220, back: 16, bold: true, inverse: true };

/** Each tile has a sign of its own, so colour only helps. */
function lookOf(tile: ExposedTile): [sign: string, style: Style] {
  switch (tile) {
    case 'concealed':
      return ['■', { fore: 67, back: CLOSED }];
    case 'flag':
      return ['F', { fore: 231, back: 167, bold: true }];
    case 'question':
      return ['?', { fore: 16, back: CLOSED, bold: true }];
    case 'mine':
      return ['*', { fore: 16, back: OPEN, bold: true }];
    case 'exploded':
      return ['@', { fore: 226, back: 88, bold: true }];
    case 'wrong-flag':
      return ['X', { fore: 124, back: 224, bold: true }];
    default:
      return [
        tile ? String(tile) : '·',
        { fore: COUNT_COLOURS[tile]!, back: OPEN, bold: tile > 0 },
      ];
  }
}

/** What a hint draws around a tile. Two columns leave room for only the first sign. */
const ROLES: Readonly<Record<Role, readonly [signs: string, style: Style]>> = {
  clue: ['()', { back: 195 }],
  safe: ['++', { fore: 22, back: 120, bold: true }],
  mined: ['!!', { fore: 124, back: 217, bold: true }],
  guess: ['??', { fore: 94, back: 229, bold: true }],
};

/** The scale of the odds, each step with the highest percentage in it. Most guesses are in the low ones. */
const RISKS: readonly (readonly [most: number, label: string, style: Style])[] = [
  [0, '00 safe', { fore: 16, back: 77, bold: true }],
  [9, '1-9', { fore: 16, back: 157 }],
  [19, '10-19', { fore: 16, back: 230 }],
  [34, '20-34', { fore: 16, back: 221 }],
  [49, '35-49', { fore: 16, back: 215 }],
  [99, '50-99', { fore: 16, back: 210 }],
  [100, '* mine', { fore: 231, back: 124, bold: true }],
];

const STEPS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  'shift+up': [-5, 0],
  'shift+down': [5, 0],
  'shift+left': [0, -5],
  'shift+right': [0, 5],
  wheelup: [-3, 0],
  wheeldown: [3, 0],
  wheelleft: [0, -3],
  wheelright: [0, 3],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

export class MinesView implements BoardView {
  readonly legend: Legend = [
    ['←↓↑→/hjkl', 'move'],
    ['space', 'reveal'],
    ['f', 'flag'],
    ['?', 'question'],
    ['c', 'chord'],
    ['i', 'hint'],
    ['o', 'odds'],
  ];
  readonly labels = {
    row: (row: number): number => this.#play.labels.rowAt(row) + this.#play.labels.first,
    col: (col: number): number => col + this.#play.labels.first,
  };
  readonly rows: number;
  readonly cols: number;
  readonly #play: MinesPlay;
  focus: Place;

  constructor(play: MinesPlay) {
    this.#play = play;
    ({ rows: this.rows, cols: this.cols } = play.game.setup);
    const last = play.game.moves.at(-1);
    this.focus = last ? { row: play.labels.rowAt(last.row), col: last.col } : { row: 0, col: 0 };
    this.#focusOnMark();
  }

  /** The odds need three columns. */
  get tileSizes(): Size[] {
    return (this.#play.odds ? [3] : [3, 2]).map((width) => ({ width, height: 1 }));
  }

  get scale(): string[] | undefined {
    const { odds } = this.#play;
    if (!odds) return undefined;
    const steps = RISKS.map(([, label, style]) => styled(` ${label} `, style)).join('');
    const rest = odds.rest && ` Each other ■: ${chanceInWords(odds.rest.risk, odds.exact)}`;
    return rest ? [steps, rest] : [steps];
  }

  drawTile(place: Place, { width }: Size): string[] {
    const index = this.#indexOf(place);
    const tile = this.#play.tile(index);
    const [sign, look] = lookOf(tile);
    const role = this.#play.roles.get(index);
    const [around, highlight] = role ? ROLES[role] : ['  ', {}];
    const isCursor = place.row === this.focus.row && place.col === this.focus.col;
    const chance = role ? undefined : this.#play.oddsAt(index);
    if (chance !== undefined) {
      const percent = wholePercent(chance);
      // Two digits tell a chance from a count, and leave a gap before the next.
      const digits = percent === 100 ? ' *' : String(percent).padStart(2, '0');
      const gap = this.#play.odds?.exact || percent % 100 === 0 ? ' ' : '~';
      return [
        styled(digits + gap, isCursor ? CURSOR : RISKS.find(([most]) => percent <= most)![2]),
      ];
    }
    const [left = '', right = ''] = isCursor ? (width > 2 ? '[]' : '>') : around;
    const style =
      isCursor && tile !== 'exploded'
        ? { ...CURSOR, ...(role && { fore: highlight.back }) }
        : { ...look, ...highlight };
    return [styled((left + sign + right).slice(0, width), style)];
  }

  onKey(key: string): void {
    const step = STEPS[key];
    const action = ({ f: 'flag', '?': 'question', c: 'chord' } as Partial<Record<string, Action>>)[
      key
    ];
    if (step) {
      const within = (value: number, count: number): number =>
        Math.max(0, Math.min(value, count - 1));
      this.focus = {
        row: within(this.focus.row + step[0], this.rows),
        col: within(this.focus.col + step[1], this.cols),
      };
    } else if (key === 'i') {
      this.#play.hint();
      this.#focusOnMark();
    } else if (key === 'o') {
      this.#play.toggleOdds();
    } else if (action || key === 'space' || key === 'enter') {
      this.#act(action);
    }
  }

  onClick(place: Place, { button, shift }: Click): void {
    this.focus = place;
    this.#act(
      shift ? 'question' : ({ left: undefined, middle: 'chord', right: 'flag' } as const)[button],
    );
  }

  #focusOnMark(): void {
    const [first] = this.#play.roles.keys();
    if (first === undefined) return;
    this.focus = {
      row: this.#play.labels.rowAt(Math.floor(first / this.cols)),
      col: first % this.cols,
    };
  }

  /** With no action named, a concealed tile is revealed, and a number is chorded. */
  #act(action: Action | undefined): void {
    const index = this.#indexOf(this.focus);
    this.#play.act(
      action ?? (typeof this.#play.tile(index) === 'number' ? 'chord' : 'reveal'),
      index,
    );
  }

  #indexOf({ row, col }: Place): number {
    return this.#play.labels.rowAt(row) * this.cols + col;
  }
}
