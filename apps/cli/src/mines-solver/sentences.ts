import { plural } from '@tilegames/console/text';
import type { Labels } from '@tilegames/engine/mines';
import {
  factsOf,
  wholePercent,
  type ExplainedHint,
  type ExplainedLoss,
  type Hint,
  type HintFact,
  type LossReview,
} from '@tilegames/engine/mines/solver';

/** Names the tile at an index as the player would, such as `(3, 5)`. */
export type NameTile = (index: number) => string;

type ClueFigures = ExplainedHint['numbers'][number];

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

/** The reason, with its numbers, and then what to do. */
export function hintSentence(hint: ExplainedHint, name: NameTile): string {
  const reasons = factsOf(hint).map((fact) => factSentence(fact, hint, name));
  return [...reasons, advice(hint)].filter(Boolean).join(' ');
}

function factSentence(fact: HintFact, hint: ExplainedHint, name: NameTile): string {
  const { numbers } = hint;
  const shows = new Map(numbers.map((clue) => [clue.index, clue.shows]));
  const number: NameTile = (index) => `${shows.get(index)} at ${name(index)}`;
  const clues = listOf(hint.clues, (index) => `the ${number(index)}`);
  const [first, second] = numbers as [ClueFigures, ClueFigures];
  switch (fact.kind) {
    case 'has-all-mines': {
      const has =
        first.shows === 0 ? 'touches no mine' : `already has its ${plural(first.shows, 'mine')}`;
      return `The ${number(first.index)} ${has}, so ${conclusion(fact, name)}.`;
    }
    case 'needs-all-tiles':
      return `The ${number(first.index)} needs every tile that is left around it: ${needed(first)} in ${plural(first.tiles, 'tile')}. So ${conclusion(fact, name)}.`;
    case 'shares-all-mines':
      return `The ${number(first.index)} needs ${needed(first)}, in ${plural(first.tiles, 'tile')} that also touch the ${number(second.index)}. That one needs only ${needed(second)}, so ${conclusion(fact, name)}.`;
    case 'needs-own-tiles': {
      const mined = `The ${number(first.index)} needs ${needed(first)}, and the ${number(second.index)} allows only ${second.needs} in the ${plural(hint.shared.length, 'tile')} that they share. So ${conclusion({ mined: fact.mined, safe: [] }, name)}.`;
      if (fact.safe.length === 0) return mined;
      return `${mined} The shared tiles then hold all that the ${number(second.index)} needs, so ${conclusion({ mined: [], safe: fact.safe }, name)}.`;
    }
    case 'chain':
      return `In every way to satisfy ${clues}, ${conclusion(fact, name)}.`;
    case 'total':
      return `Count the mines that are left: ${clues && `with ${clues}, `}the total of ${hint.minesLeft} works out only if ${conclusion(fact, name)}.`;
    case 'wrong-flag':
      return `The flag at ${listOf(fact.safe, name)} is wrong: a mine there would not fit ${clues || 'the mine total'}.`;
    case 'done':
      return 'Every safe tile is revealed, and every mine is flagged.';
    case 'needs-total':
      return 'Nothing more is certain, and chances need the mine total.';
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

/** Such as `2 mines`, or `1 more mine` if some are known. */
function needed({ shows, needs }: ClueFigures): string {
  return plural(needs, needs < shows ? 'more mine' : 'mine');
}

/** A guess says what to do by itself. */
function advice({ kind, steps: { flag, reveal } }: ExplainedHint): string {
  if (kind === 'guess' || kind === 'done') return '';
  if (kind === 'wrong-flag') return 'Take it off, and reveal the tile.';
  const some = ({ length }: readonly number[], noun: string): string =>
    `the ${noun}${length === 1 ? '' : 's'}`;
  if (flag.length > 0 && reveal.length > 0)
    return `Flag ${some(flag, 'mine')}, and reveal ${some(reveal, 'safe tile')}.`;
  return `${flag.length > 0 ? 'Flag' : 'Reveal'} ${flag.length + reveal.length === 1 ? 'it' : 'them'}.`;
}

type Loss = LossReview & Partial<ExplainedLoss>;

/** What to say after the tile at `index` has lost the game. */
export function lossSentence(loss: Loss, index: number, name: NameTile): string {
  const { wrongFlags = [] } = loss;
  const verdict = lossVerdict(loss, index, name);
  if (wrongFlags.length === 0) return verdict;
  const flags = wrongFlags.length === 1 ? 'A wrong flag' : 'Wrong flags';
  return `${flags} at ${listOf(wrongFlags, name)} caused it. ${verdict}`;
}

function lossVerdict(review: Loss, index: number, name: NameTile): string {
  const { clues = [] } = review;
  const risk = odds(review.risk, review.exact);
  const safe = review.safe.length > 0 ? `${name(review.safe[0]!)} was certain to be safe` : '';
  const proof = clues.length > 0 ? `, by the ${numbersAt(clues, name)}` : '';
  const chance = `${name(index)} was a guess, and its chance of a mine was ${risk}`;
  switch (review.kind) {
    case 'certain-mine':
      return `${name(index)} was certain to be a mine${proof}${safe && `, and ${safe}`}.`;
    case 'safe-tile':
      return `${chance}. There was no need: ${safe}${proof}.`;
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
  return inWords(words);
}

export function inWords(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' and ');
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

export function odds(risk: number, exact: boolean): string {
  return exact ? percent(risk) : `estimated at ${percent(risk)}`;
}
