// The boards that a rectangle of signs can be, since people use the same signs differently.
import { plural } from '@tilegames/console/text';
import { Labels, Layout, type Rules } from '@tilegames/engine/mines';
import { refuse, tryEach, type ReadOptions } from '../refusal.ts';
import { checkSides, startOn, type Board } from './board.ts';
import type { Heading } from './heading.ts';
import { clashesWith, filledPart, hasRoom, marginsClash, type Sheet } from './sheet.ts';
import { describeSign, type Key, type Kind, type Meaning, type Signs } from './signs.ts';

export interface Context {
  readonly options: ReadOptions;
  readonly signs: Signs;
  readonly heading: Heading;
  readonly rules: Rules;
  /** Whether the empty cells were spaces, which are never concealed tiles or a margin. */
  readonly spaced: boolean;
  readonly hasColumnLabels: boolean;
}

export interface Interpretation {
  readonly board: Board;
  readonly key: Key;
  /** Whether a game could have led to it, as far as a look at each tile's neighbours shows. */
  readonly isPossible: boolean;
}

type ByKind = Readonly<Partial<Record<Kind, Meaning>>>;

const LAYOUT: ByKind = { mine: 'mine', cross: 'mine', blank: 'safe' };
/** A lost game shows every mine. Its right flags stay, and its wrong ones are crossed out. */
const LOST: ByKind = { ...LAYOUT, flag: 'mine', concealed: 'safe', cross: 'safe' };
/** On a position, a tile that is marked as a mine is only somebody's opinion, as a flag is. */
const POSITION: ByKind = { flag: 'flag', mine: 'flag', cross: 'flag', blank: 0 };

/** Throws the fault of the likeliest key, if none gives a board. */
export function interpret(sheet: Sheet, context: Context): Interpretation[] {
  const used = new Set<string>();
  for (const row of sheet) for (const sign of row) used.add(sign);
  const { readings, faults } = tryEach(keysFor([...used], context), (key) => [
    boardOf(sheet, key, context),
  ]);
  if (readings.length === 0) throw faults.at(-1)!;
  // Where the numbers match the mines, only a total suggests that those are concealed tiles.
  const layout = readings.find(({ board }) => 'layout' in board);
  const showsMines = [...used].some((sign) => context.signs.kindOf(sign) === 'mine');
  const isLayout =
    layout && (showsMines || (totalOf(context, 0) === undefined && !layout.board.notes?.length));
  return isLayout ? [layout] : readings;
}

/** The keys that docs/reading.md allows for these signs: those of layouts, and then of positions. */
function keysFor(
  used: readonly string[],
  { signs, heading, spaced, hasColumnLabels }: Context,
): Key[] {
  const ofKind = (...kinds: Kind[]): string[] =>
    used.filter((sign) => kinds.includes(signs.kindOf(sign)!));
  const has = (...kinds: Kind[]): boolean => ofKind(...kinds).length > 0;
  const isOpen = (sign: string): boolean => used.includes(sign) && !signs.given.has(sign);
  const key = (byKind: ByKind, chosen: Readonly<Record<string, Meaning>> = {}): Key => {
    const usual = (sign: string, kind: Kind): Meaning =>
      kind === 'number' ? Number(sign) : /^!./.test(sign) ? 'flag' : (byKind[kind] ?? 'concealed');
    return new Map(
      used.map((sign) => [
        sign,
        signs.given.get(sign) ?? chosen[sign] ?? usual(sign, signs.kindOf(sign)!),
      ]),
    );
  };

  if (isOpen('@') && hasColumnLabels) return [key(LOST)];
  if (has('chance') || (heading.showsChances && has('concealed')))
    return [key({ ...POSITION, mine: 'concealed' })];
  if (has('concealed')) return [key(POSITION, { '*': 'mine', 9: 'mine' })];

  const keys = has('flag') ? [] : [key(LAYOUT)];
  // Some programs only mark each tile as safe, with a 0, or as a mine.
  const others = used
    .filter((sign) => sign && signs.kindOf(sign) !== 'mine')
    .sort()
    .join();
  if (has('mine') && others === '0') keys.push(key(LAYOUT, { 0: 'safe' }));
  if (!has('mine') && others === '0,1') keys.push(key(LAYOUT, { 0: 'safe', 1: 'mine' }));
  if (isOpen('*') && !has('flag')) return keys;

  const crosses = ofKind('cross').filter((sign) => sign !== '9');
  const blanks = ofKind('blank').filter(
    (sign) => isOpen(sign) && (sign || !spaced) && !heading.isOurs,
  );
  const concealing = crosses.length > 0 ? crosses : blanks;
  const position = (chosen?: Record<string, Meaning>): Key =>
    key(POSITION, { '*': 'mine', 9: 'mine', ...chosen });
  if (has('flag') && crosses.length === 0 && !(blanks.length > 0 && used.includes('0')))
    keys.push(position());
  return [...keys, ...concealing.map((sign) => position({ [sign]: 'concealed' }))];
}

function totalOf({ options, heading }: Context, flags: number): number | undefined {
  const { mineCount, minesLeft, counter } = heading;
  const written = mineCount ?? (minesLeft === undefined ? undefined : minesLeft + flags);
  return options.mineCount ?? written ?? (flags === 0 ? counter : undefined);
}

