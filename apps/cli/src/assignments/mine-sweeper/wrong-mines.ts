// Judges the mines that a program announces, and works out how it drew them if they are wrong.
import { plural } from '@tilegames/console/text';
import { linesOf } from '@tilegames/grader';
import { behaviour, wording } from '../blame.ts';
import { draw, sizeOf, startsAs, WAYS, type Way } from './placement.ts';
import type { Fault } from './wrong-text.ts';

const SYSTEMS = { glibc: 'Linux', macos: 'macOS', windows: 'Windows' } as const;
/** On a few tiny boards, any explanation would fit by luck. These odds against it rule that out. */
const ENOUGH_ODDS = 100;
/** How far back the clock is searched for a seed. */
const CLOCK_SECONDS = 120;
const SEED_ADVICE =
  'If there is a fourth argument, call srand with it, once, before the first rand.';
/** The cause of a wrong number of mines where no draw hits an earlier one. */
const MISCOUNTS = 'placement:count';
const PLACING = /^(?=.*(plac|mine|bomb))\D*(?:\d+\D+)?(\d{1,9})\D+(\d{1,9})\D*$/is;

/** The mines that one run said it placed, each as `ROW, COL`. */
export interface Announced {
  readonly args: readonly string[];
  readonly mines: readonly string[];
  /** The mines on its last board, if that has as many as it should. */
  readonly shown: readonly string[] | undefined;
}

/** How a program places its mines. */
export interface Placement {
  /** The way that the cases expect. */
  readonly assigned: Way;
  /** The way that the program has, if it is one that we know. */
  readonly way: Way | undefined;
  /** Whether most of its last boards have the mines that it announced, and those that are due. */
  readonly asAnnounced: boolean;
  readonly asDue: boolean;
  /** What to tell the student about it. */
  readonly notes: readonly string[];
}

/** The mines that some lines announce. */
export function readPlaced(text: string): string[] {
  return linesOf(text).flatMap((line) => {
    const found = PLACING.exec(line.slice(0, 200));
    return found ? [`${Number(found[2])}, ${Number(found[3])}`] : [];
  });
}

export const areSame = (a: readonly string[], b: readonly string[]): boolean =>
  String([...new Set(a)].sort()) === String(b.toSorted());

export function learnPlacement(all: readonly Announced[], assigned: Way): Placement {
  const seeded = all.filter(({ args }) => args.length === 4);
  const ended = seeded.filter(({ shown }) => shown);
  const mostly = (minesOf: (run: Announced) => readonly string[]): boolean =>
    2 * ended.filter((run) => areSame(minesOf(run), run.shown!)).length >= ended.length;
  const runs = seeded.filter(({ mines }) => mines.length > 0);
  const wrong = runs.filter(({ args, mines }) => !startsAs(mines, draw(args, assigned)));
  const asDue =
    mostly(({ args }) => draw(args, assigned).mines) &&
    (ended.length > 0 || wrong.length < runs.length);
  const known = { assigned, asAnnounced: mostly(({ mines }) => mines), asDue };
  if (wrong.length === 0) return { ...known, way: assigned, notes: [] };
  if (asDue && !known.asAnnounced) return { ...known, way: undefined, notes: [] };
  const way = fittingWay(runs);
  return { ...known, way, notes: way ? wayNotes(way, assigned) : seedNotes(wrong) };
}

/** The mines that a run's game is played on, as far as that can be told. */
export function minesInPlay(
  { args, mines, shown }: Announced,
  placement: Placement,
): readonly string[] | undefined {
  const due = args.length === 4 ? draw(args, placement.assigned) : undefined;
  if (due && areSame(mines, due.mines)) return mines;
  if (shown) return shown;
  if (placement.asAnnounced && mines.length > 0) return mines;
  // Placing most boards rightly says nothing about those on which a mine has to be drawn again.
  return placement.asDue && due?.firstRetry === undefined ? due?.mines : undefined;
}

