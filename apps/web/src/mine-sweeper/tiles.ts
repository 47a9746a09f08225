// How a tile is shown and named.
import type { Session } from '@tilegames/engine';
import { exposedTile, type ExposedTile, type Minesweeper } from '@tilegames/engine/mines';
import { icon } from '../game/icons.ts';
import type { MineSweeperElement } from './element.ts';
import { TILE_ICONS } from './icons.ts';

export function shownTile({ game, status }: Session<Minesweeper>, index: number): ExposedTile {
  return status === 'playing' ? game.tile(index) : exposedTile(game, index);
}

/** What a screen reader calls a tile. */
export function labelOf(
  element: MineSweeperElement,
  session: Session<Minesweeper>,
  index: number,
): string {
  const { cols, rules } = session.game.setup;
  const first = rules === 'assignment' ? 0 : 1;
  const tile = shownTile(session, index);
  return element.text('tile', {
    content:
      typeof tile === 'number' ? tile : element.text(tile === 'wrong-flag' ? 'wrongFlag' : tile),
    row: Math.floor(index / cols) + first,
    col: (index % cols) + first,
  });
}

export function paintTile(
  element: MineSweeperElement,
  session: Session<Minesweeper>,
  index: number,
): void {
  const tile = shownTile(session, index);
  const path = TILE_ICONS[tile];
  const label = labelOf(element, session, index);
  if (typeof tile === 'number')
    element.grid!.paint(index, `revealed count-${tile}`, label, tile || '');
  else element.grid!.paint(index, tile, label, path && icon(path));
}
