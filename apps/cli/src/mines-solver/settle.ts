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

export function settle(written: Sheet, { mineCount, starsConceal }: Clues): Settled {
  const counts = new Map<string, number>();
  for (const row of written) for (const sign of row) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const signs = [...counts.keys()];
  const ofKind = (...kinds: Kind[]): string[] =>
    signs.filter((sign) => kinds.includes(kindOf(sign)!));
  const has = (...kinds: Kind[]): boolean => ofKind(...kinds).length > 0;
  const total = (...kinds: Kind[]): number =>
    ofKind(...kinds).reduce((sum, sign) => sum + counts.get(sign)!, 0);

  /** The board if each kind means this, except for the signs in `chosen`. */
  const reading = (
    isLayout: boolean,
    kinds: Meanings,
    chosen: Record<string, Meaning> = {},
  ): Settled => {
    const meanings = new Map(
      signs.map((sign) => {
        const kind = kindOf(sign)!;
        const usual = kind === 'chance' && sign.startsWith('!') ? 'flag' : kinds[kind];
        return [sign, chosen[sign] ?? usual ?? (kind === 'number' ? Number(sign) : 'concealed')];
      }),
    );
    const meaningOf = (sign: string): Meaning => meanings.get(sign)!;
    const sheet = withoutMargins(written, meaningOf);
    const isChoice = (sign: string): boolean => {
      if (sign === '') return sheet.some((row) => row.includes(''));
      if (sign in chosen) return true;
      return kindOf(sign) === 'mine'
        ? meaningOf(sign) === 'flag'
        : sign !== '.' && sign !== '·' && ofKind('cross', 'blank').includes(sign);
    };
    const choices = signs
      .filter(isChoice)
      .map((sign) => `${sign ? quote(sign) : 'an empty cell'} as ${WORDS[meaningOf(sign)]!}`);
    return { sheet, meaningOf, isLayout, choices };
  };

  // A lost game shows every mine. Its right flags stay, and its wrong ones are crossed out.
  if (counts.has('@'))
    return reading(true, {
      mine: 'mine',
      flag: 'mine',
      concealed: 'safe',
      question: 'safe',
      cross: 'safe',
      blank: 'safe',
    });
  const showsChances = has('chance') || (starsConceal && counts.has('*'));
  const layoutKinds = { mine: 'mine', cross: 'mine', blank: 'safe' } as const;
  const numbers = ofKind('number').sort().join('');

  if (!showsChances && !has('concealed', 'question', 'flag')) {
    // Where a 0 is the only number, it marks a safe tile. Alone with it, a 1 marks a mine.
    if (numbers === '01' && signs.length === 2) return reading(true, {}, { 0: 'safe', 1: 'mine' });
    const layout = reading(true, layoutKinds);
    const fits = minesFit(layout.sheet, layout.meaningOf);
    if (
      !fits &&
      numbers === '0' &&
      !has('blank') &&
      has('mine', 'cross') &&
      !counts.has('-1') &&
      !counts.has('x')
    )
      return reading(true, layoutKinds, { 0: 'safe' });
    if (has('mine') && (fits || !has('cross'))) {
      // `M` among dots and numbers may mark the mines that are known, on a board that is half played.
      if (fits || counts.has('*') || !has('blank')) return layout;
    } else if (has('cross')) {
      const isUsual = counts.has('X') || counts.has('9') || (has('blank') && !numbers);
      const agrees =
        mineCount === undefined ? has('number', 'blank') : mineCount === total('cross') && isUsual;
      if (fits && agrees) return layout;
    } else if (!has('blank') || (fits && !mineCount)) return layout;
  }

  if (counts.has('*') && !showsChances)
    return reading(true, { ...layoutKinds, cross: 'concealed' });
  // Beside another sign for a concealed tile, a cross marks a mine, which to the solver is a flag.
  const crosses = ofKind('cross');
  const concealing = has('concealed', 'chance')
    ? undefined
    : (crosses.find((sign) => sign !== 'X') ?? crosses[0]);
  const kinds = {
    flag: 'flag',
    mine: showsChances ? 'concealed' : 'flag',
    cross: 'flag',
    blank: 0,
  } as const;
  const chosen = concealing ? { [concealing]: 'concealed' as const } : {};
  const plain = reading(false, kinds, chosen);
  if (has('concealed', 'chance', 'cross')) return plain;

  const possible = ({ sheet, meaningOf }: Settled): boolean =>
    isPossible(sheet, meaningOf, mineCount);
  if (possible(plain)) return plain;
  const others = ofKind('blank')
    .map((sign) => reading(false, kinds, { [sign]: 'concealed' }))
    .filter(possible);
  if (others.length > 1)
    unreadable('more than one of its signs could be the concealed tiles: write those as #');
  return others[0] ?? plain;
}
