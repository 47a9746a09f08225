export { TileGamesError, type ErrorCode } from './error.ts';
export type { Game, MoveResult, Status } from './game.ts';
export { formatRecord, parseRecord, type Assist, type GameRecord } from './record.ts';
export { checkScore, statistics, topScores, type Score, type Statistics } from './scores.ts';
export { Session, type GameKind, type SessionOptions } from './session.ts';
