// The files and folders that a run on a class writes.
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { isWithin, realPath } from '../host/files.ts';
import { checkFolder, isDevice, makeFolder } from '../host/output-file.ts';
import { OWN_FOLDER } from '../host/stored.ts';
import type { ClassOptions, ReportOptions, SuiteOptions } from '../model/options.ts';
import { checkDistinct, planReports, type Destination } from '../reports/destinations.ts';
import { digestOf } from './digest.ts';

export interface Outputs {
  readonly reports: readonly Destination[];
  readonly gradebooks: readonly string[];
  readonly feedbackFolders: readonly string[];
  /** What only `--results` has. */
  readonly results:
    | Readonly<Record<'folder' | 'grades' | 'gradebook' | 'work' | 'marks' | 'zip', string>>
    | undefined;
  /** Where the grader keeps what it knows of these files. There is none if it writes no file. */
  readonly ownFolder: string | undefined;
  /** The cases that they are limited to. */
  readonly cases: readonly string[];
  /** These and the user's other files, none of which is a submission. */
  readonly paths: readonly string[];
}

export function planOutputs(options: ReportOptions & ClassOptions & SuiteOptions): Outputs {
  const { out = [], gradebook, feedback, results: folder, case: cases = [] } = options;
  if (cases.length > 0 && (gradebook ?? folder) !== undefined) {
    const flag = folder === undefined ? '--gradebook' : '--results';
    throw new Stop(2, `--case gives only a part of each score, so it cannot go with ${flag}`);
  }
  const given = [...out, gradebook ?? [], feedback ?? []].flat().filter((path) => path !== '-');
  const inputs = [options.class, options.rubric, options.roster];
  checkDistinct([...inputs, ...given, folder]);
  const paths = [...inputs, ...given, folder].filter((path) => path !== undefined);
  const [gradebooks, feedbackFolders] = [[gradebook ?? []].flat(), [feedback ?? []].flat()];
  if (folder === undefined) {
    const first = [...gradebooks, ...given].find((path) => !isDevice(path));
    const ownFolder = first && join(dirname(first), OWN_FOLDER);
    const reports = planReports(options);
    return { reports, gradebooks, feedbackFolders, results: undefined, ownFolder, cases, paths };
  }

  checkFolder(folder);
  if (given.some((path) => isWithin(realPath(folder), realPath(path)))) makeFolder(folder);
  const unlessGiven = (name: string): string[] =>
    given.some((path) => realPath(path) === realPath(join(folder, name)))
      ? []
      : [join(folder, name)];
  const [page, grades, pages] = [
    unlessGiven('class.html'),
    unlessGiven('grades.csv'),
    unlessGiven('feedback'),
  ];
  const [work, marks, zip] = [
    join(folder, 'work'),
    join(folder, 'marks.csv'),
    join(folder, 'feedback.zip'),
  ];
  checkDistinct([...inputs, ...given, ...page, ...grades, ...pages, marks, zip]);
  if (existsSync(folder)) planReports({ ...options, out: page, format: undefined });
  return {
    reports: [...planReports(options), ...page.map((file) => ({ file, format: 'html' }) as const)],
    gradebooks: [...grades, ...gradebooks],
    feedbackFolders: [...pages, ...feedbackFolders],
    results: {
      folder,
      grades: join(folder, OWN_FOLDER, 'grades'),
      gradebook: join(folder, 'grades.csv'),
      work,
      marks,
      zip,
    },
    ownFolder: join(folder, OWN_FOLDER),
    cases,
    paths: [...paths, ...page, ...grades, ...pages, work, marks, zip],
  };
}

/** The folder for the grades that a report was made from, where there is no results folder. */
export function gradesOfReport(file: string, ownFolder: string): string {
  return join(ownFolder, 'reports', digestOf(relative(realPath(ownFolder), realPath(file))));
}

export function cannotUpdate(path: string, reason: string): Stop {
  const advice = 'grade everyone, or name another';
  return new Stop(2, `${path} ${reason}, so --only cannot update it; ${advice}`);
}
