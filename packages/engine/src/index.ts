export { TileGamesError, type ErrorCode } from './error.ts';
export type { Game, MoveResult, Status } from './game.ts';