/** What is wrong with one run's mines, and whether it had to draw a mine again. */
export function judgeMines(
  { args, mines, shown }: Announced,
  { assigned, way, asDue, notes }: Placement,
): { wrong: Fault[]; retried: boolean } {
  const { rows, cols, mineCount } = sizeOf(args);
  const due = args.length === 4 ? draw(args, assigned) : undefined;
  const own = due && way ? draw(args, way) : undefined;
  const difference = (drawn: readonly string[] = mines): string => {
    const at = drawn.findIndex((mine, index) => mine !== mines[index]);
    return mines[at]
      ? `Mine ${at + 1} is at ${mines[at]}, and should be at ${drawn[at]!}.`
      : `The program places ${plural(mines.length, 'mine')}, and should place ${mineCount}.`;
  };
  const wrong: Fault[] = [];

  if (mines.length === 0) {
    wrong.push({
      ...wording('placement'),
      summary: 'The program does not say where it places its mines.',
    });
    const retried = asDue && due?.firstRetry !== undefined && shown !== undefined;
    const summary =
      'After a draw that hits an earlier mine, the last board has its mines in other places.';
    if (retried && !areSame(shown, due.mines))
      wrong.push({ ...behaviour('placement-retry'), summary });
    return { wrong, retried };
  }

  const miscounts = mines.length !== mineCount;
  // A program that draws in another way can start with the right mines by luck.
  const drawsOthers = way !== assigned && !asDue && String(mines) !== String(due?.mines);
  if (miscounts && own && own.firstRetry === undefined) {
    wrong.push({ rule: 'placement', cause: MISCOUNTS, summary: difference() });
  } else if (due && (drawsOthers || !startsAs(mines, due))) {
    wrong.push({ ...behaviour('placement', MISCOUNTS), summary: difference(due.mines), notes });
  } else if (!due && shown && !areSame(mines, shown)) {
    const summary = 'The last board has its mines in other places than the program said.';
    wrong.push({ ...behaviour('placement', 'placement-retry', 'ending'), summary, indirect: true });
  }

  const twice = mines.find((mine, index) => mines.indexOf(mine) < index);
  const retry = behaviour('placement-retry', MISCOUNTS);
  const known = own ?? (asDue && due && startsAs(mines, due) ? due : undefined);
  if (twice) {
    wrong.push({ ...behaviour('placement-retry'), summary: `Two mines are placed at ${twice}.` });
  } else if (known?.firstRetry !== undefined && String(known.mines) !== String(mines)) {
    const summary = `After a draw that hits an earlier mine, the next one differs. ${difference(known.mines)}`;
    wrong.push({ ...retry, summary, ...(!own && { yieldsTo: ['placement'] }) });
  } else if (!own && miscounts) {
    // With an unknown seed, a mine that is missing may have been lost to a draw that hit another.
    wrong.push({
      ...(mines.length < mineCount ? retry : behaviour('placement', MISCOUNTS)),
      summary: difference(),
    });
  }
  // If the draws are not known, a board that is half mines is sure enough to have needed a retry.
  const retried = own
    ? own.firstRetry !== undefined
    : 2 * mineCount >= rows * cols && mineCount > 4;
  return { wrong, retried };
}

/** The way that gives the mines of every run, from its own seed or else from one of `seeds`. */
function fittingWay(runs: readonly Announced[], seeds?: readonly number[]): Way | undefined {
  const luck = runs.reduce((all, run) => all * Math.max(1, odds(run) / (seeds?.length ?? 1)), 1);
  if (luck < ENOUGH_ODDS) return undefined;
  const largestFirst = runs.toSorted((a, b) => odds(b) - odds(a));
  return WAYS.find((way) =>
    largestFirst.every(({ args, mines }) =>
      (seeds ?? [args[3]]).some((seed) => startsAs(mines, draw(args.with(3, String(seed)), way))),
    ),
  );
}

function wayNotes({ rand, columnFirst }: Way, assigned: Way): string[] {
  const advice = `These are the mines that rand gives on ${SYSTEMS[rand]}. To grade against that, add --rand ${rand}.`;
  return [
    ...(columnFirst ? ['The program draws the column before the row. Draw the row first.'] : []),
    ...(rand === assigned.rand ? [] : [advice]),
  ];
}

/** What the program does in place of using its seed, if the runs with wrong mines show that. */
function seedNotes(runs: readonly Announced[]): string[] {
  const now = Math.floor(Date.now() / 1000);
  const seconds = Math.min(CLOCK_SECONDS, Math.ceil(process.uptime()) + 2);
  const clock = Array.from({ length: seconds }, (_, ago) => now - ago);
  /** Whether two runs with so many same arguments, and no more, have the same mines. */
  const pairs = (count: number): boolean[] =>
    runs.flatMap((a, n) =>
      runs
        .slice(0, n)
        .filter((b) => [...a.args, ''].findIndex((arg, at) => arg !== b.args[at]) === count)
        .map((b) => String(a.mines) === String(b.mines)),
    );
  let sign: string | undefined;
  if (fittingWay(runs, [1]))
    sign = 'its mines are always those of seed 1, which is what rand gives without srand';
  else if (fittingWay(runs, clock))
    sign = 'its mines are those of the present time, as after srand(time(0))';
  else if (pairs(4).includes(false))
    sign = 'the same arguments give different mines from one run to the next';
  else if (pairs(3).length > 3 && !pairs(3).includes(false))
    sign = 'different seeds give the same mines';
  return sign ? [`The program seems to ignore the seed: ${sign}.`, SEED_ADVICE] : [];
}

function odds({ args, mines }: Announced): number {
  const { rows, cols } = sizeOf(args);
  return (rows * cols) ** mines.length;
}
