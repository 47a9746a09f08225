// The parts of the solver that the fit needs. They are not exported, so that they stay free to change.
/* eslint-disable @typescript-eslint/no-restricted-imports */
export { study } from '../../packages/engine/dist/mines/solver/analysis.js';
export { chooseGuess } from '../../packages/engine/dist/mines/solver/best-move.js';
export { Budget } from '../../packages/engine/dist/mines/solver/budget.js';
export { REVEALED, SAFE } from '../../packages/engine/dist/mines/solver/knowledge.js';
export { candidates, lookAhead } from '../../packages/engine/dist/mines/solver/look-ahead.js';
export { Outlook } from '../../packages/engine/dist/mines/solver/outlook.js';
export { Prospects } from '../../packages/engine/dist/mines/solver/prospects.js';
export { Trial } from '../../packages/engine/dist/mines/solver/trial.js';
export { WEIGHTS, type Weights } from '../../packages/engine/dist/mines/solver/weights.js';
