// Grading one folder: build it, run it, judge and score the runs, and look at its source.
import { inputOf } from '@tilegames/transcript';
import { gradeProgram, ungraded } from './judging/grade-program.ts';
import type { Case } from './model/assignment.ts';
import type { Course, Grader, Inspection } from './model/course.ts';
import { CHECKER_CRASHED } from './model/finding.ts';
import type { MatchOptions, ProgramOptions, RunOptions } from './model/options.ts';
import type { Grade } from './model/results.ts';
import { CannotStart, DEFAULT_CAPS } from './model/run.ts';
import { explainCrashes } from './running/build/sanitizer.ts';
import type { RunCase } from './running/case-runner.ts';
import type { Executor } from './running/executor.ts';
import { Program, type ProgramSource } from './running/program.ts';
import { nextSecond, SuiteRunner } from './running/suite-runner.ts';

/** This many of a program's failing cases are run again, to see whether it does the same. */
const REPEATED_CASES = 6;

type GradingOptions = ProgramOptions & MatchOptions & Pick<RunOptions, 'timeout'>;

interface Grading {
  readonly cases: readonly Case[];
  readonly matching: MatchOptions;
  readonly timeout: number;
  readonly onCase: (() => void) | undefined;
  /** Waits until it is worth running a case again. */
  readonly beforeRepeat: () => Promise<void> | undefined;
}

export function openGrader(
  { cases, inspect }: Pick<Course, 'cases' | 'inspect'>,
  executor: Executor,
  owner: ProgramSource['owner'],
  { command, build, files, timeout, ...matching }: GradingOptions,
): Grader {
  // One who grades their own program would rather not wait for the clock.
  const beforeRepeat = (): Promise<void> | undefined =>
    owner === 'student' ? executor.slots.waitFor(nextSecond()) : undefined;
  return {
    gradeFolder(folder, onCase) {
      const source = { folder, owner, command, build, files };
      return Program.use(source, executor, async (program) => {
        const judged = await gradeBuilt(program, command, {
          cases,
          matching,
          timeout,
          onCase,
          beforeRepeat,
        });
        const { notes, buildWarnings } = program;
        const grade = await explainCrashes({ ...judged, notes, buildWarnings }, source, executor);
        const doubts = [...(grade.doubts ?? []), ...hiddenPaths(grade, executor)];
        return withInspection({ ...grade, doubts }, await inspect?.(program.copies));
      });
    },
    ungraded: async (obstacle) =>
      withInspection(ungraded(cases, obstacle), await inspect?.(undefined)),
    forEach: (items, work) => executor.slots.forEach(items, work),
    makeFolder: () => executor.temporary.makeFolder(),
  };
}

async function gradeBuilt(
  program: Program,
  [name]: readonly string[],
  grading: Grading,
): Promise<Grade> {
  const { cases } = grading;
  if (program.obstacle) return ungraded(cases, program.obstacle);
  try {
    return await gradeRuns(program.runnerFor(cases).run, grading);
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const summary = `${name!} cannot be started: ${error.message}.`;
    return ungraded(cases, { kind: 'start', summary });
  }
}

async function gradeRuns(runCase: RunCase, grading: Grading, unbuffered = false): Promise<Grade> {
  const { cases, matching, timeout, onCase } = grading;
  const doubts = new Set<string>();
  const noteSmallDisk: RunCase = async (testCase, request) => {
    const run = await runCase(testCase, request);
    if (run.cap?.on === 'disk' && run.cap.limit < DEFAULT_CAPS.disk) {
      doubts.add(
        `The disk had room for only ${run.cap.limit} MB a run, and the program wrote more.`,
      );
    }
    return run;
  };
  const runner = new SuiteRunner(noteSmallDisk, timeout, unbuffered);
  const grade = await gradeProgram(cases, runner, matching, unbuffered ? undefined : onCase);

  const failed = cases
    .filter((each, n) => grade.cases[n]!.failure && !each.varies)
    .sort((a, b) => inputOf(a).length - inputOf(b).length || (a.name < b.name ? -1 : 1));
  // Spread over the short and the long, as a variable that was never set may matter in only some.
  // The longest are left out, since a program that pauses would take as long again for them.
  const shorter = failed.slice(0, Math.max(REPEATED_CASES, failed.length / 2));
  const step = Math.ceil(shorter.length / REPEATED_CASES);
  const repeated = shorter.filter((_, n) => n % step === 0);
  if (repeated.length > 0) await grading.beforeRepeat();
  const outcomes = await Promise.all(repeated.map((each) => runner.repeat(each)));
  // It mixes two ways of printing, and on a terminal they come out in the right order.
  if (outcomes.includes('buffering') && !unbuffered) return gradeRuns(runCase, grading, true);
  if (grade.failures.some(({ finding }) => finding.summary.startsWith(CHECKER_CRASHED))) {
    doubts.add('The checker crashed on this output, which counts as wrong but may not be.');
  }
  if (outcomes.includes('varies')) {
    doubts.add(
      'The program does not do the same each time that it is given the same input, so its score may vary. ' +
        'Look for a variable that is never set, or for a use of the clock.',
    );
  }
  return { ...grade, doubts: [...(grade.doubts ?? []), ...doubts] };
}

/** A failure that the sandbox may have caused. */
function hiddenPaths({ obstacle, failures }: Grade, executor: Executor): string[] {
  const said = [
    obstacle?.summary,
    obstacle?.output,
    ...failures
      .filter(({ example }) => !example.hidden)
      .flatMap((each) => [each.stderr, each.finding.actual]),
  ];
  return executor.adviseOnHidden(said.join('\n'));
}

function withInspection(grade: Grade, found: Inspection | undefined): Grade {
  if (!found) return grade;
  return {
    ...grade,
    rules: [...grade.rules, ...found.rules],
    failures: [...grade.failures, ...found.failures],
    doubts: [...(grade.doubts ?? []), ...(found.doubts ?? [])],
  };
}
