import { spawnSync } from 'node:child_process';
import { Stop } from '@tilegames/console/trouble';

export interface User {
  readonly uid: number;
  readonly gid: number;
}

/** The account that `--user` names. */
export function findUser(name: string): User {
  if (!process.getuid) throw new Stop(2, '--user needs Linux or macOS. Nothing was run');
  if (process.getuid() !== 0) throw new Stop(2, '--user works only when the grader runs as root');
  const ask = (flag: string): number =>
    parseInt(spawnSync('id', [flag, '--', name], { encoding: 'utf8' }).stdout);
  const user = { uid: ask('-u'), gid: ask('-g') };
  if (Number.isNaN(user.uid)) throw new Stop(2, `--user names ${name}, who has no account here`);
  return user;
}
