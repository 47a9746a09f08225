// What the signs on a board can mean together, since people use the same signs differently.
import type { Key, Kind, Meaning, Signs } from './signs.ts';

/** What is known of the program that drew a board. */
export interface Drawn {
  /** Whether it is one of ours, on which a dot is a 0. */
  readonly isOurs: boolean;
  /** Whether it may show chances, where `*` is a concealed tile that is certainly a mine. */
  readonly showsChances: boolean;
  /** Whether it may show a lost game, which has labels. */
  readonly mayBeLost: boolean;
  /** Whether its empty cells were spaces, which are never concealed tiles. */
  readonly spaced: boolean;
}

/** Meanings by sign, or else by kind. What is left out is concealed. */
type Rule = Readonly<Partial<Record<string, Meaning>>>;

const LAYOUT: Rule = { mine: 'mine', cross: 'mine', blank: 'safe' };
/** A lost game shows every mine. Its right flags stay, and its wrong ones are crossed out. */
const LOST: Rule = { ...LAYOUT, flag: 'mine', concealed: 'safe', cross: 'safe' };
/** On a position, a tile that is marked as a mine is only somebody's opinion, as a flag is. */
const POSITION: Rule = {
  flag: 'flag',
  mine: 'flag',
  cross: 'flag',
  blank: 0,
  '*': 'mine',
  9: 'mine',
};

/** The keys that docs/reading.md allows: those of positions, and then those of layouts. */
export function keysFor(used: readonly string[], signs: Signs, drawn: Drawn): Key[] {
  const keyOf = (rule: Rule): Key =>
    new Map(
      used.map((sign) => {
        const kind = signs.kindOf(sign)!;
        const usual = kind === 'number' ? Number(sign) : (rule[kind] ?? 'concealed');
        return [sign, signs.given.get(sign) ?? rule[sign] ?? usual];
      }),
    );
  const ofKind = (kind: Kind): string[] => used.filter((sign) => signs.kindOf(sign) === kind);
  const has = (kind: Kind): boolean => ofKind(kind).length > 0;
  const open = used.filter((sign) => !signs.given.has(sign));

  if (drawn.mayBeLost && open.includes('@')) return [keyOf(LOST)];
  if (has('chance') || (drawn.showsChances && has('concealed')))
    return [keyOf({ ...POSITION, '*': 'concealed' })];
  if (has('concealed')) return [keyOf(POSITION)];

  const layouts = [has('number') ? { ...LAYOUT, '': 0 } : LAYOUT];
  // Some programs only mark each tile as safe, with a 0, or as a mine.
  const others = used
    .filter((sign) => signs.kindOf(sign) !== 'mine')
    .sort()
    .join();
  if (others === (has('mine') ? '0' : '0,1')) layouts.push({ ...LAYOUT, 0: 'safe', 1: 'mine' });
  if (open.includes('*') && !has('flag')) return layouts.map(keyOf);

  const crosses = ofKind('cross').filter((sign) => sign !== '9');
  const blanks = ofKind('blank').filter(
    (sign) => open.includes(sign) && (sign || !drawn.spaced) && !drawn.isOurs,
  );
  const positions = (crosses.length > 0 ? crosses : blanks).map((sign): Rule => ({
    ...POSITION,
    [sign]: 'concealed',
  }));
  if (!has('flag')) return [...positions, ...layouts].map(keyOf);
  // With flags, a board may have nothing left concealed.
  const hasZero = used.some((sign) => (signs.given.get(sign) ?? Number(sign || NaN)) === 0);
  const mayBeDone = crosses.length === 0 && (blanks.length === 0 || !hasZero);
  return (mayBeDone ? [POSITION, ...positions] : positions).map(keyOf);
}
