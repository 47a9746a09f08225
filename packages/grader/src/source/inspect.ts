// The part of a grade that no case gives: the source rules, and the checks.
import type { Check, Keys, SourceRule } from '../assignment-file/keys.ts';
import type { Copies, Course } from '../model/course.ts';
import type { ProgramOptions } from '../model/options.ts';
import { badEnding } from '../running/ending.ts';
import { asRule, UNTESTED, type Offences } from './offences.ts';

const SHOWN_LINES = 20;
const SHOWN_COLUMNS = 300;

const SENTENCES: Readonly<Record<SourceRule, string>> = {
  c: 'The program is written in C, and not in C++.',
  struct: 'The program uses a struct.',
  'no-globals': 'There are no global variables.',
  'main-only-calls': 'main only declares variables and calls other functions.',
  'two-files': 'The program has at least two .c files.',
  'no-warnings': 'The program compiles without warnings under -Wall.',
  'make-clean': 'make clean removes the object files and the program.',
};

/** There is none if the file asks for neither. */
export function inspector(
  { source = [], checks = {} }: Pick<Keys, 'source' | 'checks'>,
  program: Pick<ProgramOptions, 'build' | 'command'>,
): Course['inspect'] {
  if (source.length + Object.keys(checks).length === 0) return undefined;
  return async (copies) => {
    // The parser is large, and most assignments never need it.
    const judged =
      copies && source.length > 0
        ? await (await import('./rules.ts')).judgeSource(source, copies, program)
        : undefined;
    const rules = source.map((name) =>
      asRule(name, SENTENCES[name], judged?.outcomes.get(name) ?? UNTESTED),
    );
    for (const [name, check] of Object.entries(checks)) {
      const outcome = copies ? await runCheck(check, copies) : UNTESTED;
      rules.push(asRule(name, check.text ?? `Pass the check ${name}.`, outcome));
    }
    return {
      rules,
      failures: rules.flatMap(({ failures }) => failures),
      doubts: judged?.doubts ?? [],
    };
  };
}

/** Each check has a copy of its own, so that none depends on what another has left. */
async function runCheck({ run: line }: Check, copies: Copies): Promise<Offences> {
  const run = await copies.built((copy) => copy.run(line));
  if (run.exitCode === 0) return { offences: [] };
  const [first, ...rest] = `${run.stdout}\n${run.stderr}`
    .split(/\r?\n/)
    .filter((each) => each.trim())
    .slice(0, SHOWN_LINES)
    .map((each) => each.slice(0, SHOWN_COLUMNS));
  const ending = badEnding(run);
  // A copy, since a slice of a string keeps the whole of it alive.
  return structuredClone({
    offences: [first ?? 'The check fails.', ...(ending ? [`The check ${ending}.`] : [])],
    output: rest.join('\n'),
  });
}
