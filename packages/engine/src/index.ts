export { TileGamesError, type ErrorCode } from './error.ts';
export { GAME_NAMES, type Game, type GameName, type MoveResult, type Status } from './game.ts';
export { checkRecord, type CheckedRecord } from './games.ts';
export {
  formatChange,
  formatRecord,
  MAX_RECORD_LENGTH,
  parseJournal,
  parseRecord,
} from './journal.ts';
export type { GameKind, Unranked } from './kind.ts';
export { Playback } from './playback.ts';
export type { Assist, GameRecord } from './record.ts';
export {
  bestTimes,
  checkScore,
  scoresOf,
  statistics,
  topScores,
  type Score,
  type Statistics,
} from './scores.ts';
export { shareRecord, verifyWin, type WinVerdict } from './sharing.ts';
export { Session, type SessionOptions } from './session.ts';
