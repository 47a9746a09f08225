// Tells which board a program had in each turn. The assignment leaves the drawing free, so the log is
// believed first. The drawing settles whether a wrong board in the log is the log's own mistake.
import { badEnding, hasWords, type Finding, type RunResult } from '@tilegames/grader';
import { behaviour } from '../blame.ts';
import {
  draws,
  formatLogged,
  readLog,
  tilesDrawn,
  type Logged,
  type Printed,
  type Tiles,
} from './turns.ts';

const LOG = 'log.txt';

/** What a turn shows of the board. */
export interface Seen {
  /** `due` itself if the board is right. Nothing if it cannot be told. */
  readonly tiles: Tiles | undefined;
  /** Whether boards could be read until now, and no longer can. */
  readonly destroyed: boolean;
  readonly fromLog: boolean;
  readonly wrongLog: Finding | undefined;
}

export class Boards {
  readonly #run: RunResult;
  readonly #log: readonly Logged[];
  /** Whether each has agreed with the game so far, and so can be believed. */
  #logHolds = true;
  #drawingHolds = true;

  constructor(run: RunResult, size: number) {
    this.#run = run;
    this.#log = readLog(run.files.get(LOG) ?? '', size);
  }

  /** `typed` is the tile that led to this turn, and `due` the board that it should have led to. */
  see(turn: number, typed: number | undefined, due: Tiles, { rows, prompt, text }: Printed): Seen {
    const entry = this.#log[turn];
    const logged = this.#logHolds && entry?.typed === typed?.toString() ? entry?.tiles : undefined;
    const drawn = this.#drawingHolds ? rows : undefined;
    const loggedRight = String(logged) === String(due);
    // A blank that is drawn as spaces can make a drawing fit two boards.
    const drawnRight = draws(drawn, due) && (loggedRight || !logged || !draws(drawn, logged));
    // A drawing that differs from a log that is right is one that we cannot read.
    if ((turn === 0 && !rows) || (loggedRight && !drawnRight)) this.#drawingHolds = false;

    const tiles = loggedRight || drawnRight ? due : wrongBoard(logged, drawn);
    const finished = prompt !== undefined;
    const endsInWords = turn > 0 && hasWords(text) && !badEnding(this.#run);
    const destroyed = !tiles && (finished || endsInWords) && this.#drawingHolds;
    const fromLog = logged !== undefined && String(logged) === String(tiles);
    // The log is not to blame for a move that went wrong, or a turn that was never finished.
    const movedWrongly = destroyed || (turn > 0 && tiles !== undefined && tiles !== due);
    const checked = this.#logHolds && !movedWrongly && (tiles !== undefined || finished);
    this.#logHolds &&= fromLog;
    const wrongLog = checked ? this.#compare(turn, formatLogged(typed, tiles ?? due)) : undefined;
    return { tiles, destroyed, fromLog, wrongLog };
  }

  /** What is wrong if the log has more than the game's `turns`. */
  checkEnd(turns: number): Finding | undefined {
    return this.#logHolds && !badEnding(this.#run) ? this.#compare(turns, '') : undefined;
  }

  /** Whether every board so far has been seen whole, in the log. */
  get certain(): boolean {
    return this.#logHolds;
  }

  /** A turn of the log as it should be, with the program's own value for the blank, and as it is. */
  sidesOf(turn: number, due: string): Pick<Finding, 'expected' | 'actual' | 'file'> {
    const { written = '', tiles = [] } = this.#log[0] ?? {};
    const blank = hasOneBlank(tiles) ? written.match(/[^\s|,;]+/g)![tiles.indexOf(0)]! : '0';
    const expected = due.replace(/(?<=^|\|)0(?=\||$)/m, () => blank);
    return { expected, actual: this.#log[turn]?.written ?? '', file: LOG };
  }

  #compare(turn: number, expected: string): Finding | undefined {
    const actual = this.#log[turn]?.text ?? '';
    // What was still in a buffer is lost when a program crashes or has to be stopped.
    const isCutOff = expected.startsWith(actual.trimEnd()) && !this.#log[turn + 1];
    if (actual === expected || (isCutOff && badEnding(this.#run))) return undefined;
    let summary = `${LOG} does not have this turn as it should.`;
    if (!this.#run.files.has(LOG)) summary = `The program left no ${LOG} in its current folder.`;
    else if (!actual) summary = `${LOG} stops here, too early.`;
    else if (!expected) summary = `${LOG} goes on after the game has ended.`;
    return { ...behaviour('fifteen-log'), summary, ...this.sidesOf(turn, expected) };
  }
}

const hasOneBlank = (tiles: Tiles): boolean => tiles.filter((tile) => tile === 0).length === 1;

/** Of two wrong boards that disagree, the drawing is believed if it has each tile once. */
function wrongBoard(logged: Tiles | undefined, drawn: Printed['rows']): Tiles | undefined {
  const tiles = drawn && tilesDrawn(drawn);
  if (!logged || !tiles) return logged ?? tiles;
  return draws(drawn, logged) || new Set(tiles).size < tiles.length ? logged : tiles;
}

/** Points at the first tile that differs. */
export function describeTiles(due: Tiles, tiles: Tiles): string {
  const size = Math.sqrt(due.length);
  const at = due.findIndex((tile, index) => tile !== tiles[index]);
  const name = (tile: number | undefined): string => (tile ? String(tile) : 'the blank');
  const place = `Row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
  const found = tiles[at] === 0 && !hasOneBlank(tiles) ? 'no tile' : name(tiles[at]);
  return `${place} holds ${found} and should hold ${name(due[at])}.`;
}
