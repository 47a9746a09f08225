import assert from 'node:assert/strict';
import { outputOf, type Transcript } from './transcript.ts';

/** What a console program left behind. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number | null;
  readonly files: Readonly<Record<string, string>>;
}

/** Drives a front end that is held to a transcript's every byte. */
export interface ConsoleDriver {
  /** Runs the transcript's program in an empty folder, and types the transcript's input. */
  run(transcript: Transcript): Promise<Run>;
}

/** One case, ready for any test runner. It rejects with an `AssertionError` on a difference. */
export interface Check {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/** The checks that hold a front end to the given cases. */
export function suite(cases: readonly Transcript[], driver: ConsoleDriver): Check[] {
  return cases.map((transcript) => ({
    name: transcript.name,
    run: () => checkConsole(transcript, driver),
  }));
}

async function checkConsole(transcript: Transcript, driver: ConsoleDriver): Promise<void> {
  const { stdout, stderr, exitCode, files } = await driver.run(transcript);
  assert.equal(stdout, outputOf(transcript));
  assert.deepEqual({ exitCode, files }, { exitCode: transcript.exitCode, files: transcript.files });
  if (transcript.stderr.length === 0) assert.equal(stderr, '');
  for (const text of transcript.stderr) {
    assert.ok(stderr.includes(text), `standard error lacks "${text}":\n${stderr}`);
  }
}
