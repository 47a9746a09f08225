import { plural } from '@tilegames/console/text';
import { Labels, Layout } from '@tilegames/engine/mines';
import { withoutBorders } from '../reading/borders.ts';
import { withoutBullets } from '../reading/bullets.ts';
import { unnest } from '../reading/lists.ts';
import { noteSkipped, rowsAmong } from '../reading/prose.ts';
import { linesOf } from '../reading/unwrap.ts';
import { unreadable, type Line, type Note } from '../reading/vocabulary.ts';
import { withoutEmoji } from './chat.ts';
import {
  checkSides,
  describeBoard,
  rowAndCol,
  startOn,
  type Diagram,
  type RowAndCol,
} from './diagram.ts';
import { readDrawing, type Drawing } from './drawing.ts';
import { lastBoard } from './game-output.ts';
import { checkSize, headingIn, splitHeadings } from './heading.ts';
import { namerFor } from './sentences.ts';
import { mayBeFirstColumn, tilesIn } from './signs.ts';
import { findGameId } from './tatham.ts';

export function formatLayoutText(layout: Layout, seed: number): string {
  const { rows, cols, mines } = layout;
  const start =
    layout.start === undefined
      ? ''
      : `, start ${rowAndCol(layout, layout.start)
          .map((n) => n + 1)
          .join()}`;
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => symbolOf(layout, row * cols + col)).join(' '),
  );
  return `${describeBoard(layout, mines.length)}, seed ${seed}${start}\n${lines.join('\n')}\n`;
}

export function symbolOf(layout: Layout, index: number): string {
  const tile = layout.tile(index);
  return tile === 'mine' ? '*' : String(tile);
}

/** Reads a game ID, the last board of a game's output, or a grid with whatever is around it. */
export function parseBoardText(unwrapped: string, given: number | undefined, note: Note): Diagram {
  const layout = findGameId(unwrapped, note);
  if (layout) return { layout, rules: 'classic' };

  const lines = lastBoard(unwrapped) ?? linesOf(unnest(unwrapped, tilesIn));
  const { headings, rest } = splitHeadings(withoutBorders(lines.map(plainLine), tilesIn));
  const { rows, prose } = rowsAmong(rest, tilesIn);
  headings.push(...prose.flatMap((line) => headingIn(line) ?? []));
  const stated = headings.find(({ mineCount }) => mineCount !== undefined)?.mineCount;
  const left = headings.findLast(({ minesLeft }) => minesLeft !== undefined);
  noteSkipped(
    prose.filter((line) => line !== left?.line),
    note,
  );

  const starsConceal = headings.some(({ showsChances }) => showsChances);
  const items = withoutBullets(rows, tilesIn, note, mayBeFirstColumn);
  const drawing = readDrawing(items, { mineCount: given ?? stated, starsConceal }, note);
  const { sheet, meaningOf, rules } = drawing;
  const grid = checkSides({ rows: sheet.length, cols: sheet[0]!.length });
  for (const heading of headings) checkSize(heading, grid);
  const choices = drawing.choices.length > 0 ? drawing.choices : undefined;
  const signs = (rules === 'assignment' ? sheet.toReversed() : sheet).flat();
  if (drawing.isLayout) {
    const start = headings.find(({ start }) => start)?.start;
    const layout = checkLayout(drawing, signs, start);
    if (layout.mines.length !== (stated ?? layout.mines.length))
      note(`its heading says ${plural(stated!, 'mine')}, but it shows ${layout.mines.length}`);
    return { layout, rules, choices };
  }

  const meanings = signs.map(meaningOf);
  const flags = [...meanings.keys()].filter((index) => meanings[index] === 'flag');
  const counter =
    flags.length === 0 ? headings.findLast(({ counter }) => counter)?.counter : undefined;
  const written = stated ?? (left && left.minesLeft! + flags.length) ?? counter;
  const mineCount = given ?? written;
  if (mineCount === undefined) {
    const reading = choices ? ` (reading ${choices.join(', ')})` : '';
    unreadable(`it does not say how many mines there are${reading}: add --mines`);
  }
  if (mineCount !== (written ?? mineCount))
    note(`it says that there are ${plural(written!, 'mine')}, but --mines counts`);
  const tiles = meanings.map((meaning) => (typeof meaning === 'number' ? meaning : -1));
  return { position: { ...grid, mineCount, tiles }, flags, rules, choices };
}

function plainLine({ number, text }: Line): Line {
  return { number, text: withoutEmoji(text) };
}

/** @param signs The tiles in the engine's order. */
function checkLayout(
  { sheet, meaningOf, rules }: Drawing,
  signs: readonly string[],
  start: RowAndCol | undefined,
): Layout {
  const grid = { rows: sheet.length, cols: sheet[0]!.length };
  const mines = [...signs.keys()].filter((index) => meaningOf(signs[index]!) === 'mine');
  const layout = new Layout(grid, mines, start && startOn(grid, start));
  const name = namerFor(new Labels({ ...grid, rules }));
  const concealed = signs.findIndex((sign) => meaningOf(sign) === 'concealed');
  if (concealed !== -1) {
    unreadable(
      `it has both a mine (*) and a concealed tile (${signs[concealed]!} at ${name(concealed)}): a position has ! for a known mine, and a layout conceals nothing`,
    );
  }
  signs.forEach((sign, index) => {
    if (typeof meaningOf(sign) !== 'number' || meaningOf(sign) === layout.tile(index)) return;
    unreadable(
      `the ${sign} at ${name(index)} touches ${plural(Number(layout.tile(index)), 'mine')}: if this is a position, write # for each concealed tile`,
    );
  });
  return layout;
}
