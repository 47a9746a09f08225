// Settles what each sign means from the board as a whole, since people use the same signs differently.
import { quote } from '@tilegames/console/text';
import { unreadable } from '../reading/vocabulary.ts';
import { isPossible, minesFit, withoutMargins, type Meaning, type Sheet } from './sheet.ts';
import { kindOf, type Kind } from './signs.ts';

export interface Clues {
  readonly mineCount: number | undefined;
  /** Whether `*` is a concealed tile that is certainly a mine, as in our own maps. */
  readonly starsConceal: boolean;
}

export interface Settled {
  readonly sheet: Sheet;
  readonly meaningOf: (sign: string) => Meaning;
  readonly isLayout: boolean;
  /** What was decided, for signs that could have meant something else. */
  readonly choices: readonly string[];
}

type Meanings = Readonly<Partial<Record<Kind, Meaning>>>;

const WORDS: Readonly<Record<string, string>> = {
  concealed: 'a concealed tile',
  flag: 'a flag',
  mine: 'a mine',
  safe: 'a safe tile',
  0: '0',
};

const LAYOUT: Meanings = { mine: 'mine', cross: 'mine', blank: 'safe' };
/** A lost game shows every mine. Its right flags stay, and its wrong ones are crossed out. */
const LOST: Meanings = {
  ...LAYOUT,
  flag: 'mine',
  concealed: 'safe',
  question: 'safe',
  cross: 'safe',
};
/** On a position, a tile that is marked as a mine is only somebody's opinion, as a flag is. */
const POSITION: Meanings = { flag: 'flag', mine: 'flag', cross: 'flag', blank: 0 };

/** The signs that a sheet uses, and what it would be if they meant one thing or another. */
class Census {
  readonly #written: Sheet;
  readonly #counts = new Map<string, number>();

  constructor(written: Sheet) {
    this.#written = written;
    for (const row of written) for (const sign of row) this.#counts.set(sign, this.count(sign) + 1);
  }

  count(sign: string): number {
    return this.#counts.get(sign) ?? 0;
  }

  signs(...kinds: Kind[]): string[] {
    return [...this.#counts.keys()].filter((sign) => kinds.includes(kindOf(sign)!));
  }

  has(...kinds: Kind[]): boolean {
    return this.signs(...kinds).length > 0;
  }

  /** A kind that `kinds` leaves out is concealed, and a sign in `chosen` goes its own way. */
  readAs(
    isLayout: boolean,
    kinds: Meanings,
    chosen: Readonly<Record<string, Meaning>> = {},
  ): Settled {
    const usual = (sign: string): Meaning => {
      const kind = kindOf(sign)!;
      if (kind === 'number') return Number(sign);
      return kind === 'chance' && sign.startsWith('!') ? 'flag' : (kinds[kind] ?? 'concealed');
    };
    const signs = [...this.#counts.keys()];
    const meanings = new Map(signs.map((sign) => [sign, chosen[sign] ?? usual(sign)]));
    const meaningOf = (sign: string): Meaning => meanings.get(sign)!;
    const sheet = withoutMargins(this.#written, meaningOf);
    const isChoice = (sign: string): boolean => {
      if (sign === '') return sheet.some((row) => row.includes(''));
      if (sign in chosen) return true;
      if (kindOf(sign) === 'mine') return meaningOf(sign) === 'flag';
      // Our own boards write a dot for 0.
      return this.signs('cross', 'blank').includes(sign) && !'.·'.includes(sign);
    };
    const choices = signs
      .filter(isChoice)
      .map((sign) => `${sign ? quote(sign) : 'an empty cell'} as ${WORDS[meaningOf(sign)]!}`);
    return { sheet, meaningOf, isLayout, choices };
  }
}

export function settle(written: Sheet, { mineCount, starsConceal }: Clues): Settled {
  const census = new Census(written);
  const hasStars = census.count('*') > 0;
  if (census.count('@')) return census.readAs(true, LOST);
  if (census.has('chance') || (starsConceal && hasStars)) {
    // Away from our own maps, an S might be meant as something else.
    const chosen = starsConceal ? undefined : ({ S: 'concealed' } as const);
    return census.readAs(false, { ...POSITION, mine: 'concealed' }, chosen);
  }
  const layout = asLayout(census, mineCount);
  if (layout) return layout;
  // `*` is a layout's sign, so the check of the layout is what names the tile that is concealed.
  if (hasStars) return census.readAs(true, { ...LAYOUT, cross: 'concealed' });
  return asPosition(census, mineCount);
}

function asLayout(census: Census, mineCount: number | undefined): Settled | undefined {
  if (census.has('concealed', 'question', 'flag')) return undefined;
  const numbers = census.signs('number').sort().join('');
  const crosses = census.signs('cross');
  const layout = census.readAs(true, LAYOUT);
  const fits = minesFit(layout.sheet, layout.meaningOf);

  // Some programs only mark each tile as safe, with a 0, or as a mine.
  if (!fits && !census.has('blank') && !crosses.some((sign) => sign === 'x' || sign === '-1')) {
    if (numbers === '0') return census.readAs(true, LAYOUT, { 0: 'safe' });
    if (numbers === '01' && !census.has('mine', 'cross'))
      return census.readAs(true, LAYOUT, { 0: 'safe', 1: 'mine' });
  }
  // With no sign that could conceal a tile, a number that is wrong is a fault of the layout.
  if (!census.has('cross', 'blank')) return layout;
  if (census.has('mine')) return fits ? layout : undefined;
  if (!fits) return undefined;
  if (crosses.length === 0) return mineCount ? undefined : layout;

  // The numbers also fit a position in which only mines are left. Only that would need a total.
  if (mineCount === undefined) return census.has('number', 'blank') ? layout : undefined;
  const areMines =
    crosses.includes('X') || crosses.includes('9') || (census.has('blank') && !numbers);
  const total = crosses.reduce((sum, sign) => sum + census.count(sign), 0);
  return areMines && total === mineCount ? layout : undefined;
}

function asPosition(census: Census, mineCount: number | undefined): Settled {
  if (census.has('concealed')) return census.readAs(false, POSITION);
  const crosses = census.signs('cross');
  const cross = crosses.find((sign) => sign !== 'X') ?? crosses[0];
  if (cross) return census.readAs(false, POSITION, { [cross]: 'concealed' });

  const possible = ({ sheet, meaningOf }: Settled): boolean =>
    isPossible(sheet, meaningOf, mineCount);
  const withZeros = census.readAs(false, POSITION);
  if (possible(withZeros)) return withZeros;
  const [concealing, another] = census
    .signs('blank')
    .map((sign) => census.readAs(false, POSITION, { [sign]: 'concealed' }))
    .filter(possible);
  if (another)
    unreadable('more than one of its signs could be the concealed tiles: write those as #');
  return concealing ?? withZeros;
}
