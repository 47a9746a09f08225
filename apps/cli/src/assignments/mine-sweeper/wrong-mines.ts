// Judges the mines that a program announces, and works out how it drew them if they are wrong.
import { plural } from '@tilegames/console/text';
import { behaviour, wording, type Blame } from '../blame.ts';
import { draw, sizeOf, startsAs, WAYS, type Way } from './placement.ts';

const SYSTEMS = { glibc: 'Linux', macos: 'macOS', windows: 'Windows' } as const;
/** On a few tiny boards, any explanation would fit by luck. These odds against it rule that out. */
const ENOUGH_ODDS = 100;
/** How far back the clock is searched for a seed. */
const CLOCK_SECONDS = 120;
const SEED_ADVICE =
  'If there is a fourth argument, call srand with it, once, before the first rand.';

/** The mines that one run said it placed, each as `ROW, COL`. */
export interface Announced {
  readonly args: readonly string[];
  readonly mines: readonly string[];
  /** The mines on its last board, if that has as many as it should. */
  readonly shown: readonly string[] | undefined;
}

export interface Drawing {
  /** The way that the cases expect. */
  readonly assigned: Way;
  /** The way that the program has, if it is one that we know. */
  readonly way: Way | undefined;
  /** Whether the mines are in the right places, whatever the program announces. */
  readonly placesRightly: boolean;
  /** What to tell the student about it. */
  readonly notes: readonly string[];
}

export function learnDrawing(all: readonly Announced[], assigned: Way): Drawing {
  const seeded = all.filter(({ args }) => args.length === 4);
  const ended = seeded.filter(({ shown }) => shown);
  const right = ended.filter(({ args, shown }) =>
    draw(args, assigned).mines.every((mine) => shown!.includes(mine)),
  );
  const placesRightly = 2 * right.length > ended.length;

  const runs = seeded.filter(({ mines }) => mines.length > 0);
  if (runs.every(({ args, mines }) => startsAs(mines, draw(args, assigned)))) {
    return { assigned, way: assigned, placesRightly: placesRightly || runs.length > 0, notes: [] };
  }
  if (placesRightly) return { assigned, way: undefined, placesRightly, notes: [] };
  const way = fittingWay(runs);
  return { assigned, way, placesRightly, notes: way ? wayNotes(way, assigned) : seedNotes(runs) };
}

/** The mines that a run's game is played on, as far as that can be told. */
export function minesInPlay(
  { args, mines, shown }: Announced,
  { assigned, way, placesRightly }: Drawing,
): readonly string[] | undefined {
  const placesOthers = !placesRightly || new Set(mines).size !== sizeOf(args).mineCount;
  if (mines.length > 0 && (way === assigned || placesOthers)) return mines;
  const due = placesRightly && args.length === 4 ? draw(args, assigned) : undefined;
  // Placing most boards rightly says nothing about those on which a mine has to be drawn again.
  return due && due.firstRetry === undefined ? due.mines : shown;
}

