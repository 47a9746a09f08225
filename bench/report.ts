/** One measured figure. */
export interface Figure {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export type Benchmark = () => Iterable<Figure> | AsyncIterable<Figure>;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function formatFigure({ work, value, unit, atMost, atLeast }: Figure): string {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost ?? atLeast;
  const target =
    bound === undefined
      ? ''
      : `${met ? 'meets' : 'MISSES'} ${bound === atMost ? '≤' : '≥'} ${bound}`;
  const shown = Number.isInteger(value) ? value : Number(value.toPrecision(value < 100 ? 3 : 4));
  return `  ${work.padEnd(64)} ${String(shown).padStart(8)} ${unit.padEnd(7)} ${target}`.trimEnd();
}
