import { plural } from '@tilegames/console/text';
import type { GameReview, MoveReview } from '@tilegames/engine/mines/solver';
import { inWords, odds, percent, type NameTile } from './sentences.ts';

export function verdictSentence(move: MoveReview, name: NameTile): string {
  const chance = `the chance of a mine was ${odds(move.risk, move.exact)}`;
  const safe =
    move.safeTile === undefined ? '' : `, and ${name(move.safeTile)} was certain to be safe`;
  switch (move.verdict) {
    case 'certain':
      return 'Certain to be safe.';
    case 'forced-guess':
      return `A forced guess: ${chance}, and no tile was certain to be safe.`;
    case 'needless-guess':
      return `A needless guess: ${chance}${safe}.`;
    case 'certain-mine':
      return `A certain mine: the numbers proved it${safe}.`;
    case 'unknown':
      return `A guess, in a position too hard to work out fully: ${chance}.`;
  }
}

/** Such as `Review: 31 certain moves and 2 needless guesses; you had a 31% chance to get through.` */
export function reviewSentence({ moves, counts, chance, exact }: GameReview): string {
  if (moves.length === 0) return 'Review: no tile was revealed.';
  if (counts.certain === moves.length) return 'Review: no guesses. Every reveal was certain.';
  const guesses = (count: number, kind: string): string =>
    `${count} ${kind} guess${count === 1 ? '' : 'es'}`;
  const kinds = [
    plural(counts.certain, 'certain reveal'),
    guesses(counts['forced-guess'], 'forced'),
    guesses(counts['needless-guess'], 'needless'),
    guesses(counts.unknown, 'other'),
    plural(counts['certain-mine'], 'certain mine'),
  ].filter((words) => !words.startsWith('0 '));
  const figure = percent(chance);
  // Eight, eleven, eighteen, the eighties, "under" and "over" begin with a vowel.
  const article = /^(8|11%|18%|[uo])/.test(figure) ? 'an' : 'a';
  const had = chance === 0 ? 'no' : `${exact ? article : 'an estimated'} ${figure}`;
  return `Review: ${inWords(kinds)}; you had ${had} chance to get through.`;
}