/** What is wrong with one run's mines, and whether it had to draw a mine again. */
export function judgeMines(
  { args, mines, shown }: Announced,
  { assigned, way, placesRightly, notes }: Drawing,
): { wrong: (Blame & { summary: string; notes?: readonly string[] })[]; retried: boolean } {
  const { rows, cols, mineCount } = sizeOf(args);
  const seeded = args.length === 4;
  const due = seeded ? draw(args, assigned) : undefined;
  const own = seeded && way ? draw(args, way) : undefined;
  const difference = (drawn: readonly string[] = mines): string => {
    const at = drawn.findIndex((mine, index) => mine !== mines[index]);
    return mines[at]
      ? `Mine ${at + 1} is at ${mines[at]}, and should be at ${drawn[at]!}.`
      : `The program places ${plural(mines.length, 'mine')}, and should place ${mineCount}.`;
  };

  if (mines.length === 0) {
    const summary = 'The program does not say where it places its mines.';
    const wrong = [{ ...wording('placement'), summary }];
    const retried = placesRightly && due?.firstRetry !== undefined && shown !== undefined;
    if (retried && due.mines.some((mine) => !shown.includes(mine))) {
      const moved =
        'After a draw that hits an earlier mine, the last board has its mines in other places.';
      wrong.push({ ...behaviour('placement-retry'), summary: moved });
    }
    return { wrong, retried };
  }

  const wrong = [];
  const miscounts = mines.length !== mineCount;
  // A program that draws in another way can start with the right mines by luck.
  const drawsOthers = way !== assigned && String(mines) !== String(due?.mines);
  if (due && (drawsOthers || !startsAs(mines, due))) {
    // Too few mines before any was drawn twice are not the retry's doing.
    const beforeRetry = mines.length < ((own ?? due).firstRetry ?? Infinity);
    const drawsAreKnown = own !== undefined || placesRightly;
    const shows = miscounts && beforeRetry && drawsAreKnown ? ['placement:count'] : [];
    wrong.push({ ...behaviour('placement'), shows, summary: difference(due.mines), notes });
  } else if (due && due.firstRetry === undefined && miscounts && way === assigned) {
    wrong.push({ ...behaviour('placement'), shows: ['placement:count'], summary: difference() });
  }

  const twice = mines.find((mine, index) => mines.indexOf(mine) < index);
  const retry = behaviour('placement-retry', 'placement:count');
  if (twice) {
    wrong.push({ ...behaviour('placement-retry'), summary: `Two mines are placed at ${twice}.` });
  } else if (own?.firstRetry !== undefined && String(own.mines) !== String(mines)) {
    const summary = `After a draw that hits an earlier mine, the next one differs. ${difference(own.mines)}`;
    wrong.push({ ...retry, summary });
  } else if (!own && miscounts) {
    // With an unknown seed, a mine that is missing may have been lost to a draw that hit another.
    const fewer = mines.length < mineCount;
    wrong.push({ ...(fewer ? retry : behaviour('placement')), summary: difference() });
  }
  // If the draws are not known, a board that is half mines is sure enough to have needed a retry.
  const retried = own
    ? own.firstRetry !== undefined
    : 2 * mineCount >= rows * cols && mineCount > 4;
  return { wrong, retried };
}

/** The way that gives the mines of every run, from its own seed or else from one of `seeds`. */
function fittingWay(runs: readonly Announced[], seeds?: readonly number[]): Way | undefined {
  if (!isTelling(runs, seeds?.length)) return undefined;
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

/** What the program does in place of using its seed, if its runs show that. */
function seedNotes(runs: readonly Announced[]): string[] {
  const now = Math.floor(Date.now() / 1000);
  const seconds = Math.min(CLOCK_SECONDS, Math.ceil(process.uptime()) + 2);
  const clock = Array.from({ length: seconds }, (_, ago) => now - ago);
  let sign: string | undefined;
  if (fittingWay(runs, [1])) {
    sign = 'its mines are always those of seed 1, which is what rand gives without srand';
  } else if (fittingWay(runs, clock)) {
    sign = 'its mines are those of the present time, as after srand(time(0))';
  } else if (groupByArgs(runs, 4).some((group) => !agree(group))) {
    sign = 'the same arguments give different mines from one run to the next';
  } else if (repeatsItself(runs)) {
    sign = 'different seeds give the same mines';
  }
  return sign ? [`The program seems to ignore the seed: ${sign}.`, SEED_ADVICE] : [];
}

function odds({ args, mines }: Announced): number {
  const { rows, cols } = sizeOf(args);
  return (rows * cols) ** mines.length;
}

function isTelling(runs: readonly Announced[], guesses = 1): boolean {
  return runs.reduce((all, run) => all * Math.max(1, odds(run) / guesses), 1) >= ENOUGH_ODDS;
}

function repeatsItself(runs: readonly Announced[]): boolean {
  const boards = groupByArgs(runs, 3);
  const otherSeeds = boards.flatMap((board) => groupByArgs(board, 4).slice(1));
  return boards.every(agree) && isTelling(otherSeeds.map(([run]) => run!));
}

const agree = (runs: readonly Announced[]): boolean =>
  new Set(runs.map(({ mines }) => String(mines))).size === 1;

function groupByArgs(runs: readonly Announced[], count: number): Announced[][] {
  const groups = new Map<string, Announced[]>();
  for (const run of runs) {
    const key = run.args.slice(0, count).join(' ');
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(run);
  }
  return [...groups.values()];
}
