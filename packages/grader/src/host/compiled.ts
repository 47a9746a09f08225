// Telling compiled files by their first bytes.
import { startOf } from './files.ts';

export const SOURCE = /\.(c|cc|cpp|cxx|h|rs|go|java|cs)$/i;

/** The machine numbers of ELF, by Node's names for them. */
const PROCESSORS: Readonly<Partial<Record<number, string>>> = {
  3: 'ia32',
  40: 'arm',
  62: 'x64',
  183: 'arm64',
  243: 'riscv64',
};

export interface Target {
  readonly system: 'Linux' | 'macOS' | 'Windows';
  readonly processor?: string | undefined;
}

/** The machine that a file was compiled for, going by its start. */
export function targetOf(start: Buffer): Target | undefined {
  if (start.length < 20 || !start.includes(0)) return undefined;
  const magic = start.toString('hex', 0, 4);
  if (magic === '7f454c46')
    return { system: 'Linux', processor: PROCESSORS[start.readUInt16LE(18)] };
  if (magic.startsWith('4d5a')) return { system: 'Windows' };
  // A Java class starts like a program for several kinds of Mac, but goes on with a larger number.
  const isUniversal = magic === 'cafebabe' && start.readUInt32BE(4) < 32;
  return isUniversal || /^c[ef]faedfe$/.test(magic) ? { system: 'macOS' } : undefined;
}

/** Whether a file is compiled, for whichever machine, or is a script that names its interpreter. */
export function isProgram(path: string): boolean {
  const start = startOf(path) ?? Buffer.alloc(0);
  return targetOf(start) !== undefined || start.toString().startsWith('#!');
}
