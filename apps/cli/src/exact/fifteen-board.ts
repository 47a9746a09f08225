import type { Fifteen } from '@tilegames/engine/fifteen';

/** The board a row to a line, with `separator` between its tiles. */
export function formatRows(
  game: Fifteen,
  separator: string,
  show: (tile: number) => string,
): string {
  const { size } = game.setup;
  return game.tiles
    .map((tile, index) => show(tile) + ((index + 1) % size ? separator : '\n'))
    .join('');
}

/** Tiles right-aligned to the widest, and `_` for the blank. */
export function drawFifteen(game: Fifteen): string {
  const width = String(game.setup.size ** 2 - 1).length;
  return formatRows(game, ' ', (tile) => String(tile || '_').padStart(width));
}
