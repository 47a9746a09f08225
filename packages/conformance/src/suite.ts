import assert from 'node:assert/strict';
import { readFifteen } from './dialects/fifteen.ts';
import { readMineSweeper } from './dialects/mine-sweeper.ts';
import { readPlain } from './dialects/plain.ts';
import type { Move, Script, Setup, View } from './script.ts';
import { outputOf, type Transcript } from '@tilegames/transcript';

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

/** Drives a front end that is held to a transcript's boards, by acting as a player would. */
export interface BoardDriver {
  start(setup: Setup): Promise<void>;
  play(move: Move): Promise<void>;
  look(): Promise<View>;
}

/** One case, ready for any test runner. It rejects with an `AssertionError` on a difference. */
export interface Check {
  readonly name: string;
  readonly run: () => Promise<void>;
}

const DIALECTS: Readonly<Record<string, (transcript: Transcript) => Script>> = {
  'mine_sweeper.out': readMineSweeper,
  fifteen: readFifteen,
  tilegames: readPlain,
};

/** The checks that hold a front end to the given cases, less those whose tag exempts it. */
export function suite(cases: readonly Transcript[], driver: ConsoleDriver | BoardDriver): Check[] {
  const exempt = 'run' in driver ? 'boards' : 'console';
  return cases
    .filter(({ tags }) => !tags.includes(exempt))
    .map((transcript) => ({
      name: transcript.name,
      run: () =>
        'run' in driver ? checkConsole(transcript, driver) : checkBoards(transcript, driver),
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

async function checkBoards(transcript: Transcript, driver: BoardDriver): Promise<void> {
  const read = DIALECTS[transcript.program ?? ''];
  assert.ok(read, `${transcript.name} is not a game of a known program`);
  const { setup, start, steps } = read(transcript);
  assert.ok(start.board.length > 1, `${transcript.name} shows no board; tag it "console"`);

  await driver.start(setup);
  assert.deepEqual(await driver.look(), start);
  for (const [turn, { move, view }] of steps.entries()) {
    await driver.play(move);
    assert.deepEqual({ turn, move, view: await driver.look() }, { turn, move, view });
  }
}
