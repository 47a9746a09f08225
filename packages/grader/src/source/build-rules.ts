// The source rules that the compiler and make can answer.
import { posix } from 'node:path';
import { listSome } from '@tilegames/console/text';
import type { Copy } from '../model/course.ts';
import { filesIn, readIn, type Compilation } from './compilation.ts';
import type { Offences } from './offences.ts';

const WARNING = /^(.+?):(\d+):(?:\d+:)? warning: (.*)$/gm;
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

/** `program` is the first word of the command that runs it. */
export function isC(
  copy: Copy,
  { units }: Compilation,
  supplied: ReadonlySet<string>,
  program: string | undefined,
): Offences {
  const own = units.filter(({ file }) => !supplied.has(file));
  const offences = own
    .filter((unit) => !unit.isC)
    .map(({ file, compiler }) => `${file}:1: ${compiler} compiles this as C++.`);
  if (
    program &&
    !supplied.has(posix.normalize(program)) &&
    readIn(copy, program, 2)?.toString() === '#!'
  ) {
    offences.push(`${posix.normalize(program)}:1: this is a script, and not a compiled program.`);
  }
  if (units.length === 0) offences.push('The build compiles no C file.');
  return { offences };
}

export async function noWarnings(
  { units, handedIn, compile }: Compilation,
  supplied: ReadonlySet<string>,
): Promise<Offences> {
  const offences: string[] = [];
  let isUnsure = false;
  for (const unit of units) {
    // Some warnings come only as code is made, so a check of the syntax would not do.
    const { worked, messages, place } = await compile(unit, ['-Wall', '-S']);
    isUnsure ||= !worked;
    // After an error, warnings are often only its effects.
    for (const [, name, line, words] of worked ? messages.matchAll(WARNING) : []) {
      const file = place(name!);
      if (handedIn.has(file) && !supplied.has(file)) offences.push(`${file}:${line!}: ${words!}`);
    }
  }
  return { offences, isUnsure };
}

/** It has to remove every compiled file that the build made, and no source. This spoils the copy. */
export async function makeClean(
  copy: Copy,
  { worked, made, units }: Compilation,
): Promise<Offences> {
  const makefile = MAKEFILES.find((name) => filesIn(copy).includes(name));
  if (makefile === undefined) return { offences: ['There is no Makefile.'] };
  const lines = readIn(copy, makefile)?.toString().split('\n') ?? [];
  const index = lines.findIndex((line) => line.split(':')[0]!.trimEnd() === 'clean');
  const where = `${makefile}:${Math.max(index, 0) + 1}`;

  const { exitCode, stderr } = await copy.run('make clean');
  const after = new Set(filesIn(copy));
  const left = made.filter((file) => after.has(file));
  const lost = [makefile, ...units.map(({ file }) => file)].filter((file) => !after.has(file));
  const offences = [
    // An `rm` that complains of a file that was never there has still done its work.
    exitCode !== 0 && worked && made.length === 0 && `${where}: make clean fails.`,
    left.length > 0 && `${where}: make clean leaves ${listSome(left)}.`,
    lost.length > 0 && `${where}: make clean removes ${listSome(lost)}.`,
  ].filter((each) => each !== false);
  return { offences, isUnsure: !worked, output: stderr.trimEnd().slice(0, 1000) };
}
