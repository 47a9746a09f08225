// The flags of `tilegames grade`, by the stage that they are for. Every command loads this file.

/** From the strictest to the loosest. */
export const MATCHES = ['exact', 'trim', 'words'] as const;
export type Spacing = (typeof MATCHES)[number];

export const PROMPTS = ['exact', 'any'] as const;

export const FORMATS = ['text', 'json', 'junit', 'gradescope', 'csv', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export const DEFAULT_TIMEOUT = 5;

/** The least and the most, for a flag and for the key of its name. */
export const RANGES = {
  generate: [0, 10_000],
  seed: [0, 2 ** 32 - 1],
  timeout: [0.01, 86_400],
  memory: [16, 2 ** 20],
  tolerance: [0, 1e9],
} as const;

/** Which cases there are. */
export interface SuiteOptions {
  readonly suites: readonly string[];
  readonly case?: readonly string[];
  readonly generate?: number;
  readonly seed: number;
  /** Whose `rand` the programs of a built-in assignment were built with. */
  readonly rand?: string;
  /** The assignment file, however it was given. */
  readonly rubric?: string;
  /** The same, if it was given in place of the suites. */
  readonly assignment?: string;
}

/** How a submission becomes a program. */
export interface ProgramOptions {
  /** The program and its own arguments, which come before those of a case. */
  readonly command: readonly string[];
  readonly build?: string;
  /** A folder that is laid over each submission before the build. */
  readonly files?: string;
}

/** What a program may do and use. */
export interface RunOptions {
  /** Seconds of processor time for each case, and for each pause in it. */
  readonly timeout: number;
  /** The megabytes of memory that a run may use. */
  readonly memory?: number;
  readonly jobs: number;
  /** If it is left out, a class is confined and a single program is not. */
  readonly sandbox?: boolean;
  /** The account that the build and the program run under. */
  readonly user?: string;
  /** Paths that a confined program may read. */
  readonly allow?: readonly string[];
  /** Variables for the program: `NAME=VALUE`, or `NAME` for the user's own value. */
  readonly env?: readonly string[];
}

/** What a comparison overlooks. */
export interface MatchOptions {
  readonly match: Spacing;
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  readonly prompts?: (typeof PROMPTS)[number];
}

/** Who is graded. */
export interface ClassOptions {
  /** The folder or zip of a class. Without it, the current folder is the one submission. */
  readonly class?: string;
  /** The names or ids of the students to grade. Without it, all are. */
  readonly only?: readonly string[];
  /** The course system's own list of students. */
  readonly roster?: string;
}

/** What is written, and where. */
export interface ReportOptions {
  /** Without it, the extension of each `out` gives its format. */
  readonly format?: Format;
  /** The files to write the report to, where `-` is standard output. Without any, it goes there. */
  readonly out?: readonly string[];
  /** The folder for each student's page. */
  readonly feedback?: string;
  readonly gradebook?: string;
  /** The folder that keeps a class's grades, and all that is made from them. */
  readonly results?: string;
  /** The case whose whole run is printed. */
  readonly show?: string;
  readonly watch?: boolean;
}

export type Options = SuiteOptions &
  ProgramOptions &
  RunOptions &
  MatchOptions &
  ClassOptions &
  ReportOptions & {
    /** What the command line itself said, without the assignment file and the defaults. */
    readonly given?: Partial<Options>;
  };
