// What a move on a number does to its neighbours. It goes by what the player sees, and not by the mines.
import { forEachNeighbour, type Grid } from './grid.ts';
import type { MinesRuleSet } from './rules.ts';
import type { ExposedTile } from './vocabulary.ts';

/** A `Minesweeper` or a `SeenBoard`. */
interface Tiles {
  readonly setup: Grid;
  readonly ruleSet: MinesRuleSet;
  tile(index: number): ExposedTile;
}

function around(board: Tiles, index: number, ...kinds: ExposedTile[]): number[] {
  const found: number[] = [];
  forEachNeighbour(board.setup, index, (neighbour) => {
    if (kinds.includes(board.tile(neighbour))) found.push(neighbour);
  });
  return found;
}

export function flagsAround(board: Tiles, index: number): number {
  return around(board, index, 'flag').length;
}

export function chordTargets(board: Tiles, index: number): number[] {
  const { chords, questionsProtect } = board.ruleSet;
  const kinds: ExposedTile[] = questionsProtect ? ['concealed'] : ['concealed', 'question'];
  return chords ? around(board, index, ...kinds) : [];
}

/** If the number at `index` needs a mine on every tile that it has left, those that have no flag yet. */
export function flagTargets(board: Tiles, index: number): number[] {
  const targets = around(board, index, 'concealed', 'question');
  return targets.length + flagsAround(board, index) === board.tile(index) ? targets : [];
}
