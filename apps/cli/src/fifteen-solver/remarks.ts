// People write beside a row: `Board: 4 1 3`, or `0 5 8 <- stuck here`. A board has each number once,
// so it is safe to take such a line for a row, where the board would be short of one without it.
import { quote } from '@tilegames/console/text';
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { isProse } from '../reading/prose.ts';
import { placeOf, wordsOf, type Line, type Note } from '../reading/vocabulary.ts';
import { tilesIn } from './tiles.ts';

/** Cuts the words off each row that has some, if that leaves as many rows as columns. */
export function withoutRemarks(lines: readonly Line[], note: Note): readonly Line[] {
  const plain = lines.filter(({ text }) => /\d/.test(text) && !isProse(text, tilesIn));
  const [model] = plain;
  const size = model ? wordsOf(model.text).length : 0;
  if (size < MIN_SIZE || plain.length >= size) return lines;

  const cut = new Map<Line, string>();
  for (const line of lines.filter(({ text }) => isProse(text, tilesIn))) {
    const row = runsOfTiles(line.text).find(({ length }) => length === size);
    if (row) cut.set(line, row.join(' '));
  }
  if (plain.length + cut.size !== size) return lines;
  for (const [line, row] of cut)
    note(`${placeOf(line)} is read as the row ${quote(row)}, without its words`);
  const rows = new Set(plain);
  return lines.map((line) => ({
    ...line,
    text: cut.get(line) ?? (rows.has(line) ? wordsOf(line.text).join(' ') : line.text),
  }));
}

function runsOfTiles(text: string): string[][] {
  const runs: string[][] = [[]];
  for (const word of wordsOf(text)) {
    if (tilesIn(word)) runs.at(-1)!.push(word);
    else runs.push([]);
  }
  return runs;
}
