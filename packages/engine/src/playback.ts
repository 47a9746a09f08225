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
  /** The record without its moves, which take far less room as two lists. */
  readonly #record: GameRecord;
  readonly #moves: G['moves'];
  readonly #times: readonly number[];

  /** Starts at the end of the record. Throws as `Session.open` does. */
  constructor(kind: GameKind<G>, value: unknown) {
    const now = (): number => 0;
    const played = Session.open(kind, value, now);
    const record = played.record(0, 0);
    super(kind, played.game, { ...record, now });
    this.#record = record;
    this.#moves = [...played.game.moves];
    this.#times = (value as GameRecord).moves.map(([ms]) => ms);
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
    return this.at === this.length ? this.#record.ms : (this.#times[this.at - 1] ?? 0);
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

  override record(start = 0, end?: number): GameRecord {
    const moves = this.#moves.slice(start, end);
    return { ...this.#record, moves: moves.map((move, n) => [this.#times[start + n]!, move]) };
  }
}
