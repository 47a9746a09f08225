import { LEVELS } from '@tilegames/engine/mines';
import { randomSeed } from '../commands/board-options.ts';
import type { Warn } from '../store/folder.ts';
import { latestSave } from '../store/saves.ts';
import { openFifteen, openMines, openSaved, restore, type Opener } from './open.ts';
import { GAME_NAMES } from './words.ts';

export interface MenuEntry {
  readonly group: string;
  readonly label: string;
  readonly detail: string;
  readonly open: Opener;
}

export const MENU_FOOTER = 'For custom boards, scores and more: tilegames --help';

/** The saves come last, so that each other entry keeps its number. */
export function menuEntries(warn: Warn): MenuEntry[] {
  const mines = Object.entries(LEVELS).map(([level, board]) => ({
    group: GAME_NAMES.mines,
    label: level,
    detail: `${board.rows} by ${board.cols}, ${board.mineCount} mines`,
    open: openMines({ ...board, seed: randomSeed() }),
  }));
  const fifteen = [3, 4, 5].map((size) => ({
    group: GAME_NAMES.fifteen,
    label: `${size}x${size}`,
    detail: `${size * size - 1} tiles, shuffled`,
    open: openFifteen({ size, seed: randomSeed() }),
  }));
  const saves = (['mines', 'fifteen'] as const).flatMap((game) => {
    const play = latestSave(game, (record) => restore(record, game)(), warn)?.opened;
    if (!play) return [];
    const detail = `${play.session.kind.level(play.game as never)}. ${play.counter}`;
    return { group: 'Resume', label: GAME_NAMES[game], detail, open: openSaved(game) };
  });
  return [...mines, ...fifteen, ...saves];
}
