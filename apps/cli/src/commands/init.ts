import { listSome, printable, quote, suggest } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Command } from 'commander';
import { loadBuiltIn } from './grade.ts';
import { examples } from './options.ts';

/** Each folder of `schemes` is what one scheme writes. */
const FILES = Object.entries(
  import.meta.glob<string>('../schemes/*/*', { query: '?raw', import: 'default' }),
).map(([path, read]) => ({ scheme: path.split('/').at(-2)!, name: path.split('/').at(-1)!, read }));

/** The scheme for an instructor's own assignment, which is written when none is named. */
const OWN = 'own';
const OWN_FOLDERS = ['solution', 'tests'];
const SCHEMES = [...new Set(FILES.map(({ scheme }) => scheme))].filter((name) => name !== OWN);

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write an assignment file, and its folders, to start from')
    .usage(`[${SCHEMES.join('|')}] DIR`)
    .argument('<words...>')
    .option('--student <FILE>', "write the students' copy of this assignment file instead")
    .addHelpText(
      'after',
      examples({
        'tilegames init hw3': 'start an assignment of your own',
        'tilegames init mine_sweeper hw4': "get a course's whole marking scheme",
        'tilegames init --student hw3/assignment.yaml handout':
          'leave out the solution and the hidden cases',
      }),
    )
    .action(async (words: string[], { student }: { student?: string }) => {
      const { startAssignment, writeStudentCopy } = await import('@tilegames/grader');
      const [scheme, folder] = readWords(words, student !== undefined);
      const written =
        student === undefined
          ? startAssignment(folder, await filesOf(scheme), scheme === OWN ? OWN_FOLDERS : [])
          : await writeStudentCopy(student, folder, await loadBuiltIn());
      process.stdout.write(`${printable(`Wrote ${listSome(written)} in ${folder}.`)}\n`);
      if (scheme === OWN && student === undefined) {
        process.stdout.write(
          'Put your solution in solution, adapt generate.py, and set build and run in assignment.yaml.\n',
        );
      }
    });
}

function readWords(words: readonly string[], isCopy: boolean): [scheme: string, folder: string] {
  const [first = '', second] = words;
  if (words.length > (isCopy ? 1 : 2)) throw new Stop(2, 'give one folder to write into');
  if (second === undefined) {
    if (isCopy || !SCHEMES.includes(first)) return [OWN, first];
    throw new Stop(2, `give a folder too, as in: tilegames init ${first} hw1`);
  }
  if (SCHEMES.includes(first)) return [first, second];
  const near = suggest(first, SCHEMES);
  const advice = near ? `Did you mean ${near}?` : `There are ${SCHEMES.join(', ')}.`;
  throw new Stop(2, `there is no scheme ${quote(first)}. ${advice}`);
}

async function filesOf(wanted: string): Promise<Map<string, string>> {
  const files = FILES.filter(({ scheme }) => scheme === wanted);
  return new Map(
    await Promise.all(files.map(async ({ name, read }) => [name, await read()] as const)),
  );
}
