// The site's table of games. The play page, shared links and the embedding page all read it.
import {
  GAME_NAMES,
  Session,
  type CheckedRecord,
  type Game,
  type GameKind,
  type GameName,
  type GameRecord,
} from '@tilegames/engine';
import { FIFTEEN } from '@tilegames/engine/fifteen';
import { LEVELS, MINES, type Level } from '@tilegames/engine/mines';
import { html, nothing, type TemplateResult } from 'lit';
import '../src/fifteen-puzzle/define.ts';
import '../src/mine-sweeper/define.ts';
import type * as German from '../src/texts/de.ts';
import { countOf, segments, toggle } from './page/controls.ts';
import { renderCustomBoard } from './play/custom-board.ts';
import type { Help } from './board/help.ts';
import type { Settings } from './play/settings.ts';

/** An option is a choice of values (the first is the default), the type of its input, or a text with an example. */
export type Options = Readonly<
  Record<
    string,
    readonly string[] | 'number' | 'text' | 'color' | 'checkbox' | { readonly example: string }
  >
>;

/** All that the site needs to know about one game. */
interface SiteGame<Name extends GameName> {
  readonly title: string;
  readonly tag: string;
  readonly kind: GameKind<Game>;
  readonly help: Help;
  /** The buttons that only its element has, as `controls` names them. */
  readonly ownControls: string;
  /** The attributes that the embedding page offers. */
  readonly attributes: Options;
  /** The name under which `tilegames.de` has its German texts. */
  readonly german: keyof typeof German;
  /** The controls that choose a board on the play page. */
  renderChoices(settings: Settings, change: (change: Partial<Settings>) => void): TemplateResult;
  /** What has been chosen, in a few words. */
  readonly describe: (settings: Settings) => string;
  /** The element's attributes for that choice. Saved games are found by them, so they must stay. */
  attributesFor(settings: Settings): Readonly<Record<string, string | false>>;
  /** The choice that gives boards like a record's. */
  settingsFor(record: CheckedRecord<Name>): Partial<Settings>;
}

const LEVEL_TITLES: Readonly<Partial<Record<string, string>>> = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  hard: 'Hard',
};
const LEVEL_NAMES = Object.keys(LEVELS) as Level[];
const LEVEL_OPTIONS = Object.fromEntries(
  LEVEL_NAMES.map((level) => {
    const { rows, cols, mineCount } = LEVELS[level];
    return [level, [LEVEL_TITLES[level]!, `${rows}×${cols}, ${mineCount} mines`] as const];
  }),
);
const SIZES = Object.fromEntries([3, 4, 5, 6, 7, 8, 9].map((size) => [size, `${size}×${size}`]));

const COMMON_WAYS: Help['ways'] = [
  ['Get a hint', 'Hint', 'Hint', '{hint}', 'hint'],
  ['Take back a move', 'Undo', 'Undo', '{undo}', 'undo'],
  ['Try the board again', 'Restart', 'Restart', '{restart}', 'restart'],
  ['Get another board', 'New game', 'New game', '{new-game}', 'new-game'],
];

const COMMON_ATTRIBUTES: Options = {
  rules: ['classic', 'assignment'],
  seed: 'number',
  'time-limit': 'number',
  'storage-key': 'text',
  readonly: 'checkbox',
  fit: 'checkbox',
};

