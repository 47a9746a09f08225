import { GAME_NAMES } from '@tilegames/engine';
import type { Warn } from '../store/folder.ts';
import { latestSave } from '../store/records.ts';
import { GAMES } from './games.ts';
import { openNew, openSaved, restore, type Opener } from './open.ts';

export interface MenuEntry {
  readonly group: string;
  readonly label: string;
  readonly detail: string;
  readonly open: Opener;
}

export const MENU_FOOTER = 'For custom boards, scores and more: tilegames --help';

/** The saves come last, so that each other entry keeps its number. */
export function menuEntries(warn: Warn): MenuEntry[] {
  const presets = GAME_NAMES.flatMap((game) =>
    GAMES[game].presets.map(({ label, detail, deal }) => ({
      group: GAMES[game].title,
      label,
      detail,
      open: openNew(game, deal),
    })),
  );
  const saves = GAME_NAMES.flatMap((game) => {
    const play = latestSave(game, (record) => restore(record, game)(), warn)?.opened;
    if (!play) return [];
    const detail = `${play.session.kind.level(play.game)}. ${play.counter}`;
    return { group: 'Resume', label: GAMES[game].title, detail, open: openSaved(game) };
  });
  return [...presets, ...saves];
}
