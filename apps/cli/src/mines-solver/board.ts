import type { Layout, Position } from '@tilegames/engine/mines';

/** A board in play. */
export interface Seen {
  readonly position: Position;
  readonly flags: readonly number[];
  /** Whether it is labelled as the assignment does. */
  readonly assignment: boolean;
  /** The tile whose reveal, in this position, lost the game. */
  readonly fatal?: number | undefined;
}

/** A board with its mines in sight. */
export interface Whole {
  readonly layout: Layout;
  readonly assignment: boolean;
}

/** What `mines analyze` reads. */
export type Board = Seen | Whole;
