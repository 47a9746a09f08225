// A hint or a loss with all that it takes to teach from it.
import { Playback } from '../../playback.ts';
import { forEachNeighbour } from '../grid.ts';
import { MINES } from '../kind.ts';
import type { PartialPosition } from '../vocabulary.ts';
import { analysisOf, study, type Analysis, type Study } from './analysis.ts';
import { Budget, type SolverOptions } from './budget.ts';
import type { Clue } from './frontier.ts';
import { checkFlags, hintFrom, premises, type Hint, type HintOptions } from './hint.ts';
import { checkConcealed, flagsOf } from './position.ts';
import { simplestProof } from './proof.ts';
import { judge, type LossReview } from './review.ts';

/** A revealed number, as a hint reasons from it. */
export interface ClueFigures {
  readonly index: number;
  /** The number on the tile. */
  readonly shows: number;
  /** That number less the flags around it that can be proven right. */
  readonly needs: number;
  /** How many concealed tiles it touches, besides those flags. */
  readonly tiles: number;
}

export type ExplainedHint = Hint & {
  /** The figures of each of the `clues`, in the same order. */
  readonly numbers: readonly ClueFigures[];
  /** For a `pair`, the concealed tiles that both clues touch. Otherwise it is empty. */
  readonly shared: readonly number[];
  /** The mine total less the flags that can be proven right, or `NaN` without a total. */
  readonly minesLeft: number;
  /** What to do, in this order. */
  readonly steps: Readonly<Record<'unflag' | 'flag' | 'reveal', readonly number[]>>;
};

/** `hint`, with the numbers behind it and what to do about it. */
export function explainHint(position: PartialPosition, options: HintOptions = {}): ExplainedHint {
  const budget = Budget.of(options);
  return explain(position, study(position, budget), checkFlags(position, options), budget);
}

export interface Examination extends Analysis {
  /** The next step for someone who has been shown the certain mines. */
  readonly hint: ExplainedHint;
  /** The review of revealing the tile `fatal`, if one was given. */
  readonly loss: LossReview | undefined;
}

/** `analyze`, `explainHint` and `reviewLoss` together, for the time and memory of one. */
export function examine(
  position: PartialPosition,
  options: HintOptions & { readonly fatal?: number | undefined } = {},
): Examination {
  const budget = Budget.of(options);
  const studied = study(position, budget);
  const { probabilities, mined } = studied;
  const flags = checkFlags(position, options);
  // The certain mines are news only when nothing else is left.
  if (probabilities.some((chance, index) => chance !== 1 && position.tiles[index] === -1))
    for (const index of mined) flags.add(index);
  const { fatal } = options;
  const loss =
    fatal === undefined ? fatal : judge(position, studied, checkConcealed(fatal, position));
  return { ...analysisOf(studied), hint: explain(position, studied, flags, budget), loss };
}

function explain(
  position: PartialPosition,
  studied: Study,
  flags: Set<number>,
  budget: Budget,
): ExplainedHint {
  const hint = hintFrom(position, studied, flags, budget);
  const knowledge = premises(position, studied, flags);
  const clueAt = (index: number): Clue => knowledge.clueAt(knowledge.cellOf(index));
  const [first = [], second = []] =
    hint.kind === 'pair' ? hint.clues.map((index) => clueAt(index).cells) : [];
  const reveal = hint.kind === 'guess' ? [hint.index] : hint.safe;
  return {
    ...hint,
    numbers: hint.clues.map((index) => {
      const { mines, cells } = clueAt(index);
      return { index, shows: position.tiles[index]!, needs: mines, tiles: cells.length };
    }),
    shared: first.filter((cell) => second.includes(cell)).map((cell) => knowledge.indexOf(cell)),
    minesLeft: knowledge.minesLeft,
    steps: { unflag: reveal.filter((index) => flags.has(index)), flag: hint.mined, reveal },
  };
}

export interface ExplainedLoss extends LossReview {
  /** The mine that was hit. If a chord hit several, it is the likeliest. */
  readonly index: number;
  /**
   * The numbers that proved it to be a mine, or else that proved the first of `safe` to be safe.
   * It is empty for a forced guess, and where the mine total was proof enough.
   */
  readonly clues: readonly number[];
  /** If a chord lost the game, the flags around it that had no mine under them. */
  readonly wrongFlags: readonly number[];
}

/**
 * `reviewLoss` for the record of a game, with its proof and its cause. Gives nothing unless the game
 * ended on a mine. Throws as `Session.open` does.
 */
export function explainLoss(
  record: unknown,
  options: SolverOptions = {},
): ExplainedLoss | undefined {
  const playback = new Playback(MINES, record);
  const { game } = playback;
  const { layout, setup } = game;
  if (game.status !== 'lost') return undefined;
  const { action, row, col } = game.moves.at(-1)!;
  const clicked = game.indexOf(row, col)!;
  const around: number[] = [];
  if (action === 'chord') forEachNeighbour(setup, clicked, (tile) => around.push(tile));
  const hit = [clicked, ...around].filter((tile) => game.tile(tile) === 'exploded');

  playback.seek(playback.length - 1);
  const budget = Budget.of(options);
  const position = game.position();
  const studied = study(position, budget);
  const index = hit.sort((a, b) => studied.probabilities[b]! - studied.probabilities[a]!)[0]!;
  const review = judge(position, studied, index);
  const flags = new Set(flagsOf(game));
  const knowledge = premises(position, studied, flags);
  const goal = review.kind === 'certain-mine' ? index : review.safe[0];
  const proof =
    goal === undefined ? goal : simplestProof(knowledge, [knowledge.cellOf(goal)], budget);
  return {
    ...review,
    index,
    clues: proof?.clues.map((cell) => knowledge.indexOf(cell)) ?? [],
    wrongFlags: around.filter((tile) => flags.has(tile) && layout!.tile(tile) !== 'mine'),
  };
}
