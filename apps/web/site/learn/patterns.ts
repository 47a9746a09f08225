// What the lessons so far can prove about a board. The solver proves more, by means that no lesson has taught.
import type { Position } from '@tilegames/engine/mines';
import type { Lesson } from './lessons.ts';

export interface Proof {
  readonly isMine: boolean;
  /** The lesson whose pattern shows it. */
  readonly lesson: Lesson;
}

/** Steps of a row and a column: along a line of numbers, and from it to the tiles that it faces. */
const TURNS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
].flatMap(([down, across]) =>
  [1, -1].map((side) => [down!, across!, side * across!, side * down!]),
);

class Prover {
  readonly proofs = new Map<number, Proof>();
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  /** A number with as many concealed tiles as it shows, or with all its mines found. */
  byOneNumber(lesson: Lesson, index: number): void {
    const concealed = this.#concealedAround(index);
    const isMine = lesson.proves === 'mines-around';
    const counted = isMine ? concealed : concealed.filter((tile) => this.#isMine(tile));
    if (counted.length === this.#position.tiles[index])
      for (const tile of concealed) this.#note(tile, { isMine, lesson });
  }

  /** The numbers of a pattern from `index` on. Mines off its row count only if `subtracting` is taught. */
  byRow(lesson: Lesson, index: number, subtracting: Lesson | undefined): void {
    const { tiles } = this.#position;
    const [claims = '', numbers = ''] = lesson.pattern.split('/');
    // The first number is the second sign of its line.
    if (tiles[index]! < Number(numbers[1])) return;
    for (const [down, across, outDown, outAcross] of TURNS) {
      const at = (n: number, out: number): number | undefined =>
        this.#step(index, (n - 1) * down! + out * outDown!, (n - 1) * across! + out * outAcross!);
      const row = Array.from(claims, (_, n) => at(n, 1));
      const subtracted: number[] = [];
      const fits = Array.from(numbers).every((sign, n) => {
        if (sign === '.') return true;
        if (sign === '|') return tiles[row[n]!] !== -1;
        const clue = at(n, 0);
        if (clue === undefined) return false;
        const others = this.#concealedAround(clue).filter((tile) => !row.includes(tile));
        subtracted.push(...others);
        return (
          others.every((tile) => subtracting && this.#isMine(tile)) &&
          tiles[clue]! - others.length === Number(sign)
        );
      });
      if (!fits) continue;
      for (const [n, tile] of row.entries())
        if (tiles[tile!] === -1 && 's*'.includes(claims[n]!))
          this.#note(tile!, {
            isMine: claims[n] === '*',
            lesson: subtracted.length > 0 ? subtracting! : lesson,
          });
    }
  }

  #note(tile: number, proof: Proof): void {
    if (!this.proofs.has(tile)) this.proofs.set(tile, proof);
  }

  #isMine(tile: number): boolean {
    return !!this.proofs.get(tile)?.isMine;
  }

  #step(index: number, down: number, across: number): number | undefined {
    const { rows, cols } = this.#position;
    const [row, col] = [Math.floor(index / cols) + down, (index % cols) + across];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
  }

  #concealedAround(index: number): number[] {
    const concealed: number[] = [];
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const tile = this.#step(index, down, across);
        if (this.#position.tiles[tile!] === -1) concealed.push(tile!);
      }
    }
    return concealed;
  }
}

/** The concealed tiles that the patterns of `taught` decide, without revealing any. Flags prove nothing. */
export function prove(position: Position, taught: readonly Lesson[]): ReadonlyMap<number, Proof> {
  const prover = new Prover(position);
  const clues = Array.from(position.tiles).flatMap((tile, index) => (tile > 0 ? index : []));
  const subtracting = taught.find(({ proves }) => proves === 'with-flags');
  const simple = taught.filter(({ proves }) => proves.endsWith('around'));
  // The latest comes first, so that 1-2-1 is not taken for a mere 1-2.
  const rows = taught.filter(({ proves }) => proves === 'row').reverse();
  for (let before = -1; prover.proofs.size > before;) {
    before = prover.proofs.size;
    for (const lesson of simple) for (const clue of clues) prover.byOneNumber(lesson, clue);
    for (const lesson of rows) for (const clue of clues) prover.byRow(lesson, clue, subtracting);
  }
  return prover.proofs;
}
