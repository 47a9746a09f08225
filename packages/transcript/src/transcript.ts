/** A stretch of a dialogue: what the program printed, then what was typed in answer. */
export interface Exchange {
  readonly output: string;
  /** With its line end, if it has one. Only the last exchange can have no input. */
  readonly input: string;
}

/** One run of a console program. `docs/conformance.md` gives the file format. */
export interface Transcript {
  readonly name: string;
  /** What the case shows, in a sentence. */
  readonly title?: string | undefined;
  readonly program?: string | undefined;
  readonly rule?: string | undefined;
  /** Whether the case may be held against other people's programs. */
  readonly gradable: boolean;
  /** `console` marks a case about the console itself, which other front ends leave out. */
  readonly tags: readonly string[];
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly exitCode: number;
  /** Texts that standard error has to contain. With none, it has to be empty. */
  readonly stderr: readonly string[];
  readonly dialogue: readonly Exchange[];
  /** The files that the program leaves in its folder, by name. */
  readonly files: Readonly<Record<string, string>>;
}

export function inputOf({ dialogue }: Pick<Transcript, 'dialogue'>): string {
  return dialogue.map(({ input }) => input).join('');
}

export function outputOf({ dialogue }: Pick<Transcript, 'dialogue'>): string {
  return dialogue.map(({ output }) => output).join('');
}

/** A case that cannot be read. The message starts with its file and line. */
export class TranscriptError extends Error {
  override readonly name = 'TranscriptError';

  constructor(file: string, line: number, message: string) {
    super(`${file}:${line}: ${message}`);
  }
}
