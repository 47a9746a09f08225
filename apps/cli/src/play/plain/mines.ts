import { plural } from '@tilegames/console/text';
import type { Action, ExposedTile } from '@tilegames/engine/mines';
import { wholePercent } from '@tilegames/engine/mines/solver';
import { odds } from '../../mines-solver/sentences.ts';
import type { MinesPlay } from '../mines.ts';
import type { Command, PlainGame } from './commands.ts';

const SIGNS: Readonly<Partial<Record<ExposedTile, string>>> = {
  0: '.',
  concealed: '#',
  flag: '!',
  question: '?',
  mine: '*',
  exploded: '@',
  'wrong-flag': 'x',
};

export function plainMines(play: MinesPlay): PlainGame {
  const { first } = play.labels;
  const onTile = (words: readonly [Action, ...string[]], help: string): Command => ({
    words,
    takes: ['ROW', 'COL'],
    help,
    run: (row, col) => play.move({ action: words[0], row: row - first, col: col - first }),
  });
  return {
    intro: 'Type ROW COL to reveal a tile, flag ROW COL to flag one, or help.',
    legend:
      'Signs: # concealed, . no mine around, ! flag, ? question, * mine, @ exploded, x wrong flag.',
    commands: [
      onTile(['reveal', ''], 'reveal a tile'),
      onTile(['flag', 'f'], 'put a flag on a tile, or take it off'),
      onTile(['question', '?'], 'put a question mark on a tile, or take it off'),
      onTile(['chord', 'c'], 'reveal around a number that has all its flags'),
      {
        words: ['odds'],
        help: "show or hide each tile's chance of a mine",
        run: () => play.toggleOdds(),
      },
    ],
    board: () => drawGrid(play, (index) => signOf(play, index)) + oddsOfRest(play),
  };
}

function signOf(play: MinesPlay, index: number): string {
  const chance = play.oddsAt(index);
  if (chance === undefined) return SIGNS[play.tile(index)] ?? String(play.tile(index));
  return chance === 1
    ? '*'
    : `${wholePercent(chance)}${play.odds?.exact || chance === 0 ? '%' : '~'}`;
}

function oddsOfRest(play: MinesPlay): string {
  if (!play.odds?.rest) return '';
  const { rest, exact } = play.odds;
  return `Away from the numbers (${plural(rest.count, 'tile')}), the chance of a mine is ${odds(rest.risk, exact)}.\n`;
}

/** The column labels, then each row after its own label, all lined up. */
function drawGrid(play: MinesPlay, show: (index: number) => string): string {
  const { rows, cols } = play.game.setup;
  const { first } = play.labels;
  const across = (text: (col: number) => string): string[] =>
    Array.from({ length: cols }, (_, col) => text(col));
  const lines = [
    ['', ...across((col) => String(col + first))],
    ...Array.from({ length: rows }, (_, line) => {
      const row = play.labels.rowAt(line);
      return [String(row + first), ...across((col) => show(row * cols + col))];
    }),
  ];
  const width = Math.max(...lines.flatMap((line) => line.slice(1).map(({ length }) => length)));
  const margin = String(rows - 1 + first).length;
  return lines
    .map(
      ([label = '', ...cells]) =>
        `${label.padStart(margin)} ${cells.map((cell) => cell.padStart(width + 1)).join('')}\n`,
    )
    .join('');
}
