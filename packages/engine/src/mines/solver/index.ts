export type { Position } from '../vocabulary.ts';
export { analyze, type Analysis } from './analysis.ts';
export { bestMove, type BestMove } from './best-move.ts';
export type { SolverOptions } from './budget.ts';
export { findFairStart, type FairStart } from './fair-start.ts';
export { flagsOf, positionBeforeLoss } from './from-game.ts';
export { hint, type Hint, type HintOptions } from './hint.ts';
export { placeMinesNoGuess } from './no-guess.ts';
export { reviewLoss, type LossReview } from './review.ts';
