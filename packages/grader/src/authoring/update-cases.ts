// Writing a suite's expected output from a program. It is all or nothing.
import { Stop, warn } from '@tilegames/console/trouble';
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Assignment, Case } from '../model/assignment.ts';
import type { RunResult } from '../model/run.ts';
import type { RunCase } from '../running/case-runner.ts';
import type { Stored } from '../suites/form.ts';
import { recognise } from '../suites/load.ts';
import { applyChanges } from '../suites/write.ts';
import { answer, BadAnswer } from './answer.ts';

/** Gives the cases whose files have changed. */
export async function updateCases(
  stored: readonly Stored[],
  runCase: RunCase,
  assignments: readonly Assignment[],
  timeout: number,
): Promise<Case[]> {
  const updateOne = async (each: Stored): Promise<Case | undefined> => {
    const old = each.case;
    const known = recognise(old, assignments);
    if (known.varies) {
      warn(`leaving ${old.name} as it is: its output differs from run to run`);
      return undefined;
    }
    const refuse = (why: string): never => {
      throw new Stop(1, `nothing was updated: in the case ${old.name}, the program ${why}`);
    };
    const { run, dialogue } = await answer(known, runCase, timeout).catch((error: unknown) => {
      if (error instanceof BadAnswer) refuse(error.message);
      throw error;
    });
    const objection = objectTo(run, each);
    if (objection) refuse(objection);

    // Input that the program leaves unread is the author's all the same.
    const unread = inputOf(old).slice(inputOf({ dialogue }).length);
    const whole = unread ? withMoreInput(dialogue, unread) : dialogue;
    const files = Object.fromEntries(
      Object.keys(old.files).map((name) => [name, run.files.get(name)!]),
    );
    return { ...old, dialogue: whole, files, exitCode: run.exitCode! };
  };

  const updated = await Promise.all(stored.map(updateOne));
  const changes = stored.flatMap((each, n) => {
    const now = updated[n];
    return now && hasChanged(each, now) ? [{ now, files: each.rewrite(now) }] : [];
  });
  applyChanges(changes.flatMap(({ files }) => files));
  return changes.map(({ now }) => now);
}

function withMoreInput(dialogue: Case['dialogue'], input: string): Case['dialogue'] {
  const last = dialogue.at(-1);
  return last?.input === ''
    ? dialogue.with(-1, { ...last, input })
    : [...dialogue, { output: '', input }];
}

/** Only a transcript says where each line is typed, so only there can that alone be a change. */
function hasChanged({ case: old, missing, rewrite }: Stored, now: Case): boolean {
  if (missing || outputOf(old) !== outputOf(now)) return true;
  return JSON.stringify(rewrite(old)) !== JSON.stringify(rewrite(now));
}

/** Why a run is not to be trusted as the truth. */
function objectTo(run: RunResult, { case: old, exitAdvice }: Stored): string | undefined {
  const isNew = outputOf(old) === '' && run.stdout !== '';
  if (run.exitCode !== old.exitCode && !isNew) {
    const exitCode = run.exitCode!;
    return `exited with ${exitCode}, not ${old.exitCode}. If that is right, ${exitAdvice(exitCode)}`;
  }
  if (!run.stdout && outputOf(old))
    return 'printed nothing. If that is right, empty the expected output by hand';
  const lost = Object.keys(old.files).find((name) => !run.files.has(name));
  if (lost) return `left no ${lost}`;
  const lacking = old.stderr.find((text) => !run.stderr.includes(text));
  return lacking && `did not print "${lacking}" on standard error`;
}
