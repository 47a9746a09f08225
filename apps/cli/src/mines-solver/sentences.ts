import { plural } from '@tilegames/console/text';
import type { Labels } from '@tilegames/engine/mines';
import {
  factsOf,
  wholePercent,
  type Hint,
  type HintFact,
  type LossReview,
} from '@tilegames/engine/mines/solver';

/** Names the tile at an index as the player would, such as `(3, 5)`. */
export type NameTile = (index: number) => string;

const MOST_NAMED = 8;

export function namerFor(labels: Labels): NameTile {
  return (index) => {
    const { row, col } = labels.of(index);
    return `(${row}, ${col})`;
  };
}

/** A chance as a percentage, which is 0% or 100% only if it is certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance < 1 && chance > 0.99 ? 'over 99%' : `${wholePercent(chance)}%`;
}

export function hintSentence(hint: Hint, name: NameTile): string {
  return factsOf(hint)
    .map((fact) => factSentence(fact, name))
    .join(' ');
}

function factSentence(fact: HintFact, name: NameTile): string {
  switch (fact.kind) {
    case 'has-all-mines':
      return `The ${numbersAt(fact.clues, name)} has all its mines, so ${conclusion(fact, name)}.`;
    case 'needs-all-tiles':
      return `The ${numbersAt(fact.clues, name)} needs every tile that is left around it, so ${conclusion(fact, name)}.`;
    case 'shares-all-mines': {
      const [first, second] = fact.clues.map(name) as [string, string];
      return `Every mine that the number at ${first} needs also touches the one at ${second}, which needs no more, so ${conclusion(fact, name)}.`;
    }
    case 'needs-own-tiles': {
      const [first, second] = fact.clues.map(name) as [string, string];
      const more = fact.mined.length;
      return `The number at ${first} needs ${more} more than the one at ${second} does, and has just ${plural(more, 'tile')} to itself, so ${conclusion(fact, name)}.`;
    }
    case 'chain':
      return `In every way to satisfy the ${numbersAt(fact.clues, name)}, ${conclusion(fact, name)}.`;
    case 'total': {
      const clues = fact.clues.length > 0 ? `with the ${numbersAt(fact.clues, name)}, ` : '';
      return `Count the mines that are left: ${clues}the total works out only if ${conclusion(fact, name)}.`;
    }
    case 'wrong-flag': {
      const proof = fact.clues.length > 0 ? numbersAt(fact.clues, name) : 'mine total';
      return `The flag at ${listOf(fact.safe, name)} is wrong: a mine there would not fit the ${proof}.`;
    }
    case 'done':
      return 'Every safe tile is revealed, and every mine is flagged.';
    case 'no-safe-tile':
      return 'No tile is certain to be safe.';
    case 'too-hard':
      return 'No safe tile was found, but the position is too hard to work out fully.';
    case 'best-guess':
      return `The best guess is ${name(fact.index)}: its chance of a mine is ${odds(fact.risk, fact.exact)}.`;
    case 'unavoidable-guess':
      return `No later move can help with ${name(fact.index)}, so guess it now: its chance of a mine is ${odds(fact.risk, fact.exact)}.`;
    case 'flagged':
      return 'Take its flag off first.';
  }
}

/** What to say after the tile at `index` has lost the game. */
export function lossSentence(review: LossReview, index: number, name: NameTile): string {
  const risk = odds(review.risk, review.exact);
  const safe = review.safe.length > 0 ? `${name(review.safe[0]!)} was certain to be safe` : '';
  const chance = `${name(index)} was a guess, and its chance of a mine was ${risk}`;
  switch (review.kind) {
    case 'certain-mine':
      return `${name(index)} was certain to be a mine${safe && `, and ${safe}`}.`;
    case 'safe-tile':
      return `${chance}. There was no need: ${safe}.`;
    case 'forced-guess': {
      const lowest = percent(review.lowestRisk);
      const others = lowest === risk ? 'as low as any' : `and the lowest was ${lowest}`;
      return `That was a forced guess: no tile was certain to be safe. The chance of a mine at ${name(index)} was ${risk}, ${others}.`;
    }
    case 'unknown':
      return `The chance of a mine at ${name(index)} was ${risk}. The position was too hard to tell whether any tile was safe.`;
  }
}

/** Such as `a, b and c`. A long list ends with how many are left out. */
export function listOf(tiles: readonly number[], name: NameTile): string {
  const words = tiles.slice(0, MOST_NAMED).map((index) => name(index));
  if (tiles.length > MOST_NAMED) words.push(`${tiles.length - MOST_NAMED} more`);
  const last = words.pop() ?? '';
  return words.length > 0 ? `${words.join(', ')} and ${last}` : last;
}

function numbersAt(clues: readonly number[], name: NameTile): string {
  return `${clues.length === 1 ? 'number' : 'numbers'} at ${listOf(clues, name)}`;
}

/** Such as `a is safe, and b and c are mines`. */
function conclusion({ safe, mined }: Pick<Hint, 'safe' | 'mined'>, name: NameTile): string {
  return [are(safe, name, 'is safe', 'are safe'), are(mined, name, 'is a mine', 'are mines')]
    .filter(Boolean)
    .join(', and ');
}

function are(tiles: readonly number[], name: NameTile, one: string, many: string): string {
  return tiles.length === 0 ? '' : `${listOf(tiles, name)} ${tiles.length === 1 ? one : many}`;
}

function odds(risk: number, exact: boolean): string {
  return exact ? percent(risk) : `estimated at ${percent(risk)}`;
}
