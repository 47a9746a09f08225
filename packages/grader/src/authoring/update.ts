// Writing a suite's expected output from a program. It is all or nothing.
import { inputOf, outputOf, type Exchange } from '@tilegames/transcript';
import { Stop, warn } from '@tilegames/console/trouble';
import { diffArrays } from 'diff';
import type { Assignment, Case } from '../model/assignment.ts';
import type { Options } from '../model/options.ts';
import { badEnding } from '../running/ending.ts';
import { secondsFor } from '../running/patience.ts';
import { mapInPool } from '../running/pool.ts';
import type { RunResult } from '../model/run.ts';
import type { Runner } from '../running/runner.ts';
import { MAX_MEGABYTES } from '../suites/case-file.ts';
import { apart, type Stored } from '../suites/layout.ts';
import { recognise } from '../suites/load.ts';
import { applyChanges } from '../suites/write.ts';

/** Gives the cases whose files have changed. */
export async function updateCases(
  stored: readonly Stored[],
  runner: Runner,
  assignments: readonly Assignment[],
  { timeout, jobs }: Options,
): Promise<Case[]> {
  const updates = await mapInPool(stored, jobs, async (each) => {
    const old = each.case;
    const known = recognise(old, assignments);
    if (known.varies) {
      warn(`leaving ${old.name} as it is: its output differs from run to run`);
      return [];
    }
    const seconds = secondsFor(known, timeout);
    const run = await runner(old, { seconds, maxOutput: MAX_MEGABYTES * 2 ** 20 });
    const objection = objectTo(run, each);
    if (objection)
      throw new Stop(1, `nothing was updated: in the case ${old.name}, the program ${objection}`);

    const files = Object.fromEntries(run.files);
    const exitCode = run.exitCode!;
    const same = run.stdout === outputOf(old) && exitCode === old.exitCode;
    if (same && !each.missing && JSON.stringify(files) === JSON.stringify(old.files)) return [];
    const updated = { ...old, dialogue: realign(old.dialogue, run.stdout), files, exitCode };
    return [{ each, updated: { ...updated, dialogue: recognise(updated, assignments).dialogue } }];
  });
  applyChanges(updates.flat().flatMap(({ each, updated }) => each.rewrite(updated)));
  return updates.flat().map(({ updated }) => updated);
}

/** Why a run is not to be trusted as the truth. */
function objectTo(run: RunResult, { case: old, exitAdvice }: Stored): string | undefined {
  if (run.end === 'output-limit')
    return `kept printing, and a case holds at most ${MAX_MEGABYTES} MB`;
  const ending = badEnding(run);
  if (ending) return ending;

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

const tokensOf = (text: string): string[] => text.match(/(?:\w+|\W)[ \t]*/gu) ?? [];

/** Puts each input at the place in the new output that answers to its place in the old. */
function realign(dialogue: readonly Exchange[], output: string): readonly Exchange[] {
  const hasTurns = dialogue.some((exchange) => exchange.output && exchange.input);
  const old = dialogue.map((exchange) => tokensOf(exchange.output));
  const changes = hasTurns && diffArrays(old.flat(), tokensOf(output), { timeout: 2000 });
  if (!changes) return apart(inputOf({ dialogue }), output);

  // For each token of the old output, where the new one has got to once past it.
  const reached = [0];
  let at = 0;
  for (const [index, { value, added, removed }] of changes.entries()) {
    const replacement = removed && changes[index + 1]?.added ? changes[index + 1]!.value : [];
    const replaced = at + replacement.join('').length;
    for (const token of value) {
      if (!removed) at += token.length;
      if (!added) reached.push(removed ? replaced : at);
    }
  }
  let [passed, from] = [0, 0];
  const aligned = dialogue
    .filter(({ input }) => input)
    .map(({ input }, index) => {
      const start = from;
      from = reached[(passed += old[index]!.length)]!;
      return { output: output.slice(start, from), input };
    });
  return from < output.length ? [...aligned, { output: output.slice(from), input: '' }] : aligned;
}
