// The folder of `--feedback`: a page for each submission, fit to be sent to its student.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { plural, printable } from '@tilegames/console/text';
import { Stop, systemReason } from '@tilegames/console/trouble';
import type { Roster } from '../downloads/roster.ts';
import type { HandIn } from '../downloads/system.ts';
import { WINDOWS } from '../host/windows.ts';
import type { Options } from '../model/options.ts';
import type { Report } from '../model/results.ts';
import type { Course } from '../model/course.ts';
import { checkingFile, contentOf, NOT_OURS, writeContent } from './destinations.ts';
import { isOurPage } from './pages/page.ts';
import { formatStudentPage } from './pages/student-page.ts';
import { studentView } from './student-view.ts';

/** With its id, a name of this many characters stays within any system's 255 bytes. */
const MAX_NAME = 48;

/** Checks the folder, and gives the function that fills it and says what it wrote. */
export function planFeedback(
  folder: string,
  roster: Roster,
  course: Course,
  options: Options,
): (report: Report) => string {
  const files = fileNames(roster.everyone);
  const pathOf = (name: string): string => join(folder, files.get(name)!);
  if (existsSync(folder)) {
    inFolder(folder, () => {
      if (!statSync(folder).isDirectory()) throw new Error('it is no folder');
    });
    for (const path of roster.handIns.map(({ name }) => pathOf(name))) {
      checkingFile(path, () => {
        const content = contentOf(path);
        if (content && !isOurPage(content)) throw new Error(NOT_OURS);
      });
    }
  } else {
    let parent = dirname(folder);
    while (!existsSync(parent) && parent !== dirname(parent)) parent = dirname(parent);
    inFolder(folder, () => {
      if (!statSync(parent).isDirectory()) throw new Error('not a directory');
      accessSync(parent, constants.W_OK);
    });
  }

  return (report) => {
    inFolder(folder, () => mkdirSync(folder, { recursive: true }));
    const viewOf = studentView(course, options);
    for (const submission of report.submissions) {
      writeContent(pathOf(submission.name), formatStudentPage(viewOf(submission)));
    }
    return `${plural(roster.handIns.length, 'page')} in ${folder}`;
  };
}

function inFolder(folder: string, act: () => unknown): void {
  try {
    act();
  } catch (error) {
    throw new Stop(2, `cannot write into ${folder}: ${systemReason(error)}`);
  }
}

/** By the name of each submission, a file name that Windows and macOS allow and can tell apart. */
function fileNames(everyone: readonly HandIn[]): Map<string, string> {
  const taken = new Set<string>();
  const safe = (text: string): string =>
    WINDOWS.allowedName(
      Array.from(printable(text).normalize()).slice(0, MAX_NAME).join(''),
    ).replace(/^[-. ]/, '_');
  return new Map(
    everyone.map(({ name, students: [first] }) => {
      const stem = [first!.name, first!.id].filter(Boolean).map(safe).join('_') || '_';
      let file = `${stem}.html`;
      for (let number = 2; taken.has(file.toLowerCase()); number++) file = `${stem}-${number}.html`;
      taken.add(file.toLowerCase());
      return [name, file];
    }),
  );
}
