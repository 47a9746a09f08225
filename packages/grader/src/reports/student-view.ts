// What a student may see of their grade: nothing of a hidden case, and none of the instructor's paths.
import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { makeCase, type Case } from '../model/assignment.ts';
import { realPath } from '../host/files.ts';
import type { Options, ProgramOptions } from '../model/options.ts';
import { mapFailures, type Failure, type Report, type Submission } from '../model/results.ts';
import type { Course } from '../model/course.ts';
import { shell } from './shells.ts';

type NamedPaths = ProgramOptions & Pick<Options, 'suites' | 'class' | 'rubric' | 'results'>;

/**
 * A failure that only hidden cases show keeps its rule and their names. Everything else of it could
 * quote the input or the answer, so it is built anew rather than cleaned.
 */
export function concealed(submission: Submission, cases: readonly Case[]): Submission {
  const hidden = cases.filter((each) => each.hidden);
  if (hidden.length === 0) return submission;
  const names = new Set(hidden.map(({ name }) => name));
  const titles = new Set(hidden.map(({ title }) => title));

  const conceal = (failure: Failure): Failure => {
    const { rule, ruleText, example } = failure;
    // A shorter game that is made from a hidden one has its name.
    if (!example.hidden && !names.has(example.name)) return failure;
    return {
      rule,
      ruleText,
      cases: failure.cases,
      example: makeCase(example.name, { hidden: true }),
      finding: {
        rule: failure.finding.rule,
        cause: 'hidden',
        summary: 'The program fails a hidden case, whose input and answer are not shown.',
        expected: '',
        actual: '',
      },
      stderr: '',
      passesWith: undefined,
    };
  };
  // Where an assignment has no sentence for a rule, a case's title stands in.
  const rules = submission.rules.map((each) =>
    titles.has(each.text) ? { ...each, text: '' } : each,
  );
  return mapFailures({ ...submission, rules }, conceal);
}

/** Makes the report that is handed to the author of a submission. */
export function studentView(
  { cases, publicTitle: title }: Pick<Course, 'cases' | 'publicTitle'>,
  options: NamedPaths,
): (submission: Submission) => Report {
  const shorten = pathShortener(options);
  const command = options.command.map(shorten);
  const shortenFailure = ({ finding, stderr, ...failure }: Failure): Failure => ({
    ...failure,
    stderr: shorten(stderr),
    finding: {
      ...finding,
      summary: shorten(finding.summary),
      actual: shorten(finding.actual),
      before: finding.before && shorten(finding.before),
      notes: finding.notes?.map(shorten),
    },
  });
  return (submission) => {
    const { obstacle, notes, doubts, buildWarnings } = submission;
    const shortened: Submission = {
      ...mapFailures(concealed(submission, cases), shortenFailure),
      notes: notes?.map(shorten),
      doubts: doubts?.map(shorten),
      buildWarnings: buildWarnings && shorten(buildWarnings),
      obstacle: obstacle && {
        kind: obstacle.kind,
        summary: shorten(obstacle.summary),
        output: obstacle.output && shorten(obstacle.output),
      },
    };
    return {
      title,
      isClass: false,
      submissions: [shortened],
      // They are about the instructor's own files.
      warnings: [],
      reproduce(_, { example, cases }) {
        if (example.hidden || cases.length === 0) return undefined;
        const floods = submission.cases.some(
          ({ name, status }) => name === example.name && status === 'output-limit',
        );
        // Only a run that never stops printing is cut short, as a pipe would hide how another ends.
        return shell.ownCommand(command, example) + (floods ? shell.cutShort : '');
      },
    };
  };
}

/** Cuts each path in a text down to its last name, if it is in a folder that the grading touches. */
function pathShortener({
  suites,
  command,
  build = '',
  ...options
}: NamedPaths): (text: string) => string {
  const words = [
    ...command,
    ...command.concat(build).flatMap((line) => line.split(/[\s"'=;&|<>()]+/)),
  ];
  // As in /course/driver.py, -I/course/include and ../driver.py.
  const named = words
    .map((word) => word.replace(/^-\w/, ''))
    .filter((word) => (isAbsolute(word) || /^\.\.[\\/]/.test(word)) && !word.startsWith('/dev/'))
    .map((path) => dirname(path));
  const given = [...suites, options.class, options.rubric, options.files, options.results].flatMap(
    (path) => (path !== undefined && existsSync(path) ? resolve(path) : []),
  );
  const folders = new Set([process.cwd(), homedir(), tmpdir()]);
  const roots = [...folders, ...given, ...named]
    // On macOS the temporary folder is reached through a link, and programs report the real path.
    .flatMap((root) => (isAbsolute(root) && existsSync(root) ? [root, realPath(root)] : root))
    .filter((root) => root !== dirname(root))
    .sort((a, b) => b.length - a.length)
    .map((root) => root.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const inRoots = new RegExp(
    String.raw`(?<=^|[^\w./\\]|file://|-\w|\[[\d;]*[mK])(?:${roots.join('|')})(?![\w-])(?:[\\/][^\s:'"\x60()<>]*)?`,
    'g',
  );
  const shorten = (path: string): string => (folders.has(path) ? '.' : basename(path));
  return (text) => text.replace(inRoots, shorten);
}