function boardOf(written: Sheet, key: Key, context: Context): Interpretation {
  const { signs, heading, rules, options } = context;
  const sheet = key.has('') ? withoutMargins(written, key, context) : written;
  const grid = checkSides({ rows: sheet.length, cols: sheet[0]?.length ?? 0 });
  heading.checkSize(grid);
  const used = [...key].filter(([sign]) => sign || sheet.some((row) => row.includes('')));
  // Our own boards write a dot for 0, so that is not remarked on.
  const isChosen = ([sign, meaning]: readonly [string, Meaning]): boolean =>
    !signs.given.has(sign) &&
    ({
      cross: true,
      blank: !/[.·]/.test(sign) || meaning === 'concealed',
      mine: meaning === 'flag',
      number: typeof meaning !== 'number',
    }[signs.kindOf(sign) as string] ??
      false);
  const signsRead = used.filter(isChosen).map(describeSign);
  const notes =
    sheet === written
      ? []
      : ['its empty rows and columns are left out, since they cannot be tiles'];
  const source = { rules, signsRead, notes };
  const tiles = (rules === 'assignment' ? sheet.toReversed() : sheet).flat();

  const meanings = used.map(([, meaning]) => meaning);
  if (
    meanings.includes('mine') ||
    meanings.includes('safe') ||
    meanings.every((meaning) => typeof meaning === 'number')
  ) {
    const mines = [...tiles.keys()].filter((index) => key.get(tiles[index]!) === 'mine');
    const layout = new Layout(grid, mines, heading.start && startOn(grid, heading.start));
    checkLayout(layout, tiles, key, context);
    return { board: { ...source, layout }, key, isPossible: true };
  }

  const flags = [...tiles.keys()].filter((index) => key.get(tiles[index]!) === 'flag');
  const mineCount = totalOf(context, flags.length);
  const stated = totalOf({ ...context, options: {} }, flags.length) ?? mineCount;
  if (stated !== mineCount)
    notes.push(
      `it says that there are ${plural(stated!, 'mine')}, but it is read with ${options.mineCount!}`,
    );
  const numbers = tiles
    .map((sign) => key.get(sign))
    .map((meaning) => (typeof meaning === 'number' ? meaning : -1));
  const zeros = used.filter(([, meaning]) => meaning === 0).map(([sign]) => sign);
  const isPossible =
    hasRoom(sheet, key, mineCount) &&
    (!zeros.includes('-') ||
      (zeros.length === 1 && !clashesWith('-', sheet, key).flat().includes(true)));
  return {
    board: { ...source, position: { ...grid, mineCount, tiles: numbers }, flags },
    key,
    isPossible,
  };
}

/** Empty cells are tiles wherever they can be. Whole rows and columns of them are otherwise a margin. */
function withoutMargins(sheet: Sheet, key: Key, { signs, spaced }: Context): Sheet {
  const meaning = key.get('');
  if (signs.given.has('') && meaning !== 'nothing') return sheet;
  const others = [...key].filter(([sign]) => sign);
  const isSpare =
    meaning === 'nothing' ||
    (meaning !== 'concealed' && others.some(([, other]) => other === 0 || other === 'safe'));
  const core = filledPart(sheet);
  const clashes = (part: Sheet): boolean =>
    isSpare
      ? part.some((row) => row.includes(''))
      : clashesWith('', part, key).flat().includes(true);
  // A layout need not give its numbers. But spaces stand for all of its safe tiles, or for its zeros.
  const hasNumbers = others.some(([, other]) => typeof other === 'number');
  const mayTouchMines = meaning === 'safe' && !isSpare && !(spaced && hasNumbers);
  if (!clashes(sheet) || (mayTouchMines && !hasNumbers)) return sheet;

  // With no sure sign for a concealed tile or a mine, more than a last separator could be concealed tiles.
  const isSure = others.some(([sign]) => /concealed|mine/.test(signs.kindOf(sign)!));
  const endsInSeparator =
    core.length === sheet.length && sheet.every((row) => row.indexOf('') === row.length - 1);
  const mayBeMargin =
    meaning === 'nothing' || (meaning !== 'concealed' && !spaced && (isSure || endsInSeparator));
  if (
    mayBeMargin &&
    !clashes(core) &&
    (isSpare || marginsClash(sheet, clashesWith('', sheet, key)))
  )
    return core;
  if (mayTouchMines) return sheet;
  const fault = isSpare
    ? 'it has empty cells as well as a sign for 0'
    : 'its empty cells put a 0 beside a concealed tile, which play never does';
  const canDrop = !core.some((row) => row.includes(''));
  return signs.ask('', fault, canDrop ? ['concealed', 0, 'nothing'] : ['concealed', 0]);
}

function checkLayout(
  layout: Layout,
  tiles: readonly string[],
  key: Key,
  { rules, options, heading, signs }: Context,
): void {
  const name = (index: number): string => {
    const { row, col } = new Labels({ rows: layout.rows, cols: layout.cols, rules }).of(index);
    return `the ${tiles[index]! || 'empty cell'} at (${row}, ${col})`;
  };
  const [mine] = layout.mines;
  const covered = tiles.findIndex((sign) => /concealed|flag/.test(String(key.get(sign))));
  if (covered !== -1) {
    const sign = tiles[mine ?? covered]!;
    signs.ask(sign, `it shows where the mines are, and yet ${name(covered)} is not revealed`, [
      'flag',
      'concealed',
    ]);
  }
  tiles.forEach((sign, index) => {
    if (typeof key.get(sign) === 'number' && key.get(sign) !== layout.tile(index))
      refuse(
        `${name(index)} touches ${plural(Number(layout.tile(index)), 'mine')}: if this is a position, write # for each concealed tile`,
      );
  });
  const { length } = layout.mines;
  if (length === tiles.length) refuse('it has nothing but mines');
  const total = options.mineCount ?? heading.mineCount ?? length;
  if (total !== length)
    refuse(`it shows ${plural(length, 'mine')}, but its total is given as ${total}`);
}
