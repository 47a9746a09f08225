// A few tiny games that any program gets through, and that show how it prints and reads.
import type { Action } from '@tilegames/engine/mines';
import type { MenuNumbers } from './moves.ts';
import { findBoards, type PrintedBoard } from './printed-board.ts';

/**
 * With six mines on this board nothing floods, and any four tiles include a mine. Its middle tile is
 * played, which even a program with wrong bounds takes.
 */
export const PROBE_SIZE = { rows: 3, cols: 3 };
const LAST_TILES = ['1 1', '0 1', '1 0', '0 0'];
/** On Linux these need no second draw and leave the middle safe. They differ to show how mines are drawn. */
const SEEDS = [5, 21, 30, 31, 57, 78, 130, 149];

/** Runs the program on some games, and gives what it printed in each. */
export type Ask = (games: readonly { args: string[]; input: string }[]) => Promise<string[]>;

/** What one game printed: its boards, and the text before each of them. */
export interface Probe {
  readonly boards: readonly PrintedBoard[];
  readonly texts: readonly string[];
}

export interface Probes {
  /** A mark on the tile 1 1, which is then removed. Likewise a question mark. */
  readonly mark: Probe;
  readonly question: Probe;
  /** The same, with a cancel before the removal. */
  readonly keepMark: Probe;
  readonly keepQuestion: Probe;
  /** A mark on the tile 0 1. */
  readonly aside: Probe;
  /** A turn that comes to nothing, then a mark. */
  readonly offBoard: Probe;
  readonly cancel: Probe;
  /** A reveal, the same tile again, then a mark. */
  readonly revealed: Probe;
}

export async function playProbes(ask: Ask, { concealed, remove }: MenuNumbers): Promise<Probes> {
  const act = (action: Action, tile = '1 1'): string => `${tile}\n${concealed.indexOf(action)}\n`;
  const [unmark, keep] = [`1 1\n${remove}\n`, `1 1\n${remove + 1}\n`];
  const lose = (tiles: readonly string[]): string =>
    tiles.map((tile) => act('reveal', tile)).join('');
  const aside = `${act('flag', '0 1')}0 1\n${remove}\n`;
  const moves: Record<keyof Probes, string> = {
    mark: act('flag') + unmark,
    question: act('question') + unmark,
    keepMark: act('flag') + keep + unmark,
    keepQuestion: act('question') + keep + unmark,
    aside,
    offBoard: `4 4\n${act('flag')}${unmark}`,
    cancel: `1 1\n${concealed.length}\n${act('flag')}${unmark}`,
    revealed: `${act('reveal')}1 1\n${aside}`,
  };
  const outputs = await ask(
    Object.entries(moves).map(([name, input], index) => ({
      args: ['3', '3', '6', String(SEEDS[index])],
      input: input + lose(LAST_TILES.slice(name === 'revealed' ? 1 : 0)),
    })),
  );
  const probes = Object.keys(moves).map((name, index) => [name, readProbe(outputs[index] ?? '')]);
  return Object.fromEntries(probes) as Probes;
}

function readProbe(output: string): Probe {
  // A board with everything in sight is for debugging, unless it is the last.
  const boards = findBoards(output, PROBE_SIZE).filter(
    ({ tiles }, n, all) => tiles && (/[^\d*]/.test(tiles.join('')) || n === all.length - 1),
  );
  const texts = boards.map(({ start }, n) => output.slice(boards[n - 1]?.end ?? 0, start));
  return { boards, texts };
}
