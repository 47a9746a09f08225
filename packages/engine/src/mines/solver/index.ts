export type { PartialPosition, Position } from '../vocabulary.ts';
export { analyze, type Analysis } from './analysis.ts';
export { bestMove, type BestMove } from './best-move.ts';
export type { SolverOptions } from './budget.ts';
export { wholePercent } from './chance.ts';
export {
  examine,
  explainHint,
  explainLoss,
  type Examination,
  type ExplainedHint,
  type ExplainedLoss,
} from './explain.ts';
export { factsOf, rolesOf, shownOdds, type HintFact, type Role, type ShownOdds } from './facts.ts';
export { findFairStart, type FairStart } from './fair-start.ts';
export { reviewGame, type GameReview, type MoveReview, type Verdict } from './game-review.ts';
export { hint, type Hint, type HintOptions } from './hint.ts';
export { placeMinesNoGuess } from './no-guess.ts';
export { flagsOf, positionBeforeLoss } from './position.ts';
export { reviewLoss, type LossReview } from './review.ts';
