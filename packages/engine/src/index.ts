export { TileGamesError, type ErrorCode } from './error.ts';
export { GAME_NAMES, type Game, type GameName, type MoveResult, type Status } from './game.ts';
export { checkRecord, type CheckedRecord } from './games.ts';
export { formatRecord, parseRecord, type Assist, type GameRecord } from './record.ts';
export { checkScore, statistics, topScores, type Score, type Statistics } from './scores.ts';
export { shareRecord, verifyWin, type WinVerdict } from './sharing.ts';
export { Session, type GameKind, type SessionOptions } from './session.ts';
