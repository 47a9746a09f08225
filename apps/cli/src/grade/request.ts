import type { GeneratorName } from '@tilegames/engine/mines';
import type { Match } from './judging/match.ts';

export const FORMATS = ['text', 'json', 'junit', 'gradescope', 'csv', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export const DEFAULT_TIMEOUT = 5;

/** A command line of `tilegames grade`. */
export interface Request {
  readonly suites: readonly string[];
  readonly command: readonly string[];
  readonly match: Match;
  readonly case?: readonly string[];
  readonly generate?: number;
  readonly seed: number;
  readonly rand?: GeneratorName;
  readonly timeout: number;
  readonly jobs: number;
  readonly format: Format;
  readonly out?: string;
  readonly class?: string;
  readonly build?: string;
}
