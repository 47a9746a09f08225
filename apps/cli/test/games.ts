import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './programs.ts';

/** Its mines are at row 1, column 1 and row 3, column 5. Revealing `4 1`, then `4 5`, wins. */
export const SMALL = 'mines play --rows 4 --cols 5 --mines 2 --seed 2 --first-click any';

/** No seed, so it is ranked, and any click wins. */
export const SURE = 'mines play --rows 3 --cols 3 --mines 8 --first-click safe';

/** Runs `tilegames` on pipes. Runs in the same folder share a home. */
export const tilegames = (line, input, options) =>
  run('tilegames', line.split(' ').filter(Boolean), { input, ...options });

export const scoresIn = async (cwd) =>
  JSON.parse((await tilegames('scores --all --json', '', { cwd })).stdout);

export const filesIn = (cwd, folder) =>
  readdirSync(join(cwd, 'home', folder)).map((name) => join(cwd, 'home', folder, name));
