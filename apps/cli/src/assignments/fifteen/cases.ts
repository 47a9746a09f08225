// The cases that go through the whole of a rule's space, where a stored transcript shows one example.
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import type { Listed } from '../reference.ts';

/**
 * Shortest ways through boards that are wrong in one small place. Between them they have one pair of
 * neighbours out of order at each place, two whole columns wrong, and the blank early in a row that is in order.
 */
const NEAR_WINS = [
  '36741258412362358413273256684586785467854678532435876342',
  '3478571271864328643645148228478264287253466435435124351356',
  '345875821856438564362742588175186123125431268543126431235846321564',
];

export function listedCases(): Listed[] {
  const sizes = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, n) => MIN_SIZE + n);
  return [
    ...sizes.flatMap((size) => [alongEdges(size, 'left'), alongEdges(size, 'right')]),
    badPairs(),
    ...NEAR_WINS.map((tiles, n): Listed => ({
      name: `win-not-quite-${n + 1}`,
      rule: 'fifteen-win',
      title: 'A board that is wrong in one small place is not won',
      args: ['3'],
      moves: Array.from(tiles, (tile) => [tile]),
    })),
  ];
}

/** Programs keep their blank as one of the first three. */
const noTiles = (size: number): number[] => [99, -1, size * size, 1000];

/**
 * The blank goes along one side to the top, and at each corner, the tiles round the edge are tried.
 * The first move is a number that is no tile, of each kind on odd and on even sizes.
 */
function alongEdges(size: number, side: 'left' | 'right'): Listed {
  const game = new Fifteen({ size, rules: 'assignment' });
  const kind = (2 * Math.floor((size - MIN_SIZE) / 2) + Number(side === 'right')) % 4;
  const typed = [noTiles(size)[kind]!];
  /** Types the tile so many places after the blank, with the last place followed by the first. */
  const type = (offset: number): void => {
    const { tiles } = game;
    typed.push(tiles.at((tiles.indexOf(0) + offset) % tiles.length)!);
    game.play(typed.at(-1)!);
  };
  const outwards = side === 'left' ? -1 : 1;
  for (let col = 1; side === 'left' && col < size; col++) type(-1);
  type(size);
  for (let row = 0; row < size; row++) {
    if (row > 0) type(-size);
    if (row < 2 || row >= size - 2) type(outwards);
  }
  type(-size);
  type(-outwards * (size - 1));
  return {
    name: `illegal-${side}-edge-${size}`,
    rule: 'fifteen-illegal',
    title: 'No tile slides round an edge',
    args: [String(size)],
    moves: typed.map((tile) => [String(tile)]),
  };
}

/** Each kind of illegal move after each other kind. 15 is a tile, and far from the blank. */
function badPairs(): Listed {
  const kinds = [...noTiles(4).slice(0, 3), 15];
  const pairs = kinds.flatMap((first, n) =>
    kinds.slice(n + 1).flatMap((second) => [first, second, first]),
  );
  return {
    name: 'illegal-after-illegal',
    rule: 'fifteen-illegal',
    title: 'Illegal moves in a row leave no trace',
    args: ['4'],
    moves: [2, ...pairs, 2].map((tile) => [String(tile)]),
  };
}
