// Boards to solve, and a judge of solutions, that share no code with the engine.
import fc from 'fast-check';

export const solved = (size) => Array.from({ length: size ** 2 }, (_, n) => (n + 1) % size ** 2);

/** The tiles beside the blank. */
export function movable(tiles) {
  const [size, blank] = [Math.sqrt(tiles.length), tiles.indexOf(0)];
  const steps = (at) =>
    Math.abs((at % size) - (blank % size)) +
    Math.abs(Math.floor(at / size) - Math.floor(blank / size));
  return tiles.filter((_, at) => steps(at) === 1);
}

export const slide = (tiles, tile) => tiles.map((other) => (other === tile ? 0 : other || tile));

export function wins(tiles, moves) {
  for (const tile of moves) {
    if (!movable(tiles).includes(tile)) return false;
    tiles = slide(tiles, tile);
  }
  return tiles.join() === solved(Math.sqrt(tiles.length)).join();
}

/** A solved board after this many slides, none of which undoes the one before. */
export const disturbed = (sizes, slides) =>
  fc
    .tuple(sizes, fc.array(fc.nat(11), { minLength: slides, maxLength: slides }))
    .map(([size, picks]) => {
      let [tiles, last] = [solved(size), 0];
      for (const pick of picks) {
        const choices = movable(tiles).filter((tile) => tile !== last);
        last = choices[pick % choices.length];
        tiles = slide(tiles, last);
      }
      return tiles;
    });
