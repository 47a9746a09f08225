import type { Click } from './input.ts';
import type { Size } from './screen.ts';

export type Legend = readonly (readonly [keys: string, action: string])[];

/** Rows and columns as they are drawn, from the top left. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

/** A game's board on the full screen: how its tiles look, and what keys and clicks do to it. */
export interface BoardView {
  readonly legend: Legend;
  readonly rows: number;
  readonly cols: number;
  /** The sizes that a tile can be drawn at, the largest first. */
  readonly tileSizes: readonly Size[];
  /** The label of each row and column, if the board has them. */
  readonly labels?: { row(row: number): number; col(col: number): number };
  /** The tile that scrolling keeps in sight. */
  readonly focus: Place;
  /** What the tiles' colours mean just now, in pieces for a line under the board. */
  readonly scale?: readonly string[] | undefined;
  /** A tile's lines. */
  drawTile(place: Place, size: Size): string[];
  onKey(key: string): void;
  onClick(place: Place, click: Click): void;
  tick?(): void;
}
