// The boards that a rectangle of signs can be: one for each key under which it is consistent.
import { plural, quote } from '@tilegames/console/text';
import { Labels, Layout, type Rules } from '@tilegames/engine/mines';
import { refuse, tryEach } from '../refusal.ts';
import { isEmpty } from '../text/table.ts';
import { checkSides, startOn, type Board } from './board.ts';
import type { Heading } from './heading.ts';
import { keysFor, type Drawn } from './keys.ts';
import { faultOfBlank, hasRoom, type Sheet } from './sheet.ts';
import type { Key, Signs } from './signs.ts';

export interface Context extends Heading, Drawn {
  readonly signs: Signs;
  readonly rules: Rules;
}

export interface Interpretation {
  readonly board: Board;
  readonly key: Key;
  /** Whether a game could have led to it, as far as a look at each tile's neighbours shows. */
  readonly isPossible: boolean;
}

export function interpret(sheet: Sheet, context: Context): Interpretation[] {
  const { signs } = context;
  const used = [...new Set(sheet.flatMap((row) => [...new Set(row)]))];
  const { readings, faults } = tryEach(keysFor(used, signs, context), (key) => [
    boardOf(sheet, key, context),
  ]);
  const core =
    readings.length === 0 && used.includes('') && !context.spaced && withoutMargin(sheet, signs);
  if (core) {
    const notes = ['its empty rows and columns are left out, since they cannot be tiles'];
    return interpret(core, context).map((found) => ({
      ...found,
      board: { ...found.board, notes },
    }));
  }
  if (readings.length === 0) throw faults.at(-1)!;
  // Where the numbers match the mines, only a total suggests that those are concealed tiles.
  const layout = readings.find(({ board }) => 'layout' in board);
  const showsMines = used.some((sign) => signs.kindOf(sign) === 'mine');
  return layout && (showsMines || context.total(0) === undefined) ? [layout] : readings;
}

/**
 * Empty rows and columns are a margin if no other cell is empty. Where they are most of the sheet,
 * they may as well be its concealed tiles, unless they are only rows and those have a sign.
 */
function withoutMargin(sheet: Sheet, signs: Signs): Sheet | undefined {
  const filled = sheet[0]!.map((_, col) => sheet.some((row) => row[col]));
  const core = sheet
    .filter((row) => !isEmpty(row))
    .map((row) => row.filter((_, col) => filled[col]));
  const tiles = core.flat();
  const areRows =
    !filled.slice(0, -1).includes(false) &&
    tiles.some((sign) => signs.kindOf(sign) === 'concealed');
  const named = signs.given.get('');
  const isMargin =
    named === undefined ? areRows || 2 * tiles.length >= sheet.flat().length : named === 'nothing';
  return isMargin && !tiles.includes('') ? core : undefined;
}

function boardOf(sheet: Sheet, key: Key, context: Context): Interpretation {
  const { signs, rules } = context;
  if (key.get('') === 'nothing') refuse('it has empty cells among its tiles');
  const fault = key.has('') && !signs.given.has('') && faultOfBlank('', sheet, key);
  if (fault)
    signs.ask('', `the meaning of its empty cells is unclear, since ${fault}`, [
      'concealed',
      0,
      'nothing',
    ]);
  const grid = checkSides({ rows: sheet.length, cols: sheet[0]?.length ?? 0 });
  context.checkSize(grid);

  const source = { rules, signsRead: signs.describeChosen(key) };
  const tiles = (rules === 'assignment' ? sheet.toReversed() : sheet).flat();
  const meanings = tiles.map((sign) => key.get(sign));
  const where = (meaning: string): number[] =>
    [...tiles.keys()].filter((index) => meanings[index] === meaning);
  const name = (index: number): string => {
    const { row, col } = new Labels({ ...grid, rules }).of(index);
    return `the ${/^[!-~]/.test(tiles[index]!) ? tiles[index]! : 'tile'} at (${row}, ${col})`;
  };
  const covered = meanings.findIndex((meaning) => meaning === 'concealed' || meaning === 'flag');
  if (covered !== -1) {
    const [sign, meaning] =
      [...key].find(([, meaning]) => meaning === 'mine' || meaning === 'safe') ?? [];
    if (sign !== undefined)
      signs.ask(
        sign,
        `${quote(sign)} is a layout's sign, but ${name(covered)} is not revealed`,
        meaning === 'mine' ? ['flag', 'concealed'] : [0, 'concealed'],
      );
    const flags = where('flag');
    const mineCount = context.total(flags.length);
    const numbers = meanings.map((meaning) => (typeof meaning === 'number' ? meaning : -1));
    const isPossible =
      hasRoom(sheet, key, mineCount) && !(key.get('-') === 0 && faultOfBlank('-', sheet, key));
    return {
      board: { ...source, position: { ...grid, mineCount, tiles: numbers }, flags },
      key,
      isPossible,
    };
  }

  const mines = where('mine');
  const layout = new Layout(grid, mines, context.start && startOn(grid, context.start));
  const wrong = meanings.findIndex(
    (meaning, index) => typeof meaning === 'number' && meaning !== layout.tile(index),
  );
  if (wrong !== -1) {
    const count = plural(Number(layout.tile(wrong)), 'mine');
    signs.ask(
      tiles[mines[0]!] ?? '',
      `${name(wrong)} touches ${count}: if this is a position, write # for each concealed tile`,
      mines.length > 0 && meanings.includes('safe') ? ['flag'] : [],
    );
  }
  if (mines.length === tiles.length) refuse('it has nothing but mines');
  const { mineCount = mines.length } = context;
  if (mineCount !== mines.length)
    refuse(`it has ${plural(mines.length, 'mine')}, but its total is given as ${mineCount}`);
  return { board: { ...source, layout }, key, isPossible: true };
}
