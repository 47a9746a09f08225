// `tilegames record`: a program is played by hand, and the dialogue is kept as a case.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { writeWhole } from '@tilegames/console/files';
import { plural, printable } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { EXTENSION, formatTranscript, inputOf } from '@tilegames/transcript';
import { fromBytes } from '../host/bytes.ts';
import { forCopy, withExtension } from '../host/lookup.ts';
import { checkFolder, makeFolder } from '../host/output-file.ts';
import { makeCase } from '../model/assignment.ts';
import { linesOf } from '../model/lines.ts';
import { DEFAULT_TIMEOUT } from '../model/options.ts';
import { unbuffering } from '../running/case-runner.ts';
import { Executor } from '../running/executor.ts';
import { openTrusted } from '../running/trusted.ts';
import { apart } from '../suites/form.ts';
import { answer, BadAnswer } from './answer.ts';

const INTERPRETER = /^(py(thon[\d.]*)?|node|ruby|perl|php|lua|java|dotnet|(ba|da|z)?sh)$/;
const TAKES_VALUE = ['-cp', '-classpath', '--class-path'];

export async function record(file: string, words: readonly string[]): Promise<void> {
  checkNew(file);
  const { own, args } = splitCommand(words);
  const command = forCopy(own);
  const audience = { isClass: false, commands: [command], secrets: [], privatePaths: [] };
  const executor = new Executor({ jobs: 1 }, audience);
  const source = { folder: process.cwd(), command };

  const { program, runCase } = await openTrusted(own[0]!, source, [], executor);
  const typed = await program.copies!.built(({ folder }) => play([...command, ...args], folder));

  // A second run, with the same input, shows where each line is read.
  const played = makeCase(basename(file, EXTENSION), { args, dialogue: apart(typed, '') });
  const { run, dialogue } = await answer(played, runCase, DEFAULT_TIMEOUT).catch(
    (error: unknown) => {
      if (!(error instanceof BadAnswer)) throw error;
      throw new Stop(1, `nothing was recorded: the program ${error.message}`);
    },
  );
  const recorded = { ...played, dialogue, exitCode: run.exitCode! };

  makeFolder(dirname(file));
  writeWhole(file, formatTranscript(recorded));
  const lines = plural(linesOf(inputOf(recorded)).length, 'line');
  const given = args.length > 0 ? ` and the arguments ${args.join(' ')}` : '';
  process.stderr.write(`\n${printable(`Wrote ${file}, with ${lines} of input${given}.`)}\n`);
}

/** Whatever is wrong with the file is better learnt before the game is played. */
function checkNew(file: string): void {
  if (!file.endsWith(EXTENSION)) throw new Stop(2, `the name ${file} has to end in ${EXTENSION}`);
  if (existsSync(file)) throw new Stop(2, `${file} is there already; remove it, or name another`);
  checkFolder(dirname(file));
}

/** The words that start the program, such as `./a.out` or `python3 main.py`, and the case's own. */
function splitCommand(words: readonly string[]): { own: string[]; args: string[] } {
  const isScript = (word: string, at: number): boolean =>
    at > 0 && !word.startsWith('-') && !TAKES_VALUE.includes(words[at - 1]!);
  const { base, name, ext } = parse(words[0]!);
  const isInterpreter = INTERPRETER.test(ext === '.exe' ? name : base);
  const length = isInterpreter ? words.findIndex(isScript) + 1 || words.length : 1;
  return { own: words.slice(0, length), args: words.slice(length) };
}

/** Lets the user talk to a program, and gives what they typed. */
async function play([first, ...rest]: readonly string[], cwd: string): Promise<string> {
  const { words, env } = unbuffering();
  const [program, ...args] = [...words, withExtension(first!, cwd), ...rest];
  const child = spawn(program!, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  const typed: Buffer[] = [];
  process.stdin.on('data', (bytes: Buffer) => typed.push(bytes));
  process.stdin.pipe(child.stdin.on('error', () => undefined));
  // A program that cannot be started is explained by the second run.
  await once(child, 'exit').catch(() => undefined);
  process.stdin.destroy();
  return fromBytes(Buffer.concat(typed)).replaceAll('\r\n', '\n');
}
