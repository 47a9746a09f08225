import { describeBoard, rowAndCol } from '@tilegames/boards/mines/board';
import { startProgress } from '@tilegames/console/display';
import { plural } from '@tilegames/console/text';
import { Minesweeper, type MinesSetup } from '@tilegames/engine/mines';
import { analyze, bestMove } from '@tilegames/engine/mines/solver';
import { layoutOf, seedOf } from './generate.ts';

export interface AutoplayFlags {
  readonly games: number;
  readonly json?: boolean;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

export function runAutoplay(setup: MinesSetup, { games, json }: AutoplayFlags): void {
  let won = 0;
  let guesses = 0;
  const progress = startProgress('Playing', games);
  try {
    for (let n = 0; n < games; n++) {
      const result = playGame(setup, seedOf(setup, n));
      won += Number(result.won);
      guesses += result.guesses;
      progress.update(n + 1);
    }
  } finally {
    progress.stop();
  }

  const { rows, cols, mineCount, firstClick, seed } = setup;
  const winRate = won / games;
  const interval = wilsonInterval(winRate, games);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const lines = json
    ? [
        JSON.stringify({
          rows,
          cols,
          mineCount,
          firstClick,
          seed,
          games,
          won,
          winRate,
          interval,
          guesses,
        }),
      ]
    : [
        `${describeBoard(setup, mineCount)}, first click ${firstClick}, from seed ${seed!}`,
        `Won ${won.toLocaleString('en')} of ${plural(games, 'game')}: ${percent(winRate)} (95% interval ${interval.map(percent).join(' to ')})`,
        `Guesses after the first click: ${(guesses / games).toFixed(2)} a game`,
      ];
  process.stdout.write(`${lines.join('\n')}\n`);
}

function playGame(setup: MinesSetup, seed: number): { won: boolean; guesses: number } {
  const start = firstClickOf(setup);
  const game = new Minesweeper(setup, layoutOf(setup, seed, start));
  let guesses = 0;
  game.reveal(...rowAndCol(setup, start));
  while (game.status === 'playing') {
    const position = game.position();
    const { safe } = analyze(position);
    if (safe.length === 0) guesses++;
    for (const index of safe.length > 0 ? safe : [bestMove(position).index])
      game.reveal(...rowAndCol(setup, index));
  }
  return { won: game.status === 'won', guesses };
}

/** A corner is the likeliest to be a 0. Where a 0 is promised, it opens more a little way in. */
function firstClickOf({ rows, cols, firstClick }: MinesSetup): number {
  if (firstClick === 'any' || firstClick === 'safe') return 0;
  const inset = (side: number): number => Math.min(3, (side - 1) >> 1);
  return inset(rows) * cols + inset(cols);
}

/** Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
function wilsonInterval(rate: number, games: number): [low: number, high: number] {
  const weight = Z ** 2 / games;
  const middle = rate + weight / 2;
  const reach = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4);
  return [
    rate === 0 ? 0 : (middle - reach) / (1 + weight),
    rate === 1 ? 1 : (middle + reach) / (1 + weight),
  ];
}
