// The signs that people write for Minesweeper's tiles.
import type { TilesIn } from '../reading/vocabulary.ts';

/**
 * A `cross` is a concealed tile to some people, and a mine to others. A `blank` is a 0 to some, and
 * a concealed tile to others. A `chance` is what our own maps show on a concealed tile.
 */
export type Kind =
  'number' | 'concealed' | 'question' | 'flag' | 'mine' | 'cross' | 'blank' | 'chance';

const SIGNS: Readonly<Record<Kind, string>> = {
  number: '0 1 2 3 4 5 6 7 8',
  concealed: '# H h U u ■ █ ▓ ▒ ◼ ▪ ⬛ 🟦 🟩 🔲',
  question: '? ❓ ❔',
  flag: '! F f 🚩 ⚑ ⚐',
  mine: '* M m B b @ 💣 💥 ✱ ● ☼',
  cross: 'x X × -1 9',
  blank: '. · • - _ o O □ ◻ ░ ⬜',
  chance: 'S',
};

const KINDS = new Map<string, Kind>([
  ['', 'blank'],
  ...Object.entries(SIGNS).flatMap(([kind, signs]) =>
    signs.split(' ').map((sign) => [sign, kind as Kind] as const),
  ),
]);
const CHANCE = /^(\d{1,3}[%~]|!(\d{1,3}%))$/;
const VALUES = new Map(Object.entries({ true: '1', false: '0', none: '', null: '', nan: '' }));

export function kindOf(sign: string): Kind | undefined {
  return KINDS.get(sign) ?? (CHANCE.test(sign) ? 'chance' : undefined);
}

/** A word is one sign, or several with nothing between them. */
export const tilesIn: TilesIn = (word) => {
  if (kindOf(word)) return [word];
  const value = word.length <= 'false'.length ? VALUES.get(word.toLowerCase()) : undefined;
  if (value !== undefined) return [value];
  const signs = Array.from(word);
  return signs.every((sign) => KINDS.has(sign)) && !isWord(word) ? signs : undefined;
};

/** Whether a sign before each of these rows has a job as a tile, and so is no list's bullet. */
export function mayBeFirstColumn(sign: string, rows: readonly string[][]): boolean {
  const signs = new Set(rows.flat());
  const beside = rows.map(([first = '']) => first);
  if (kindOf(sign) === 'mine') return !beside.includes('0');
  const kinds = new Set([...signs].map(kindOf));
  const mayConceal = !kinds.has('concealed') && !kinds.has('cross') && !kinds.has('mine');
  const mayBeZero = !signs.has('0') && beside.every((tile) => kindOf(tile) === 'number');
  return signs.has(sign) || mayConceal || mayBeZero;
}

/** Enough letters are signs to spell `Boom` or `Hmm`, but no row is written like that. */
function isWord(word: string): boolean {
  return /^[BH]?[bhmou]{2,}[.!?]*$/.test(word) && /[bm]/.test(word) && /^[BH]|b.*m/.test(word);
}
