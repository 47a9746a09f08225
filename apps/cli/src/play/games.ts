// The terminal's table of games. The menu, both modes of play, saves, replays and scores all read it.
import type { Game, GameKind, GameName, Session } from '@tilegames/engine';
import { FIFTEEN, Fifteen } from '@tilegames/engine/fifteen';
import { LEVELS, MINES, Minesweeper } from '@tilegames/engine/mines';
import { randomSeed } from '../machine.ts';
import type { Keeper } from '../store/keeper.ts';
import { FifteenPlay } from './fifteen.ts';
import { MinesPlay } from './mines.ts';
import type { PlainGame } from './plain/commands.ts';
import { plainFifteen } from './plain/fifteen.ts';
import { plainMines } from './plain/mines.ts';
import type { Play } from './play.ts';
import { reviewMines, type Review } from './review.ts';
import type { BoardView } from './screen/board-view.ts';
import { FifteenView } from './screen/fifteen-view.ts';
import { MinesView } from './screen/mines-view.ts';

/** A kind of board that the menu offers. */
interface Preset<G extends Game> {
  readonly label: string;
  readonly detail: string;
  readonly deal: () => G;
}

/** All that the terminal needs to know about one game. */
interface TerminalGame<G extends Game = Game, P extends Play<G> = Play<G>> {
  readonly title: string;
  readonly kind: GameKind<G>;
  /** The levels whose scores are listed first, in this order. The others follow by name. */
  readonly namedLevels?: readonly string[];
  /** There is at least one. */
  readonly presets: readonly Preset<G>[];
  play(session: Session<G>, keeper?: Keeper): P;
  /** The game in plain mode. */
  plain(play: P): PlainGame;
  /** The game on the full screen. */
  view(play: P): BoardView;
  /** Judges the moves of the whole record that `play` shows. */
  review?(play: P): Review;
}

const mines: TerminalGame<Minesweeper, MinesPlay> = {
  title: 'Minesweeper',
  kind: MINES,
  namedLevels: Object.keys(LEVELS),
  presets: Object.entries(LEVELS).map(([level, board]) => ({
    label: level,
    detail: `${board.rows} by ${board.cols}, ${board.mineCount} mines`,
    deal: () => new Minesweeper({ ...board, seed: randomSeed() }),
  })),
  play: (session, keeper) => new MinesPlay(session, keeper),
  plain: plainMines,
  view: (play) => new MinesView(play),
  review: reviewMines,
};

const fifteen: TerminalGame<Fifteen, FifteenPlay> = {
  title: 'Fifteen',
  kind: FIFTEEN,
  presets: [3, 4, 5].map((size) => ({
    label: `${size}x${size}`,
    detail: `${size * size - 1} tiles, shuffled`,
    deal: () => new Fifteen({ size, seed: randomSeed() }),
  })),
  play: (session, keeper) => new FifteenPlay(session, keeper),
  plain: plainFifteen,
  view: (play) => new FifteenView(play),
};

export const GAMES: Readonly<Record<GameName, TerminalGame>> = { mines, fifteen };

/** The entry of the game that is being played. */
export function entryOf({ session }: Play): TerminalGame {
  return GAMES[session.kind.name];
}

/** Such as `Minesweeper, beginner`. */
export function titleOf(play: Play): string {
  const { title, kind } = entryOf(play);
  return [title, kind.level(play.game), kind.variant?.(play.game)].filter(Boolean).join(', ');
}
