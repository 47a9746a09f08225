// `--show`: one whole run of the program in the current folder, as a terminal would have shown it.
import { coloursFor } from '@tilegames/console/display';
import { plural, printable } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { inputOf } from '@tilegames/transcript';
import type { Attempt, Case } from './model/assignment.ts';
import type { ProgramOptions, RunOptions } from './model/options.ts';
import { printableLines } from './reports/failure-text.ts';
import { INPUT_FILE, shell } from './reports/shells.ts';
import { badEnding } from './running/ending.ts';
import type { Executor } from './running/executor.ts';
import { openTrusted } from './running/trusted.ts';
import { SuiteRunner } from './running/suite-runner.ts';
import { targetOf } from './host/compiled.ts';
import { startOf } from './host/files.ts';
import { host } from './host/index.ts';

/** Of a program that was stopped, so much of a turn is shown. */
const ENDLESS_TURN = 4000;

export async function showRun(
  cases: readonly Case[],
  executor: Executor,
  options: ProgramOptions & Pick<RunOptions, 'timeout'>,
): Promise<void> {
  const [testCase, ...others] = cases as [Case, ...Case[]];
  if (others.length > 0) {
    throw new Stop(
      2,
      `--show names ${plural(cases.length, 'case')}; give one with its folder, such as ${testCase.name}`,
    );
  }
  if (testCase.hidden)
    throw new Stop(2, `the case ${testCase.name} is hidden, so its run is not shown`);
  const source = { ...options, folder: process.cwd() };
  const { runCase } = await openTrusted(options.command[0]!, source, cases, executor);
  const [attempt] = await new SuiteRunner(runCase, options.timeout).observe([testCase]);
  process.stdout.write(
    `${formatRun(attempt!, options.command)}\n\n${debugging(testCase, options)}\n\n`,
  );
}

function formatRun({ case: testCase, run }: Attempt, command: readonly string[]): string {
  const { bold, cyan, dim } = coloursFor();
  const cut = (text: string): string =>
    run.end !== 'exit' && text.length > ENDLESS_TURN ? `${text.slice(0, ENDLESS_TURN)}…\n` : text;
  const turns = run.turns ?? [{ output: run.stdout, input: '' }];
  const screen = turns.map(
    ({ output, input }) => printableLines(cut(output)) + (input && cyan(printableLines(input))),
  );
  const ending = badEnding(run, testCase.exitCode) ?? `exited with ${String(run.exitCode)}`;
  const files = [...run.files].map(([name, text]) => [`Its ${printable(name)}:`, text] as const);
  return [
    `${bold(`$ ${shell.format([...command, ...testCase.args])}`)}\n${screen.join('').trimEnd()}`,
    ...[...files, ['Its standard error:', run.stderr] as const]
      .filter(([, text]) => text !== '')
      .map(([heading, text]) => `${dim(heading)}\n${printableLines(cut(text)).trimEnd()}`),
    `The program ${ending}.`,
  ].join('\n\n');
}

/** The lines that start the same run under the debugger that suits the program. */
function debugging(testCase: Case, { command, build }: ProgramOptions): string {
  const [first = '', ...rest] = [...command, ...testCase.args];
  const isCompiled =
    targetOf(startOf(first) ?? Buffer.alloc(0)) !== undefined ||
    (build !== undefined && host.isPath(first));
  const hasInput = inputOf(testCase) !== '';
  if (isCompiled) {
    const from = hasInput ? ` < ${INPUT_FILE}` : '';
    const words =
      host.name === 'macOS'
        ? [
            'lldb',
            '-o',
            `process launch${hasInput ? ` -i ${INPUT_FILE}` : ''}`,
            '--',
            first,
            ...rest,
          ]
        : [
            'gdb',
            '-ex',
            `set args ${shell.format(rest)}${from}`,
            '-ex',
            'run',
            '-ex',
            'backtrace',
            first,
          ];
    return [
      'To debug it, build it with -g, and then:',
      ...(hasInput ? [`  ${shell.saveInput(testCase)}`] : []),
      `  ${shell.format(words)}`,
    ].join('\n');
  }
  const debuggers: readonly (readonly [RegExp, string[]])[] = [
    [/\bpy(thon[\d.]*)?$/, [first, '-m', 'pdb']],
    [/\bnode$/, [first, '--inspect-brk']],
    [/\bjava$/, ['jdb']],
  ];
  const start = debuggers.find(([name]) => name.test(first))?.[1];
  return start
    ? `To debug it, start this, and type the same lines:\n  ${shell.format([...start, ...rest])}`
    : `To run it yourself, or under a debugger:\n  ${shell.ownCommand(command, testCase)}`;
}
