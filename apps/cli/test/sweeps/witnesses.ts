// Valid inputs that owe nothing to the suites or to their random games: a test program is played at random.
import * as mines from '../grade/students/mine-sweeper.js';
import * as fifteen from '../grade/students/fifteen.js';

function diceOf(seed) {
  let state = seed;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** `answer` is given all that was printed and logged, and how many numbers are read. */
function playWith({ play }, args, answer) {
  let [printed, input] = ['', ''];
  const print = (text) => (printed += text);
  const read = (count) => {
    const numbers = answer(printed, count);
    input += `${numbers.join(' ')}\n`;
    return numbers;
  };
  play({ args, print, log: print, read });
  return { args, input };
}

function minesGame(dice) {
  const [rows, cols] = [1 + dice(dice(2) ? 4 : 10), 2 + dice(dice(2) ? 3 : 9)];
  const count = 1 + dice(dice(4) ? Math.ceil((rows * cols) / 6) : rows * cols - 1);
  let [tile, turns] = [[], 0];
  return playWith(mines, [rows, cols, count, dice(1000)].map(String), (printed, wanted) => {
    if (wanted === 2) {
      turns++;
      return (tile = dice(8) ? [dice(rows), dice(cols)] : [dice(rows + 4) - 2, dice(cols + 4) - 2]);
    }
    if (turns > 60) return [0];
    if (dice(4) === 0) return [dice(8) - 2];
    const isMine = printed.includes(`at ${tile.join(', ')}\n`);
    return [isMine && !printed.endsWith('UnQuestion\n1. Cancel\nAction: ') ? 2 : 0];
  });
}

/** Half of the small games first go to within a move of the win, where a random walk meets near misses. */
function fifteenGame(dice, solution) {
  const size = dice(2) ? 3 : 3 + dice(7);
  const first = size === 3 && dice(2) ? solution.slice(0, -1) : [];
  let left = 10 + dice(50);
  return playWith(fifteen, [String(size)], (printed) => {
    if (first.length > 0) return [first.shift()];
    if (left-- === 0) return [0];
    const rows = printed.match(/^-?\d+\|.*$/gm).slice(-size);
    const tiles = rows.join('|').split('|').map(Number);
    const near = tiles[tiles.indexOf(-1) + [-1, -1, 1, -size, -size, size][dice(6)]];
    return [(dice(5) && near) || dice(size * size + 4) - 2 || 99];
  });
}

/** `solution` wins a Fifteen of 3 by 3. */
export function witnessesFor(suite, count, solution) {
  const dice = diceOf(2024);
  return Array.from({ length: count }, () =>
    suite === 'fifteen' ? fifteenGame(dice, solution) : minesGame(dice),
  );
}
