// Settles the blame for each finding in the light of all the program's runs.
import type { Attempt } from '@tilegames/grader';
import { endsAlike, settleAmong, unclear } from '../blame.ts';
import { isGame, NO_START, type MinesComparison } from './compare.ts';
import { sizeOf } from './placement.ts';
import type { BoardSize } from './printed-board.ts';
import { explainedByPlainFlood, type MinesFinding } from './wrong-flood.ts';

/** How the C library reports memory that was damaged at some earlier time. */
const DAMAGED_MEMORY =
  /malloc\(\)|malloc\.c|free\(\)|realloc\(\)|munmap_chunk|corrupt|stack smashing/;
const DAMAGE = 'damage';
const DAMAGE_NOTE =
  'The program has damaged its memory, perhaps long before. Check the size of each malloc and array, and try valgrind.';

const damagesMemory = ({ run }: Attempt): boolean =>
  run.exitCode !== 0 && DAMAGED_MEMORY.test(run.stderr);
const isSeeded = ({ case: { args } }: Attempt): boolean => args.length === 4;
/** Mixing up the rows and the columns spoils every board of one of these shapes. */
const SHAPES: readonly ((size: BoardSize) => boolean)[] = [
  ({ rows, cols }) => cols > rows,
  ({ rows, cols }) => rows > cols,
  ({ rows, cols }) => rows !== cols,
];
/** What goes wrong on a spoilt size of board is put down to the first of these that the program has. */
const SPOILERS = ['board', 'board:wording', NO_START];

const sizeIn = ({ case: { args } }: Attempt): string => args.slice(0, 2).join(' by ');

export function weighAmong(
  all: ReadonlyMap<Attempt, MinesComparison>,
): (attempt: Attempt, comparison: MinesComparison) => MinesComparison {
  const doubt = doubtAmong(all);
  const found = [...all].flatMap(([attempt, { findings }]) =>
    findings.map((each) => doubt(attempt, each)),
  );
  const byPlainFlood = explainedByPlainFlood(found);
  const settle = settleAmong(found);
  const finished = [...all].filter(
    ([attempt, { derailed }]) => isGame(attempt.case.args) && !derailed,
  );
  const endsLikeGames = endsAlike(finished.map(([attempt]) => attempt));
  const damageShowsEarly = found.some(({ cause }) => cause === DAMAGE || cause === NO_START);

  return (attempt, comparison) => {
    const findings = comparison.findings
      .map((finding) => doubt(attempt, finding))
      .map((finding) =>
        settle(byPlainFlood(finding) ? { ...finding, yieldsTo: ['flood'] } : finding),
      );
    if (damageShowsEarly && damagesMemory(attempt))
      return { ...comparison, findings, endRule: undefined };
    return {
      ...comparison,
      findings,
      endRules: [endsLikeGames(attempt) ? 'ending' : comparison.endRule!],
    };
  };
}

/**
 * On a size of board where the program damages its memory or goes wrong at once, anything may go wrong
 * without being a mistake of its own. A finding there is blamed on its rule only if another size shows it too.
 */
function doubtAmong(
  all: ReadonlyMap<Attempt, MinesComparison>,
): (attempt: Attempt, finding: MinesFinding) => MinesFinding {
  const games = [...all].filter(([attempt]) => isSeeded(attempt));
  const troubled = games.flatMap(([attempt, { opensBadly }]) =>
    opensBadly === true || damagesMemory(attempt) ? [attempt] : [],
  );
  const sizes = new Set(troubled.map(sizeIn));
  const shape = SHAPES.find(
    (fits) => sizes.size > 1 && troubled.every((each) => fits(sizeOf(each.case.args))),
  );
  const isSpoilt = (attempt: Attempt): boolean =>
    sizes.has(sizeIn(attempt)) || (shape?.(sizeOf(attempt.case.args)) ?? false);
  const sound = games.filter(([attempt]) => !isSpoilt(attempt));
  const confirmed = new Set(
    sound.flatMap(([, { findings }]) => findings.map(({ cause }) => cause)),
  );

  return (attempt, finding) => {
    if (finding.stops && damagesMemory(attempt))
      return { ...finding, ...unclear(DAMAGE), notes: [DAMAGE_NOTE] };
    if (finding.stops && attempt.run.incomplete && isSeeded(attempt))
      return { ...finding, ...unclear(NO_START) };
    if (finding.rule === 'usage') return finding;
    const isSpoiler =
      finding.turn === 0 && finding.rule === 'board' && SPOILERS.includes(finding.cause);
    const stands =
      isSpoiler || sound.length === 0 || !isSpoilt(attempt) || confirmed.has(finding.cause);
    const cause = finding.cause === NO_START ? NO_START : DAMAGE;
    const yieldsTo = SPOILERS.filter(
      (each) => each !== cause && !(each === 'board:wording' && confirmed.has(each)),
    );
    return stands ? finding : { ...finding, ...unclear(cause), shows: [], yieldsTo };
  };
}
