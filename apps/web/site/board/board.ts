import type { Game } from '@tilegames/engine';
import type { GameElement } from '../../src/game/game-element.ts';
import type { GameTexts } from '../../src/game/texts.ts';

export type Board = GameElement<Game, Partial<GameTexts>>;
