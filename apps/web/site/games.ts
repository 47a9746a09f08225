// The site's table of games. The play page, shared links and the embedding page all read it.
import { GAME_NAMES, type CheckedRecord, type GameName, type GameRecord } from '@tilegames/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import '../src/fifteen-puzzle/define.ts';
import '../src/mine-sweeper/define.ts';
import type * as German from '../src/texts/de.ts';
import { field, segments, toggle } from './controls.ts';
import type { Settings } from './settings.ts';

/** An option is a choice of values (the first is the default), or the type of its input. */
export type Options = Readonly<
  Record<string, readonly string[] | 'number' | 'text' | 'color' | 'checkbox'>
>;

/** What the play page is showing. */
export interface Stage {
  readonly settings: Settings;
  /** A board from a link. It is played apart from the visitor's own saved games. */
  readonly shared: GameRecord | undefined;
}

/** All that the site needs to know about one game. */
interface SiteGame<Name extends GameName> {
  readonly title: string;
  readonly tag: string;
  readonly help: readonly (readonly [what: string, how: string])[];
  /** The attributes that the embedding page offers. */
  readonly attributes: Options;
  /** The name under which `tilegames.de` has its German texts. */
  readonly german: keyof typeof German;
  /** The controls that choose a board on the play page. */
  renderChoices(stage: Stage, change: (change: Partial<Settings>) => void): TemplateResult;
  renderElement(stage: Stage): TemplateResult;
  /** The moves that a shared link has made already. Without this, it has made none. */
  openingMoves?(record: CheckedRecord<Name>): CheckedRecord<Name>['moves'];
}

const LEVELS = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  hard: 'Hard',
  custom: 'Custom',
};
const SIZES = Object.fromEntries([3, 4, 5, 6, 7, 8, 9].map((size) => [size, `${size}×${size}`]));

const AGAIN = ['Start again', 'Shift+R for the same board, Shift+N for a new one'] as const;

const COMMON_ATTRIBUTES: Options = {
  rules: ['classic', 'assignment'],
  seed: 'number',
  'time-limit': 'number',
  'storage-key': 'text',
  controls: 'text',
  readonly: 'checkbox',
  fit: 'checkbox',
};

const mines: SiteGame<'mines'> = {
  title: 'Minesweeper',
  tag: 'mine-sweeper',
  help: [
    ['Reveal', 'Click, tap or Enter'],
    ['Flag', 'Right click, long press or F'],
    ['Clear around a number', 'Click it once its mines are flagged'],
    ['Question mark', 'Shift and click, or Q'],
    ['Stuck?', 'H explains the next step, and O shows the chances'],
    AGAIN,
  ],
  attributes: {
    level: ['beginner', 'intermediate', 'hard'],
    rows: 'number',
    cols: 'number',
    mines: 'number',
    'first-click': ['default', 'any', 'safe', 'opening', 'no-guess'],
    board: 'text',
    ...COMMON_ATTRIBUTES,
    opened: 'checkbox',
    questions: 'checkbox',
    odds: 'checkbox',
  },
  german: 'mineSweeper',

  renderChoices({ settings, shared }, change) {
    const level = shared ? '' : settings.level;
    const custom = Object.entries({ rows: 'Rows', cols: 'Columns', mines: 'Mines' }).map(
      ([key, label]) =>
        field(label, 'number', settings[key as 'rows'], (value) => change({ [key]: value })),
    );
    return html`${segments('Level', LEVELS, level, (level) => change({ level }))}
    ${toggle('No guessing', settings.noGuess, (noGuess) => change({ noGuess }))}
    ${level === 'custom' ? html`<div class="choices">${custom}</div>` : nothing}`;
  },

  renderElement({ settings: { level, rows, cols, mines, noGuess, player }, shared }) {
    const isCustom = level === 'custom';
    return html`<mine-sweeper
      storage-key=${shared ? nothing : 'site'}
      player=${player}
      level=${isCustom ? nothing : level}
      rows=${isCustom ? rows : nothing}
      cols=${isCustom ? cols : nothing}
      mines=${isCustom ? mines : nothing}
      first-click=${noGuess ? 'no-guess' : nothing}
      .record=${guard([shared], () => shared)}
    ></mine-sweeper>`;
  },

  /** If the mines were placed around a first click, the board is the same only after that click. */
  openingMoves({ layout, moves }) {
    const first = moves.find(([, { action }]) => action === 'reveal');
    return first && layout?.start !== undefined ? [[0, first[1]]] : [];
  },
};

const fifteen: SiteGame<'fifteen'> = {
  title: 'Fifteen',
  tag: 'fifteen-puzzle',
  help: [
    ['Slide a tile', 'Click, swipe or an arrow key'],
    ['Slide a line', 'Click or swipe its far end'],
    ['Win', 'Put the numbers in order, with the gap last'],
    ['Stuck?', 'H shows the next move, and S solves it'],
    AGAIN,
  ],
  attributes: {
    size: 'number',
    tiles: 'text',
    image: 'text',
    ...COMMON_ATTRIBUTES,
    shuffle: 'checkbox',
  },
  german: 'fifteenPuzzle',

  renderChoices: ({ settings, shared }, change) =>
    html`${segments('Size', SIZES, shared ? '' : settings.size, (size) => change({ size }))}
    ${toggle('Shuffle', settings.shuffle, (shuffle) => change({ shuffle }))}`,

  renderElement: ({ settings: { size, shuffle, player }, shared }) =>
    html`<fifteen-puzzle
      storage-key=${shared ? nothing : 'site'}
      player=${player}
      size=${size}
      ?shuffle=${shuffle}
      .record=${guard([shared], () => shared)}
    ></fifteen-puzzle>`,
};

export const GAMES: { readonly [Name in GameName]: SiteGame<Name> } = { mines, fifteen };

/** The row of buttons that chooses a game. */
export function gamePicker(current: GameName, choose: (game: GameName) => void): TemplateResult {
  const titles = Object.fromEntries(GAME_NAMES.map((game) => [game, GAMES[game].title]));
  return segments('Game', titles, current, (game) => choose(game as GameName));
}
