// Saying where a C or C++ program crashed, by building it once more with AddressSanitizer. This
// only adds a note, and adds nothing wherever it cannot work.
import { host } from '../../host/index.ts';
import { mapFailures, type Failure, type Grade } from '../../model/results.ts';
import { CannotStart } from '../../model/run.ts';
import type { Executor } from '../executor.ts';
import { Program, type ProgramSource } from '../program.ts';
import { withStandIns } from './stand-ins.ts';

const FLAGS = '-g -O0 -fsanitize=address -fno-omit-frame-pointer -Wno-error';
const MAX_EXPLAINED = 4;
const SECONDS = 10;
const ENV = { ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:color=never' };

/** What the sanitizer's names for errors mean, to follow "the program". */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [
    /heap-buffer-overflow/,
    'goes outside a block of memory from malloc or new. Check the index, and the size',
  ],
  [/(stack|global)-buffer-(over|under)flow/, 'goes outside an array. Check the index'],
  [/heap-use-after-free/, 'uses memory that it has already freed'],
  [/stack-use-after/, 'uses a local variable after its function or block has ended'],
  [/double-free/, 'frees the same memory twice'],
  [
    /attempting free|alloc-dealloc/,
    'frees something that did not come from malloc or new in that way',
  ],
  [
    /stack-overflow/,
    'runs out of stack: a function calls itself without end, or a local array is huge',
  ],
  [
    /allocation-size|calloc|out of memory/,
    'asks for an impossible amount of memory. Check the size',
  ],
  [/FPE/, 'divides by zero, with / or %'],
  [/SEGV[^]*zero page/, 'uses a pointer that is NULL'],
  [/SEGV/, 'uses a pointer that points nowhere, or an index that is far outside its array'],
];

/** The grade with a note on each failure whose example crashes. */
export async function explainCrashes(
  grade: Grade,
  source: ProgramSource,
  executor: Executor,
): Promise<Grade> {
  const crashed = grade.failures.filter(
    ({ finding, example }) => finding.summary.includes('crashed with SIG') && !example.hidden,
  );
  if (crashed.length === 0 || source.build === undefined || !host.startsScripts) return grade;

  const build = withStandIns(source.build, { flags: FLAGS });
  const notes = new Map<Failure, string | undefined>();
  await Program.use({ ...source, build }, executor, async (program) => {
    if (program.obstacle) return;
    for (const failure of crashed.slice(0, MAX_EXPLAINED)) {
      const example = { ...failure.example, env: { ...failure.example.env, ...ENV } };
      const { stderr } = await program.runnerFor([example]).run(example, { seconds: SECONDS });
      notes.set(failure, describeError(stderr));
    }
  }).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
  });
  return mapFailures(grade, (failure) => {
    const { finding } = failure;
    const note = notes.get(failure);
    return note
      ? { ...failure, finding: { ...finding, notes: [note, ...(finding.notes ?? [])] } }
      : failure;
  });
}

/** A sanitizer's report as one sentence, with the innermost place that is in the program's own files. */
function describeError(stderr: string): string | undefined {
  const [, report = ''] = /ERROR: AddressSanitizer: ([^]*?)(?:\n\n|$)/.exec(stderr) ?? [];
  const what = KINDS.find(([name]) => name.test(report))?.[1];
  const places = report.matchAll(/^ +#\d+ \S+ in (.+) (\S+?):(\d+)(?::\d+)?$/gm);
  // The copy's own folder has been taken off its files, so they have no path that starts with / or ..
  const own = [...places].find(
    ([, name, file]) => !/^(\/|\.\.)/.test(file!) && !name!.startsWith('_'),
  );
  if (!what || !own) return undefined;
  const [, name, file, line] = own;
  return `In ${file!.replace(/^\.\//, '')}, line ${line!}, in ${name!}, the program ${what}.`;
}
