import type { Hint, LossReview } from '@tilegames/engine/mines/solver';

/** Names the tile at an index as the player would, such as `(3, 5)`. */
export type NameTile = (index: number) => string;

const MOST_NAMED = 8;

/** A chance as a percentage, which is 0% or 100% only if it is certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance < 1 && chance > 0.99 ? 'over 99%' : `${Math.round(100 * chance)}%`;
}

/** A chance that is no certainty in two digits at most, so that it never reads 0 or 100. */
export function uncertainPercent(chance: number): number {
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}

export function hintSentence(hint: Hint, name: NameTile): string {
  const clues = listOf(hint.clues, name);
  const verdict = [
    are(hint.safe, name, 'is safe', 'are safe'),
    are(hint.mined, name, 'is a mine', 'are mines'),
  ]
    .filter(Boolean)
    .join(', and ');
  const numbers = `the ${hint.clues.length === 1 ? 'number' : 'numbers'} at ${clues}`;

  switch (hint.kind) {
    case 'single':
      return hint.safe.length > 0
        ? `The number at ${clues} has all its mines, so ${verdict}.`
        : `The number at ${clues} needs every tile that is left around it, so ${verdict}.`;
    case 'pair': {
      const [greater, lesser] = hint.clues.map(name) as [string, string];
      const more = hint.mined.length;
      return more === 0
        ? `Every mine that the number at ${greater} needs also touches the one at ${lesser}, which needs no more, so ${verdict}.`
        : `The number at ${greater} needs ${more} more than the one at ${lesser} does, and has just ${more === 1 ? '1 tile' : `${more} tiles`} to itself, so ${verdict}.`;
    }
    case 'chain':
      return `In every way to satisfy ${numbers}, ${verdict}.`;
    case 'total':
      return `Count the mines that are left: ${hint.clues.length > 0 ? `with ${numbers}, ` : ''}the total works out only if ${verdict}.`;
    case 'wrong-flag':
      return `The flag at ${listOf(hint.safe, name)} is wrong: a mine there would not fit ${hint.clues.length > 0 ? numbers : 'the mine total'}.`;
    case 'guess': {
      const state = hint.exact
        ? 'No tile is certain to be safe.'
        : 'No safe tile was found, but the position is too hard to work out fully.';
      const advice = hint.unavoidable
        ? `No later move can help with ${name(hint.index)}, so guess it now`
        : `The best guess is ${name(hint.index)}`;
      const flag = hint.flagged ? ' Take its flag off first.' : '';
      return `${state} ${advice}: its chance of a mine is ${odds(hint.risk, hint.exact)}.${flag}`;
    }
    case 'done':
      return 'Every safe tile is revealed, and every mine is flagged.';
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

function are(tiles: readonly number[], name: NameTile, one: string, many: string): string {
  return tiles.length === 0 ? '' : `${listOf(tiles, name)} ${tiles.length === 1 ? one : many}`;
}

function odds(risk: number, exact: boolean): string {
  return exact ? percent(risk) : `estimated at ${percent(risk)}`;
}
