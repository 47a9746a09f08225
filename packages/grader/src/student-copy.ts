// `tilegames init --student`: load, prepare, and write what students may have.
import { load, type BuiltIn } from './load.ts';
import { prepare } from './prepare.ts';
import { openExecutor } from './running/open-executor.ts';
import { fillNewFolder } from './suites/write.ts';

/** Gives the names of what it wrote. */
export async function writeStudentCopy(
  path: string,
  folder: string,
  builtIn: BuiltIn,
): Promise<string[]> {
  const given = { assignment: path, rubric: path };
  const { course: loaded, options, file } = await load(given, builtIn);
  // Grading has no use for the code that writes YAML.
  const { fillStudentCopy } = await import('./authoring/init-student.ts');
  const { course } = await prepare(loaded, openExecutor(options, loaded.secrets), options);
  return fillNewFolder(folder, (draft) => fillStudentCopy(draft, file, course, options));
}
