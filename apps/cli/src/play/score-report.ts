import type { Colours } from '@tilegames/console/display';
import { printable } from '@tilegames/console/text';
import {
  bestTimes,
  GAME_NAMES,
  scoresOf,
  statistics,
  topScores,
  type Score,
} from '@tilegames/engine';
import { exactTime } from './ending.ts';
import { GAMES } from './games.ts';

type Group = [Score, ...Score[]];

/** The scores of each game and level, in the order of the games, with named levels first. */
function byLevel(scores: readonly Score[]): Group[] {
  const groups = new Map<string, Group>();
  for (const score of scores) {
    const { namedLevels = [] } = GAMES[score.game];
    const named = namedLevels.indexOf(score.level);
    const key = `${GAME_NAMES.indexOf(score.game)} ${named < 0 ? namedLevels.length : named} ${score.level}`;
    const group = groups.get(key);
    if (group) group.push(score);
    else groups.set(key, [score]);
  }
  return [...groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, group]) => group);
}

/** The scores of each table: a level's usual games, and then each of its variants. */
function byTable(scores: readonly Score[]): Group[] {
  return byLevel(scores).flatMap((group) =>
    [...new Set(group.map(({ variant }) => variant ?? ''))]
      .sort()
      .map((variant) => scoresOf(group, { ...group[0], variant: variant || undefined }) as Group),
  );
}

/** The ten scores with the most points, for each game and level. */
export function topTens(scores: readonly Score[]): Score[] {
  return byLevel(scores).flatMap((group) => topScores(group, group[0]));
}

/** For each table, its statistics and its ten best times, or with `all`, every game in order. */
export function formatScores(
  scores: readonly Score[],
  all: boolean,
  { bold, dim }: Colours,
): string {
  if (scores.length === 0) return 'No games have been finished yet. To play one: tilegames\n';
  const sections = byTable(scores).map((group) => {
    const { game, level, variant } = group[0];
    const { played, won, streak, bestStreak } = statistics(group);
    const ranking = bestTimes(group, group[0], all ? Infinity : 10);
    const rows = (all ? group : ranking).map((score) => {
      const place = ranking.includes(score)
        ? String(ranking.indexOf(score) + 1)
        : score.won
          ? 'unranked'
          : 'lost';
      return tableRow(
        place,
        String(score.score),
        exactTime(score.ms),
        localDay(score.date),
        printable(score.name),
      );
    });
    return [
      bold(`${GAMES[game].title}, ${printable(variant ? `${level}, ${variant}` : level)}`),
      `Played ${played}, won ${won} (${Math.round((100 * won) / played)}%), streak ${streak}, best streak ${bestStreak}`,
      ...(rows.length > 0
        ? [dim(tableRow('Rank', 'Score', 'Time', 'Date', 'Name')), ...rows]
        : [dim('No ranked wins yet.')]),
    ].join('\n');
  });
  return `${sections.join('\n\n')}\n`;
}

/** The name is last, since there is no telling how wide a terminal will draw it. */
function tableRow(rank: string, score: string, time: string, day: string, name: string): string {
  return `${rank.padStart(8)} ${score.padStart(7)} ${time.padStart(9)}  ${day.padEnd(10)}  ${name}`;
}

function localDay(date: string): string {
  const day = new Date(date);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}