const mines: SiteGame<'mines'> = {
  title: 'Minesweeper',
  tag: 'mine-sweeper',
  kind: MINES,
  ownControls: 'flag-mode odds',
  help: {
    goal: 'Reveal every tile that has no mine. A number counts the mines in the eight tiles around it.',
    ways: [
      ['Reveal', '{toReveal}', 'Click', '{arrows}, then {reveal}'],
      ['Flag a mine', '{toFlag}', 'Right click', '{flag}'],
      ['Clear around a number that has its flags', 'Tap it', 'Click it', '{reveal} on it'],
      ['Zoom', 'Pinch, and drag to pan', 'Ctrl and the wheel', '+ and -'],
      ['See each chance of a mine', 'Odds', 'Odds', '{odds}', 'odds'],
      ...COMMON_WAYS,
    ],
  },
  attributes: {
    level: ['beginner', 'intermediate', 'hard'],
    rows: 'number',
    cols: 'number',
    mines: 'number',
    'first-click': ['default', 'any', 'safe', 'opening', 'no-guess'],
    board: { example: '.*.*./ooooo' },
    controls: { example: 'flag-mode hint new-game' },
    ...COMMON_ATTRIBUTES,
    opened: 'checkbox',
    questions: 'checkbox',
    odds: 'checkbox',
  },
  german: 'mineSweeper',

  renderChoices(settings, change) {
    const levels = { ...LEVEL_OPTIONS, custom: ['Custom', 'Any size'] as const };
    return html`${segments('Level', levels, settings.level, (level) => change({ level }))}
    ${settings.level === 'custom' ? renderCustomBoard(settings, change) : nothing}
    ${toggle('No guessing', settings.noGuess, (noGuess) => change({ noGuess }))}`;
  },

  describe: ({ level, rows, cols, mines, noGuess }) =>
    (LEVEL_TITLES[level] ?? `${+rows}×${+cols}, ${countOf(+mines, 'mine')}`) +
    (noGuess ? ', no guessing' : ''),

  attributesFor: ({ level, rows, cols, mines, noGuess }) => ({
    ...(level === 'custom' ? { rows, cols, mines } : { level }),
    'first-click': noGuess && 'no-guess',
  }),

  settingsFor({ setup: { rows, cols, mineCount, firstClick } }) {
    const level = LEVEL_NAMES.find(
      (name) => JSON.stringify(LEVELS[name]) === JSON.stringify({ rows, cols, mineCount }),
    );
    const custom = { level: 'custom', rows: `${rows}`, cols: `${cols}`, mines: `${mineCount}` };
    return { ...(level ? { level } : custom), noGuess: firstClick === 'no-guess' };
  },
};

const fifteen: SiteGame<'fifteen'> = {
  title: 'Fifteen',
  tag: 'fifteen-puzzle',
  kind: FIFTEEN,
  ownControls: 'solve',
  help: {
    goal: 'Slide the tiles into the gap until the numbers are in order, with the gap last.',
    ways: [
      ['Slide a tile', 'Tap or swipe it', 'Click it', '{arrows}'],
      [
        'Slide a line',
        'Tap or swipe its far end',
        'Click its far end',
        '{arrows} with Shift, then {slide}',
      ],
      ['Watch a solution', 'Solve', 'Solve', '{solve}', 'solve'],
      ...COMMON_WAYS,
    ],
  },
  attributes: {
    size: 'number',
    tiles: { example: '4 1 3/7 2 5/0 8 6' },
    image: { example: new URL('harbour.svg', location.href).href },
    controls: { example: 'solve undo new-game' },
    ...COMMON_ATTRIBUTES,
    shuffle: 'checkbox',
  },
  german: 'fifteenPuzzle',

  renderChoices: ({ size, shuffle }, change) =>
    html`${segments('Size', SIZES, size, (size) => change({ size }))}
    ${toggle('Shuffle', shuffle, (shuffle) => change({ shuffle }))}`,

  describe: ({ size, shuffle }) => `${size}×${size}${shuffle ? '' : ', not shuffled'}`,

  attributesFor: ({ size, shuffle }) => ({ size, shuffle: shuffle && '' }),

  settingsFor: ({ setup }) => ({ size: `${setup.size}`, shuffle: setup.seed !== undefined }),
};

export const GAMES: { readonly [Name in GameName]: SiteGame<Name> } = { mines, fifteen };

/** A record's game, with its clock stopped. Throws a `TileGamesError` unless a person can play it. */
export function sessionOf(record: GameRecord): Session<Game> {
  return Session.open(GAMES[record.game].kind, record, () => 0);
}

/** The row of buttons that chooses a game. */
export function gamePicker(current: GameName, choose: (game: GameName) => void): TemplateResult {
  const titles = Object.fromEntries(GAME_NAMES.map((game) => [game, GAMES[game].title]));
  return segments('Game', titles, current, (game) => choose(game as GameName));
}
