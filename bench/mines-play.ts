import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LEVELS, Minesweeper } from '@tilegames/engine/mines';
import * as current from '@tilegames/engine/mines/solver';
import { baseline, profile } from './measure.ts';
import type { Figure } from './report.ts';

type Solver = Pick<typeof current, 'analyze' | 'bestMove'>;

/** The guessing is tuned on seeds below this one. */
const FIRST_SEED = 1_000_000;
const GAMES = 20_000;
const HINTED_GAMES = 1000;
const PAIRED_GAMES = 100_000;
/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Plays a hard game as `mines autoplay` does, and says whether it is won. */
function wins(
  { analyze, bestMove }: Solver,
  seed: number,
  visit?: (position: current.Position, analysis: current.Analysis) => void,
): boolean {
  const { cols } = LEVELS.hard;
  const game = new Minesweeper({ ...LEVELS.hard, firstClick: 'safe', seed });
  game.reveal(0, 0);
  while (game.status === 'playing') {
    const position = game.position();
    const analysis = analyze(position);
    visit?.(position, analysis);
    for (const index of analysis.safe.length > 0 ? analysis.safe : [bestMove(position).index])
      game.reveal(Math.floor(index / cols), index % cols);
  }
  return game.status === 'won';
}

function* hints(): Iterable<Figure> {
  const times = { guess: [] as number[], deduction: [] as number[] };
  for (let n = 0; n < HINTED_GAMES; n++) {
    wins(current, FIRST_SEED + n, (position, { mined }) => {
      const before = process.cpuUsage();
      const { kind } = current.explainHint(position, { flags: mined });
      const { user, system } = process.cpuUsage(before);
      times[kind === 'guess' ? kind : 'deduction'].push((user + system) / 1000);
    });
  }
  for (const [kind, all] of Object.entries(times)) {
    const work = `A hint that is a ${kind}, 99th percentile of ${all.length.toLocaleString('en')}`;
    const value = all.sort((a, b) => a - b)[Math.floor(0.99 * all.length)]!;
    yield { work, value, unit: 'CPU ms', atMost: 100 };
  }
}

export function* minesAutoplay(): Iterable<Figure> {
  const args = `mines autoplay --level hard --first-click safe --seed ${FIRST_SEED} --games ${GAMES} --json`;
  const { stdout, cpuSeconds } = profile('tilegames', args.split(' '));
  const { winRate, interval } = JSON.parse(String(stdout)) as {
    winRate: number;
    interval: number[];
  };
  const range = interval.map((end) => (100 * end).toFixed(1)).join(' to ');
  yield {
    work: `Hard games won, of 20,000 (95% interval ${range})`,
    value: 100 * winRate,
    unit: '%',
    atLeast: 40.3,
  };
  yield { work: '  games a CPU second', value: GAMES / cpuSeconds, unit: 'games', atLeast: 40 };
  yield* hints();
}

/** The solver against that of another checkout, on the same boards. */
export async function* minesPaired(): AsyncIterable<Figure> {
  const checkout = baseline();
  if (!checkout) return;
  const entry = join(checkout, 'packages/engine/dist/mines/solver/index.js');
  const other = (await import(pathToFileURL(entry).href)) as Solver;

  const [ours, theirs] = [current, other].map((solver) => (seed: number) => wins(solver, seed));
  yield* pairedFigures(PAIRED_GAMES, ours!, theirs!, { name: 'the baseline', atLeast: 0.4 });
}

/** Two players on the same boards, none of which the weights were fitted to. */
export function* pairedFigures(
  games: number,
  weWin: (seed: number) => boolean,
  theyWin: (seed: number) => boolean,
  { name, ...target }: { name: string; atLeast?: number },
): Iterable<Figure> {
  const won = { ours: 0, theirs: 0, byOne: 0 };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const [ours, theirs] = [weWin(seed), theyWin(seed)];
    won.ours += Number(ours);
    won.theirs += Number(theirs);
    won.byOne += Number(ours !== theirs);
  }
  // A board's difference is 1, 0 or -1, so its mean square is the share that only one solver wins.
  const gain = (won.ours - won.theirs) / games;
  const reach = Z * Math.sqrt((won.byOne / games - gain ** 2) / games);
  const range = [gain - reach, gain + reach].map((end) => (100 * end).toFixed(2)).join(' to ');
  yield {
    work: `Hard games won, of ${games.toLocaleString('en')}`,
    value: (100 * won.ours) / games,
    unit: '%',
  };
  yield { work: `  by ${name}`, value: (100 * won.theirs) / games, unit: '%' };
  yield {
    work: `  the gain (paired 95% interval ${range})`,
    value: 100 * gain,
    unit: 'points',
    ...target,
  };
}
