import { Unreadable, type ReadOptions } from '@tilegames/boards/refusal';
import { Stop } from '@tilegames/console/trouble';

/** Makes a reader's refusal exit 2, with the flags that would settle it. */
export function orStop<Result>(read: () => Result, source?: string): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const ways = error.choices.map(({ label, options }) => `${flagsFor(options)} reads ${label}`);
    const advice = ways.length > 0 ? `. ${ways.join('; ')}` : '';
    throw new Stop(2, `${source ? `${source}: ` : ''}${error.message}${advice}`);
  }
}

/** The quotes are those in which a shell leaves the signs alone. */
function flagsFor({ labels, signs = '' }: ReadOptions): string {
  if (labels) return `--labels ${labels}`;
  return /["$`\\!]/.test(signs)
    ? `--signs '${signs.replaceAll("'", "'\\''")}'`
    : `--signs "${signs}"`;
}
