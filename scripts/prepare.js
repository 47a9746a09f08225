// npm runs this before it packs the project, which installing from a git URL does too.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_, npm_config_user_agent, npm_config_global_prefix } = process.env;

/**
 * For a git URL, npm first runs an inner install in a temporary clone. Under `-g` that links the
 * global package folder to the clone, and the real install then ends in a dangling link.
 */
function undoInnerLink() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const folder = join(npm_config_global_prefix ?? '', modules, 'tilegames');
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(folder) !== realpathSync(join(import.meta.dirname, '..'))) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// Under pnpm, this is the install that run.js has started.
if (!npm_config_user_agent?.startsWith('pnpm')) {
  if (_PACOTE_NO_PREPARE_) undoInnerLink();
  else await import('./run.js');
}
