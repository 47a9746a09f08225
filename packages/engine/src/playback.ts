import { refused, type Game, type MoveResult } from './game.ts';
import type { GameKind } from './kind.ts';
import type { GameRecord } from './record.ts';
import { Session } from './session.ts';

/**
 * A recorded game to look through. Whatever shows a `Session` can show this, as it was after any
 * number of its moves. It takes no moves of its own, and `record()` is always the whole game.
 * It holds one board, so going from one place to another costs only the moves in between.
 */
export class Playback<G extends Game> extends Session<G> {
  readonly #record: GameRecord;
  readonly #moves: G['moves'];

  /** Starts at the end of the record. Throws as `Session.open` does. */
  constructor(kind: GameKind<G>, value: unknown) {
    const now = (): number => 0;
    const played = Session.open(kind, value, now);
    const record = played.record();
    super(kind, played.game, { ...record, now });
    this.#record = record;
    this.#moves = [...played.game.moves];
  }

  /** How many moves the record has. */
  get length(): number {
    return this.#moves.length;
  }

  /** How many of them have been made on the board that is shown. */
  get at(): number {
    return this.game.moves.length;
  }

  /** Shows the game after `count` moves, or the nearest to that. */
  seek(count: number): void {
    const target = Math.max(0, Math.min(Math.trunc(count) || 0, this.length));
    while (this.at > target) this.game.undo();
    for (let { at } = this; at < target; at++) this.game.play(this.#moves[at]);
  }

  override get ms(): number {
    const { moves, ms } = this.#record;
    return this.at === this.length ? ms : (moves[this.at - 1]?.[0] ?? 0);
  }

  override play(): MoveResult<'game-over'> {
    return refused('game-over');
  }

  override undo(): MoveResult<'game-over'> {
    return refused('game-over');
  }

  override restart(): void {
    this.seek(0);
  }

  override record(): GameRecord {
    return this.#record;
  }
}
