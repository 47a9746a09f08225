// The variables that a program gets.
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';

/** Lists of the folders in which a course keeps its own headers and libraries. */
const SEARCH_PATHS =
  /^(CPATH|(C|CPLUS)_INCLUDE_PATH|((DY)?LD_)?LIBRARY_PATH|CLASSPATH|PYTHONPATH|NODE_PATH|PKG_CONFIG_PATH|JAVA_HOME)$/;
const BUILD_FLAGS = /^(CC|CXX|(C|CXX|CPP|LD)FLAGS|LDLIBS)$/;
const SETTINGS =
  /^(PATH|LANG|LC_\w+|TZ|TERM|PYENV_VERSION|RUSTUP_(HOME|TOOLCHAIN)|[A-Z]+SAN_OPTIONS|TILEGAMES_RAND|SDKROOT|DEVELOPER_DIR)$/;
const WINDOWS_SETTINGS =
  /^(Path|PathExt|SystemRoot|SystemDrive|WinDir|ComSpec|Include|Lib|LibPath)$/i;

/** Python otherwise puts a set in another order each time. */
const REPEATABLE = { PYTHONHASHSEED: '0' };

/** All of the user's variables, or only the few that toolchains need. `given` are those of `--env`. */
export function environmentOf(which: 'all' | 'few', given: readonly string[]): NodeJS.ProcessEnv {
  const isNeeded = ([name]: readonly [string, unknown]): boolean =>
    [SEARCH_PATHS, BUILD_FLAGS, SETTINGS, WINDOWS_SETTINGS].some((names) => names.test(name));
  const few = {
    // These would look in the program's new, empty home.
    RUSTUP_HOME: join(homedir(), '.rustup'),
    ...(process.platform === 'linux' && { PYTHONUSERBASE: join(homedir(), '.local') }),
    ...Object.fromEntries(Object.entries(process.env).filter(isNeeded)),
  };
  return {
    ...REPEATABLE,
    ...(which === 'all' ? process.env : few),
    ...Object.fromEntries(given.map(readVariable)),
  };
}

function readVariable(text: string): [string, string] {
  const [, name = '', value = process.env[name]] = /^([a-z_]\w*)(?:=(.*))?$/is.exec(text) ?? [];
  if (!name) throw new Stop(2, `--env takes NAME or NAME=VALUE, and not ${quote(text)}`);
  if (value === undefined) throw new Stop(2, `--env names ${name}, which is not set`);
  return [name, value];
}

/** The folders that the variables tell toolchains to search, and the words that they add to a build. */
export function toolSettings(env: NodeJS.ProcessEnv): { folders: string[]; words: string[] } {
  const valuesOf = (names: RegExp): string[] =>
    Object.entries(env).flatMap(([name, value = '']) => (names.test(name) ? [value] : []));
  return {
    folders: valuesOf(SEARCH_PATHS)
      // A class path may end in `/*`, for all the jars of a folder.
      .flatMap((value) => value.split(delimiter).map((path) => path.replace(/\/\*$/, '')))
      .filter(isAbsolute),
    words: valuesOf(BUILD_FLAGS).flatMap((value) => value.split(/\s+/)),
  };
}
