import { checkScore, type Score } from '@tilegames/engine';
import { newPath, pathsIn, readStored, writeStored, type Warn } from './folder.ts';

/** Every finished game, oldest first. */
export function loadScores(warn: Warn): Score[] {
  return pathsIn('scores', warn)
    .flatMap((path) => readStored(path, (text) => checkScore(JSON.parse(text)), warn) ?? [])
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

export function addScore(score: Score): void {
  writeStored(newPath('scores', score.game), score);
}
