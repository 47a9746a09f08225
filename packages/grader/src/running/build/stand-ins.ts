// Whatever flags a Makefile has, it finds its compiler on the PATH. So a script of that name, put
// first there, sees every call and can add to it.
import { findOnPath } from '../../host/lookup.ts';
import { quoteWord } from '../../host/unix.ts';

export const COMPILERS = ['cc', 'gcc', 'clang', 'c89', 'c99', 'c++', 'g++', 'clang++'];

/**
 * A build for `sh` in which each call of a compiler first runs the line `before`, and gets more
 * `flags`. The build writes the scripts itself, so that is as confined as it is.
 */
export function withStandIns(build: string, { before = '', flags = '' }): string {
  const script = `#!/bin/sh\n${before}\nPATH=$TILEGAMES_PATH\nexec "\${0##*/}" "$@" ${flags}\n`;
  return `stand_ins=$(mktemp -d "$PWD/.tilegames-XXXXXX") || exit
    for compiler in ${COMPILERS.filter(findOnPath).join(' ')}; do
      printf %s ${quoteWord(script)} > "$stand_ins/$compiler" && chmod +x "$stand_ins/$compiler"
    done
    export TILEGAMES_PATH="$PATH"; PATH=$stand_ins:$PATH
    ${build}`;
}
