// What a front end says about a hint or the odds, and which tiles it marks. Only the words are left to it.
import { forEachNeighbour } from '../grid.ts';
import type { PartialPosition } from '../vocabulary.ts';
import type { Analysis } from './analysis.ts';
import { isCertain } from './chance.ts';
import type { ExplainedLoss } from './explain.ts';
import type { MoveReview } from './game-review.ts';
import type { Hint } from './hint.ts';
import type { LossReview } from './review.ts';

/** The reason why the tiles in `safe` and `mined` are certain, given the numbers in `clues`. */
interface Deduction extends Pick<Hint, 'clues' | 'safe' | 'mined'> {
  /**
   * - `has-all-mines`: the one clue touches all its mines already, so its other tiles are safe.
   * - `needs-all-tiles`: the one clue has as many tiles left as mines to find.
   * - `shares-all-mines`: every mine of the first clue also touches the second, which needs no more.
   * - `needs-own-tiles`: the first clue needs so many more mines than the second that the tiles
   *   which only it touches are mined.
   * - The others mean what they do in a `Hint`.
   */
  kind:
    | 'has-all-mines'
    | 'needs-all-tiles'
    | 'shares-all-mines'
    | 'needs-own-tiles'
    | 'chain'
    | 'total'
    | 'wrong-flag'
    | 'done'
    | 'needs-total';
}

/** One thing to know about a guess at the tile `index`, whose chance of a mine is `risk`. */
interface GuessFact {
  /**
   * - `no-safe-tile`: it is proven that no tile is certain to be safe.
   * - `too-hard`: no safe tile was found before the budget ran out.
   * - `best-guess`: this guess does most for the chance of winning.
   * - `unavoidable-guess`: no later move can help with this tile, so it is best guessed now.
   * - `flagged`: the tile's flag has to come off first.
   */
  kind: 'no-safe-tile' | 'too-hard' | 'best-guess' | 'unavoidable-guess' | 'flagged';
  index: number;
  risk: number;
  /** If not, `risk` is an estimate. */
  exact: boolean;
}

export type HintFact = Deduction | GuessFact;

/** All that the player should be told about a hint, in order. Each fact makes one sentence. */
export function factsOf(hint: Hint): HintFact[] {
  if (hint.kind === 'guess') {
    const { index, risk, exact, unavoidable, flagged } = hint;
    const kinds: GuessFact['kind'][] = [
      exact ? 'no-safe-tile' : 'too-hard',
      unavoidable ? 'unavoidable-guess' : 'best-guess',
    ];
    if (flagged) kinds.push('flagged');
    return kinds.map((kind) => ({ kind, index, risk, exact }));
  }
  const { kind, safe, mined } = hint;
  if (kind === 'single')
    return [{ ...hint, kind: safe.length > 0 ? 'has-all-mines' : 'needs-all-tiles' }];
  if (kind === 'pair')
    return [{ ...hint, kind: mined.length > 0 ? 'needs-own-tiles' : 'shares-all-mines' }];
  return [{ ...hint, kind }];
}

/** Why a tile is marked: it is certain to be safe or mined, it is the guess, or it is a clue. */
export type Role = 'safe' | 'mined' | 'guess' | 'clue';

/**
 * The tiles to mark for a hint, a loss or a move of a review, by index. The first is the one to put
 * the cursor on. After a loss, only the nearest tile that was safe is marked, with the proof if any.
 */
export function rolesOf(advice: Hint | LossReview | ExplainedLoss | MoveReview): Map<number, Role> {
  const roles = new Map<number, Role>();
  const mark = (tiles: readonly number[], role: Role): void => {
    for (const index of tiles) roles.set(index, role);
  };
  if ('verdict' in advice) {
    const { verdict, tiles, safeTile } = advice;
    const isMine = verdict === 'certain-mine' && tiles.length === 1;
    mark(tiles, verdict === 'certain' ? 'safe' : isMine ? 'mined' : 'guess');
    if (safeTile !== undefined) mark([safeTile], 'safe');
  } else if ('mined' in advice) {
    mark(advice.safe, 'safe');
    mark(advice.mined, 'mined');
    if (advice.kind === 'guess') mark([advice.index], 'guess');
  } else {
    mark(advice.safe.slice(0, 1), 'safe');
  }
  if ('clues' in advice) mark(advice.clues, 'clue');
  return roles;
}

export interface ShownOdds {
  /** The tiles that get a label, with their chances: those beside a number, and the certain ones. */
  readonly labels: ReadonlyMap<number, number>;
  /** The other concealed tiles, if there are any. No number tells them apart, so they share a chance. */
  readonly rest: { readonly count: number; readonly risk: number } | undefined;
}

/** Which chances are worth showing on the board, and the one figure that stands for all the others. */
export function shownOdds(position: PartialPosition, { probabilities }: Analysis): ShownOdds {
  const { tiles } = position;
  const besideNumber = new Uint8Array(tiles.length);
  for (let index = 0; index < tiles.length; index++)
    if (tiles[index] !== -1) forEachNeighbour(position, index, (tile) => (besideNumber[tile] = 1));

  const labels = new Map<number, number>();
  const rest = { count: 0, risk: 0 };
  probabilities.forEach((risk, index) => {
    if (tiles[index] !== -1 || Number.isNaN(risk)) return;
    if (besideNumber[index] || isCertain(risk)) labels.set(index, risk);
    else Object.assign(rest, { count: rest.count + 1, risk });
  });
  return { labels, rest: rest.count > 0 ? rest : undefined };
}
