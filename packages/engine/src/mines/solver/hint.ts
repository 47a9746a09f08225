import type { PartialPosition } from '../vocabulary.ts';
import { study, type Study } from './analysis.ts';
import { chooseGuess } from './best-move.ts';
import { Budget, type SolverOptions } from './budget.ts';
import { MINED, type Knowledge } from './knowledge.ts';
import { checkIndex, readPosition } from './position.ts';
import { simplestProof } from './proof.ts';

export interface HintOptions extends SolverOptions {
  /** The tiles that the player has flagged. They say what is news, and prove nothing. */
  readonly flags?: readonly number[] | undefined;
}

interface Tiles {
  /** The revealed tiles that the reasoning uses. */
  clues: number[];
  /** The tiles that it proves safe, and the unflagged ones that it proves mined. */
  safe: number[];
  mined: number[];
}

interface Certain extends Tiles {
  /**
   * - `single`: one clue has all its mines (`safe`), or needs all its tiles (`mined`).
   * - `pair`: of two clues, the first needs so many more mines that the tiles which only it touches
   *   are mined, and those which only the second touches are safe. One list may be empty.
   * - `chain`: it takes more clues together.
   * - `total`: it takes the number of mines that are left, with any number of clues.
   * - `wrong-flag`: the one tile in `safe` has a flag.
   * - `done`: every concealed tile is a mine, and flagged. The lists are empty.
   * - `needs-total`: nothing new is known to be certain, and a guess needs the mine total, which the
   *   position lacks. The lists are empty.
   */
  kind: 'single' | 'pair' | 'chain' | 'total' | 'wrong-flag' | 'done' | 'needs-total';
}

/** Nothing new is certain, and the lists are empty. */
interface Guess extends Tiles {
  kind: 'guess';
  index: number;
  risk: number;
  /** If not, the budget ran out: `risk` is an estimate, and a safe tile may exist. */
  exact: boolean;
  /** No later move can help with this guess, so it comes first even if other tiles are safer. */
  unavoidable: boolean;
  /** The tile's flag has to come off first. It is chosen only if no other tile is as safe. */
  flagged: boolean;
}

export type Hint = Certain | Guess;

/**
 * A wrong flag, or else the simplest deduction that is news to the player, or else the best guess.
 * A flagged tile counts as a mine in the reasoning only if it can be proven to be one.
 *
 * @throws `impossible-position`, as `analyze` does.
 */
export function hint(position: PartialPosition, options: HintOptions = {}): Hint {
  const budget = Budget.of(options);
  return hintFrom(position, study(position, budget), checkFlags(position, options), budget);
}

export function checkFlags(position: PartialPosition, { flags }: HintOptions): Set<number> {
  return new Set(flags?.map((flag) => checkIndex('a flag', flag, position)));
}

/** What a player may take for granted: the numbers, and those of their flags that can be proven. */
export function premises(
  position: PartialPosition,
  { mined }: Study,
  flags: Set<number>,
): Knowledge {
  const knowledge = readPosition(position);
  for (const index of mined) if (flags.has(index)) knowledge.decide(knowledge.cellOf(index), MINED);
  return knowledge;
}

export function hintFrom(
  position: PartialPosition,
  studied: Study,
  flags: Set<number>,
  budget: Budget,
): Hint {
  const wrong = studied.safe.filter((index) => flags.has(index));
  const news = [...studied.safe, ...studied.mined.filter((index) => !flags.has(index))];
  if (news.length === 0) return guess(position, studied, flags, budget);

  const knowledge = premises(position, studied, flags);
  const goals = (wrong.length > 0 ? wrong : news).map((index) => knowledge.cellOf(index));
  // With no budget left to find a short proof, the analysis is the proof, and it used everything.
  const proof = simplestProof(knowledge, goals, budget) ?? {
    kind: knowledge.hasTotal ? 'total' : 'chain',
    clues: knowledge.clues().map(({ cell }) => cell),
    safe: studied.safe.map((index) => knowledge.cellOf(index)),
    mined: news.slice(studied.safe.length).map((index) => knowledge.cellOf(index)),
  };

  const indices = (cells: number[]): number[] => cells.map((cell) => knowledge.indexOf(cell));
  const clues = indices(proof.clues);
  const safe = indices(proof.safe);
  if (wrong.length > 0)
    return {
      kind: 'wrong-flag',
      clues,
      safe: [safe.find((index) => flags.has(index))!],
      mined: [],
    };
  // A short proof can decide a flagged tile that an inexact analysis could not.
  const unflagged = (tiles: number[]): number[] => tiles.filter((index) => !flags.has(index));
  return { kind: proof.kind, clues, safe: unflagged(safe), mined: unflagged(indices(proof.mined)) };
}

function guess(
  position: PartialPosition,
  studied: Study,
  flags: Set<number>,
  budget: Budget,
): Hint {
  const none = { clues: [], safe: [], mined: [] };
  const { exact, probabilities } = studied;
  if (!studied.survey)
    return { kind: probabilities.some(Number.isNaN) ? 'needs-total' : 'done', ...none };
  const best = chooseGuess(studied, budget);
  if (!best) return { kind: 'done', ...none };

  const asSafe = (risk: number, index: number): boolean =>
    position.tiles[index] === -1 && !flags.has(index) && risk <= probabilities[best.index]! + 1e-9;
  const other = flags.has(best.index) ? probabilities.findIndex(asSafe) : -1;
  const index = other === -1 ? best.index : other;
  return {
    kind: 'guess',
    ...none,
    index,
    risk: probabilities[index]!,
    exact,
    unavoidable: best.unavoidable && index === best.index,
    flagged: flags.has(index),
  };
}
