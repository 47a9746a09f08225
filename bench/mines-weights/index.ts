import { pairedFigures } from '../mines-play.ts';
import type { Figure } from '../report.ts';
import { fit, NAMES } from './fit.ts';
import { Game } from './game.ts';
import { lookAhead, WEIGHTS, type Weights } from './solver.ts';

/** Their seeds are far below those of the paired games. */
const FITTED_GAMES = 20_000;
const PAIRED_GAMES = 45_000;

function winsWith(weights: Weights): (seed: number) => boolean {
  return (seed) =>
    new Game(seed).isWon(
      () => (knowledge, now, riskAt, budget) => lookAhead(knowledge, now, riskAt, budget, weights),
    );
}

/** Fits the guessing weights afresh, and plays them against those that the solver has. */
export function* minesWeights(): Iterable<Figure> {
  const fitted = fit(FITTED_GAMES);
  for (const name of NAMES)
    yield { work: `The weight ${name}, now ${WEIGHTS[name]}`, value: fitted[name], unit: '' };
  yield* pairedFigures(PAIRED_GAMES, winsWith(fitted), winsWith(WEIGHTS), {
    name: 'the present weights',
  });
}
