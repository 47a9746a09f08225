// The cases that go through the whole of a rule's space, where a stored transcript shows one example.
import type { RuleName } from '@tilegames/conformance';
import type { Listed } from '../reference.ts';
import { draw, LINUX, tileOf } from './placement.ts';

type Move = readonly string[];

const [REVEAL, QUESTION, MARK, REMOVE] = ['0', '1', '2', '0'];

/** The tiles of a board as they are typed: its mines, and the others. */
function tilesOf(args: readonly string[]): { mines: string[]; safe: string[] } {
  const [rows = 0, cols = 0] = args.map(Number);
  const mines = draw(args, LINUX).mines.map((mine) => tileOf(mine).join(' '));
  const all = Array.from({ length: rows * cols }, (_, n) => `${Math.floor(n / cols)} ${n % cols}`);
  return { mines, safe: all.filter((tile) => !mines.includes(tile)) };
}

export function listedCases(): Listed[] {
  return [...retries(), ...edges(), ...badChoices(), ...badPairs(), ...nearWins()];
}

function retries(): Listed[] {
  return ['3 3 8 1', '2 5 9 3'].map((args, n) => ({
    name: `placement-retry-again-${n + 1}`,
    rule: 'placement-retry',
    title: 'A mine is drawn again for as long as it hits another',
    args: args.split(' '),
    moves: [],
  }));
}

/** Each corner is on the board, and the tiles beyond it in either direction are not. */
function edges(): Listed[] {
  return [
    [1, 4],
    [4, 1],
    [3, 7],
    [7, 3],
    [10, 10],
  ].map(([rows = 0, cols = 0]) => {
    const ends = (count: number): number[][] => [
      [0, -1],
      [count - 1, count],
    ];
    const moves = ends(rows).flatMap(([row, pastRow]) =>
      ends(cols).flatMap(([col, pastCol]): Move[] => [
        [`${pastRow!} ${col!}`],
        [`${row!} ${pastCol!}`],
        [`${pastRow!} ${pastCol!}`],
        [`${row!} ${col!}`, '3'],
      ]),
    );
    const args = [rows, cols, 1, 3].map(String);
    const title = 'The board ends at each of its edges';
    return { name: `off-board-${rows}-by-${cols}`, rule: 'off-board', title, args, moves };
  });
}

/** No tile of this board is a 0, so each move changes one tile. */
const DENSE = ['3', '4', '6', '2'];

function badChoices(): Listed[] {
  const { mines, safe } = tilesOf(DENSE);
  return Object.entries({ negative: ['-1', '-2'], large: ['4', '10'], cancel: ['3', '1'] }).map(
    ([kind, [choice = '', other = '']]) => ({
      name: `cancel-${kind}-on-each-tile`,
      rule: 'cancel',
      title: 'A choice that is no action does nothing, on a mine or not, marked or not',
      args: DENSE,
      moves: [mines[1]!, safe[0]!].flatMap((tile): Move[] => [
        [tile, choice],
        ...[MARK, QUESTION].flatMap((mark) => [
          [tile, mark],
          [tile, choice],
          [tile, other],
          [tile, REMOVE],
        ]),
      ]),
    }),
  );
}

/** Each kind of input that comes to nothing, after each other kind, and then a move on another tile. */
function badPairs(): Listed[] {
  const { mines, safe } = tilesOf(DENSE);
  const [revealed = '', marked = '', moved = ''] = safe;
  const kinds: [RuleName, Move[]][] = [
    ['off-board', [['3 0'], ['0 -1']]],
    ['already-revealed', [[revealed]]],
    [
      'cancel',
      [
        [mines[1]!, '3'],
        [mines[2]!, '7'],
        [marked, '5'],
      ],
    ],
  ];
  return kinds.flatMap(([first, firsts]) =>
    kinds.map(([rule, seconds]) => {
      const pairs = firsts.flatMap((a) => seconds.map((b) => [a, b]));
      const rules = [first, rule];
      const moves: Move[] = [
        ...(rules.includes('already-revealed') ? [[revealed, REVEAL]] : []),
        ...(rules.includes('cancel') ? [[marked, MARK]] : []),
        ...pairs.flatMap((pair, n) => [...pair, [moved, n % 2 ? REMOVE : QUESTION]]),
      ];
      const title = 'Two turns in a row that come to nothing leave no trace';
      return { name: `${rule}-after-${first}`, rule, title, args: DENSE, moves };
    }),
  );
}

/** A board that is finished but for one tile is not won: any mine, or the safe tile in any corner. */
function nearWins(): Listed[] {
  const title = 'One unfinished tile is enough to keep the game going';
  const corners = ['0 0', '0 3', '2 0', '2 3'];
  return corners
    .map((corner, n) => {
      let seed = 1;
      const argsOf = (): string[] => ['3', '4', '11', String(seed)];
      while (tilesOf(argsOf()).safe[0] !== corner) seed++;
      const { mines } = tilesOf(argsOf());
      const marks = mines.map((mine) => [mine, MARK]);
      // Each mine in turn loses its mark before the one before it gets its own back.
      const eachMine = mines.slice(1).flatMap((mine, at) => [
        [mine, REMOVE],
        [mines[at]!, MARK],
      ]);
      const safeLast = {
        name: `win-not-before-${corner.replace(' ', '-')}`,
        moves: [...marks, [corner, REVEAL]],
      };
      const mineLast = {
        name: 'win-not-before-each-mine',
        moves: [[corner, REVEAL], ...marks.slice(1), ...eachMine, marks.at(-1)!],
      };
      return (n ? [safeLast] : [safeLast, mineLast]).map((each): Listed => ({
        ...each,
        rule: 'win',
        title,
        args: argsOf(),
      }));
    })
    .flat();
}
