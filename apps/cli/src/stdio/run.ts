import { writeAll } from '@tilegames/console/blocking';
import { printable } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Io } from '../io.ts';
import { StandardInput } from './input.ts';
import { StandardOutput } from './output.ts';
import { releaseClosedTerminal } from './terminal.ts';

/** Runs a dialogue on this process's standard streams, and exits with the code that it gives. */
export function runDialogue(program: string, dialogue: (io: Io) => number): never {
  const input = new StandardInput();
  const output = new StandardOutput();
  const complain = (message: string): void => {
    try {
      writeAll(2, Buffer.from(`${program}: ${printable(message)}\n`));
    } catch {
      // With standard error gone, there is nowhere left to say so.
    }
  };

  try {
    try {
      process.exitCode = dialogue({
        write: (data) => output.write(data),
        warn: (message) => {
          output.flush();
          complain(message);
        },
        read: () => {
          output.flush();
          return input.read();
        },
      });
    } finally {
      output.flush();
    }
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if (error.message) complain(error.message);
    process.exitCode = error.exitCode;
    releaseClosedTerminal();
  }
  // Every write has been waited for, so Node need not spend time on taking itself apart.
  process.exit();
}
