// Random games of Minesweeper.
import { Minesweeper, type GeneratorName, type Layout } from '@tilegames/engine/mines';
import type { Playthrough } from '@tilegames/grader';
import type { Dice, Player } from '../reference.ts';
import { gameOn } from './typing.ts';
import { readPlaced } from './wrong-mines.ts';

const MAX_SIDE = 10;
/** The numbers on the menus. 0 is also what removes a mark or a question mark. */
const CHOICES = { reveal: '0', question: '1', flag: '2', cancel: '3' } as const;

export function randomGame(dice: Dice, generator: GeneratorName): Playthrough {
  const [rows, cols] = [1 + dice(MAX_SIDE), 2 + dice(MAX_SIDE - 1)];
  const mineCount = 1 + dice(Math.ceil((rows * cols) / 5));
  const seed = dice(1_000_000);
  const { layout } = new Minesweeper({
    rows,
    cols,
    mineCount,
    seed,
    generator,
    rules: 'assignment',
  });
  return { args: [rows, cols, mineCount, seed].map(String), moves: randomMoves(dice, layout!) };
}

/** A game that strays at first, then heads for a win, and sometimes treads on a mine. */
export function randomMoves(dice: Dice, layout: Layout): string[][] {
  const { rows, cols } = layout;
  const game = gameOn(layout);
  const tiles = Array.from({ length: rows * cols }, (_, index) => index);
  const isMine = (index: number): boolean => layout.tile(index) === 'mine';
  const moves: string[][] = [];

  /** On a tile with a mark or a question mark, any action removes that instead. */
  const act = (index: number, action: keyof typeof CHOICES): void => {
    const [row, col, tile] = [Math.floor(index / cols), index % cols, game.tile(index)];
    const removal = (tile === 'flag' || tile === 'question') && action !== 'cancel' ? tile : null;
    const choice = typeof tile === 'number' ? [] : [removal ? '0' : CHOICES[action]];
    moves.push([`${row} ${col}`, ...choice]);
    if (typeof tile === 'number' || action === 'cancel') return;
    game.play({ action: removal ?? action, row, col });
  };

  for (let strays = 4 + dice(16); strays > 0 && game.status === 'playing'; strays--) {
    const [index, roll] = [dice(tiles.length), dice(10)];
    const marked = tiles.filter((tile) => ['flag', 'question'].includes(String(game.tile(tile))));
    if (roll < 1) moves.push([dice(2) ? `${dice(2) ? rows : -1} 0` : `0 ${dice(2) ? cols : -1}`]);
    else if (roll < 2) act(index, 'cancel');
    else if (roll < 4) act(marked[dice(marked.length || 1)] ?? index, 'flag');
    else if (roll < 8 || isMine(index)) act(index, dice(2) ? 'flag' : 'question');
    else act(index, 'reveal');
  }
  const careless = dice(2) === 0;
  while (game.status === 'playing') {
    const open = tiles.filter((index) =>
      isMine(index) ? game.tile(index) !== 'flag' : typeof game.tile(index) !== 'number',
    );
    const index = open[dice(open.length)]!;
    act(index, isMine(index) && !(careless && dice(3) === 0) ? 'flag' : 'reveal');
  }
  return moves;
}

/** After the moves, it answers 0 at the first mine, which uncovers it at the second try at most. */
export function player({ moves }: Playthrough): Player {
  let mine: string | undefined;
  let turn = -1;
  return (printed) => {
    mine ??= readPlaced(printed)[0]?.replace(',', '');
    if (!printed.endsWith('Action: ')) return moves[++turn]?.[0] ?? mine;
    return turn < moves.length ? (moves[turn]![1] ?? CHOICES.cancel) : CHOICES.reveal;
  };
}
