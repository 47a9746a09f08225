import { TileGamesError } from '../../error.ts';
import { Playback } from '../../playback.ts';
import { MINES } from '../kind.ts';
import type { Minesweeper } from '../minesweeper.ts';
import type { MinesMove, Position } from '../vocabulary.ts';
import { study } from './analysis.ts';
import { Budget, POSITION_STEPS, type SolverOptions } from './budget.ts';
import { uncertain } from './chance.ts';
import { judge, type LossReview } from './review.ts';

/**
 * - `certain`: all that the move revealed could be proven safe, or was a first click that is promised so.
 * - `forced-guess`: no tile could be proven safe.
 * - `needless-guess`: it was a guess, and some tile could be proven safe.
 * - `certain-mine`: it could be proven to hit a mine.
 * - `unknown`: no safe tile was found before the budget ran out.
 */
export type Verdict = 'certain' | 'forced-guess' | 'needless-guess' | 'certain-mine' | 'unknown';

/** One reveal or chord, judged by what the player could see before it. */
export interface MoveReview {
  /** How many moves came before it, so `seek(at)` shows the board that the player faced. */
  readonly at: number;
  readonly verdict: Verdict;
  /** The tile that was clicked, or those that the chord revealed. A flood is not included. */
  readonly tiles: readonly number[];
  /** The chance that any of them was a mine. */
  readonly risk: number;
  /** If not, the risk is an estimate. */
  readonly exact: boolean;
  /** For a move that was not certain, the nearest tile that could be proven safe, if any could. */
  readonly safeTile?: number | undefined;
}

export interface GameReview {
  readonly moves: readonly MoveReview[];
  /** How many of them got each verdict. */
  readonly counts: Readonly<Record<Verdict, number>>;
  /** The chance of getting through all of them. */
  readonly chance: number;
  /** If not, that chance is an estimate. */
  readonly exact: boolean;
}

type Judgement = Omit<MoveReview, 'at' | 'tiles'>;

const CERTAIN: Judgement = { verdict: 'certain', risk: 0, exact: true };
const VERDICTS: Readonly<Record<LossReview['kind'], Verdict>> = {
  'certain-mine': 'certain-mine',
  'safe-tile': 'needless-guess',
  'forced-guess': 'forced-guess',
  unknown: 'unknown',
};

/** A move may use this much of the budget that is left. At first, that is as much as a hint gets. */
const SHARE = 0.25;

/**
 * Judges every reveal and chord in the record of a game. The record and the review are both plain
 * data, so a worker can run this. The budget is for the whole game. Throws as `Session.open` does.
 */
export function reviewGame(record: unknown, options: SolverOptions = {}): GameReview {
  const budget = Budget.of(options, POSITION_STEPS / SHARE);
  const playback = new Playback(MINES, record);
  const { game } = playback;
  const played = [...game.moves];
  // What has been proven safe stays so, which spares most moves an analysis.
  const proven = new Set<number>(promisedTile(game));
  const moves: MoveReview[] = [];
  played.forEach((move, at) => {
    playback.seek(at);
    const tiles = tilesOf(game, move);
    if (tiles.length === 0) return;
    const judgement = tiles.every((tile) => proven.has(tile))
      ? CERTAIN
      : judgeMove(game.position(), tiles, proven, budget.share(SHARE));
    moves.push({ at, tiles, ...judgement });
  });

  const counts = {
    certain: 0,
    'forced-guess': 0,
    'needless-guess': 0,
    'certain-mine': 0,
    unknown: 0,
  };
  for (const { verdict } of moves) counts[verdict]++;
  const chance = moves.reduce((product, { risk }) => product * (1 - risk), 1);
  const isOpen = counts.certain < moves.length && counts['certain-mine'] === 0;
  return {
    moves,
    counts,
    chance: isOpen ? uncertain(chance) : chance,
    exact: moves.every(({ exact }) => exact),
  };
}

function tilesOf(game: Minesweeper, { action, row, col }: MinesMove): number[] {
  const index = game.indexOf(row, col)!;
  if (action === 'chord') return game.chordTargets(index);
  return action === 'reveal' ? [index] : [];
}

/** The first click of a game that has been played, if it could not have been a mine. */
function promisedTile(game: Minesweeper): number[] {
  const { layout, setup, moves } = game;
  const first = moves.find(({ action }) => action === 'reveal');
  if (!first || !layout || layout.given || setup.opened !== undefined) return [];
  const index = game.indexOf(first.row, first.col)!;
  // After a restart, the promise holds only for the tile that was clicked the first time.
  const holds = (layout.opening ?? index) === index && layout.tile(index) !== 'mine';
  return setup.firstClick !== 'any' && holds ? [index] : [];
}

/** Adds to `proven` every tile that it finds to be safe. */
function judgeMove(
  position: Position,
  tiles: readonly number[],
  proven: Set<number>,
  budget: Budget,
): Judgement {
  const studied = study(position, budget);
  for (const tile of studied.safe) proven.add(tile);
  const { probabilities } = studied;
  const doubtful = tiles
    .filter((tile) => !proven.has(tile))
    .sort((a, b) => probabilities[b]! - probabilities[a]!);
  if (doubtful.length === 0) return CERTAIN;

  const { kind, safe, ...first } = judge(position, studied, doubtful[0]!);
  let { risk, exact } = first;
  // The tiles of a chord depend on each other: each is weighed supposing that those before are safe.
  for (let n = 1; n < doubtful.length && risk < 1; n++) {
    const next = riskAfter(position, doubtful.slice(0, n), doubtful[n]!, budget);
    risk = next.risk === 1 ? 1 : uncertain(1 - (1 - risk) * (1 - next.risk));
    exact &&= next.exact;
  }
  return {
    verdict: risk === 1 ? 'certain-mine' : VERDICTS[kind],
    risk,
    exact: exact || risk === 1,
    safeTile: safe[0],
  };
}

function riskAfter(
  position: Position,
  supposedSafe: readonly number[],
  tile: number,
  budget: Budget,
): Pick<Judgement, 'risk' | 'exact'> {
  try {
    const { probabilities, exact } = study(position, budget, supposedSafe);
    return { risk: probabilities[tile]!, exact };
  } catch (error) {
    // An estimate can miss that they cannot all be safe, which then shows as a contradiction.
    if (error instanceof TileGamesError) return { risk: 1, exact: true };
    throw error;
  }
}
