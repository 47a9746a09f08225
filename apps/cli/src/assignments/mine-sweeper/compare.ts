// Compares one run with its case: the usage and the mines here, and the turns through a referee.
import { stripVTControlCharacters } from 'node:util';
import { RULES } from '@tilegames/conformance';
import { inputOf, outputOf, type Exchange } from '@tilegames/transcript';
import {
  compareText,
  linesOf,
  matches,
  observedTurns,
  placeAfter,
  type Attempt,
  type Comparison,
  type Match,
} from '@tilegames/grader';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear } from '../blame.ts';
import { anyOf, cutAtQuestions, questionsIn } from '../questions.ts';
import { draw, layoutOf, sizeOf, tileOf } from './placement.ts';
import { readScreen, upsideDown } from './printed-board.ts';
import { MinesReferee, type Setting } from './referee.ts';
import { RightGame } from './right-game.ts';
import type { Typing } from './typing.ts';
import type { MinesFinding } from './wrong-flood.ts';
import {
  judgeMines,
  minesInPlay,
  readPlaced,
  type Announced,
  type Placement,
} from './wrong-mines.ts';
import { misprint, wrongText } from './wrong-text.ts';

export interface MinesComparison extends Comparison {
  readonly findings: readonly MinesFinding[];
  /** Whether the program stops before its first board, or gets that board wrong. */
  readonly opensBadly?: boolean;
}

/** A run of a game, as far as it can be read without judging it. */
export interface ReadRun extends Announced {
  readonly turns: readonly Exchange[];
  /** The lines that announce its mines. */
  readonly placing: readonly string[];
  readonly hasBoard: boolean;
}

export const isGame = (args: readonly string[]): boolean => args.length === 3 || args.length === 4;

/** Line ends and colours are judged once, and then left out. */
const plainText = (text: string): string => stripVTControlCharacters(text).replaceAll('\r\n', '\n');

export function plainTurns({ case: testCase, run }: Attempt): Exchange[] {
  const observed = observedTurns(run);
  if (observed) return observed.map(({ output, input }) => ({ output: plainText(output), input }));
  const text = plainText(run.stdout);
  const asked = questionsIn(text).filter(
    (each) => !/\d|mine|bomb|left/i.test(each) || /row/i.test(each),
  );
  const due = testCase.dialogue.flatMap(({ output }) => /[^\n]+$/.exec(output.slice(-200)) ?? []);
  return cutAtQuestions(
    text,
    inputOf(testCase),
    anyOf([TEXTS.prompt(1, 1), ...new Set(due), ...asked]),
  );
}

export function readRun(attempt: Attempt, typing: Typing): ReadRun {
  const { args } = attempt.case;
  const size = sizeOf(args);
  const turns = plainTurns(attempt);
  const { head, board, tail } = readScreen(turns[0]!.output, size);
  const placing = linesOf(board ? head : tail).filter(
    (line) => line.endsWith('\n') && readPlaced(line).length > 0,
  );
  const { tiles = [] } =
    attempt.run.end === 'exit' && turns.length > 1 ? readScreen(turns.at(-1)!.output, size) : {};
  const shown = (typing.upsideDown ? upsideDown(tiles, size) : tiles).flatMap((sign, index) =>
    sign === '*' ? [`${Math.floor(index / size.cols)}, ${index % size.cols}`] : [],
  );
  return {
    args,
    turns,
    placing,
    hasBoard: board !== '',
    mines: readPlaced(placing.join('')),
    shown: shown.length === size.mineCount ? shown : undefined,
  };
}

export function differs({ case: testCase, run }: Attempt, match: Match): boolean {
  return testCase.varies ?? !matches(outputOf(testCase), run.stdout, match);
}

/** `read` is only called for a game that differs from its case. */
export function compareRun(
  attempt: Attempt,
  read: (attempt: Attempt) => ReadRun,
  setting: Setting,
  placement: Placement,
): MinesComparison {
  const { case: testCase, run } = attempt;
  const { match } = setting;
  const expected = outputOf(testCase);
  const ending = { rule: isGame(testCase.args) ? 'ending' : 'usage' };
  if (!differs(attempt, match))
    return { findings: [], derailed: false, ending, tested: testCase.rule ? [testCase.rule] : [] };

  const comparison = isGame(testCase.args)
    ? compareGame(attempt, read(attempt), setting, placement)
    : compareUsage(expected, plainText(run.stdout), match);
  const findings = [...hiddenCharacters(expected, run.stdout, match), ...comparison.findings];
  // A game with several answers on a line cannot be followed. It is played again with one on each.
  if (findings.length === 0 && !testCase.varies) {
    const known = Object.keys(RULES).flatMap((rule) => [rule, `${rule}:wording`]);
    const { typed } = placeAfter(plainTurns(attempt).slice(0, -1));
    const found = compareText(expected, run.stdout, match)!;
    findings.push({ ...found, typed, misprint: false, ...unclear(...known) });
  }
  return { ...comparison, findings, ending };
}

function hiddenCharacters(expected: string, stdout: string, match: Match): MinesFinding[] {
  const found = (sign: string, summary: string, ...notes: string[]): MinesFinding[] => {
    const line = stdout.includes(sign) ? linesOf(stdout).find((each) => each.includes(sign)) : '';
    if (!line) return [];
    return [
      {
        rule: 'board',
        cause: sign,
        summary,
        notes,
        expected: plainText(line) || expected,
        actual: line,
      },
    ];
  };
  const lineEnds = found(
    '\r\n',
    'Lines end in a carriage return and a line feed, as on Windows.',
    'To overlook the carriage returns, add --match trim.',
  );
  return [
    ...(match.spacing === 'exact' ? lineEnds : []),
    ...found('\x1b', 'The program prints escape codes, such as those for colours.'),
  ];
}

function compareUsage(expected: string, actual: string, match: Match): MinesComparison {
  const tested = ['usage'];
  const difference = compareText(expected, actual, match);
  if (!difference) return { findings: [], derailed: false, tested };
  // A program that stops in the middle of the message has more wrong with it than its text.
  const isWhole = actual.includes(expected) || matches(expected, actual, { spacing: 'words' });
  const faults = isWhole
    ? wrongText(expected, actual, 'usage', match)
    : [{ ...behaviour('usage'), summary: 'This is not the usage message, or not all of it.' }];
  const findings = faults.map((fault) => ({ ...difference, misprint: false, ...fault }));
  return { findings, derailed: !isWhole, tested };
}

function compareGame(
  attempt: Attempt,
  played: ReadRun,
  setting: Setting,
  placement: Placement,
): MinesComparison {
  const { args, turns, placing } = played;
  const due = args.length === 4 ? draw(args, placement.assigned) : undefined;
  if (!turns[0]!.input && !played.hasBoard) {
    const retries = due?.firstRetry === played.mines.length;
    return {
      findings: [noStart(attempt, turns[0]!.output, retries)],
      derailed: true,
      opensBadly: !retries,
    };
  }

  const announce = (mines: readonly string[]): string =>
    mines.map((mine) => setting.reword(TEXTS.placing(...tileOf(mine)))).join('');
  const { wrong, retried } = judgeMines(played, placement);
  const [expected, actual] = [
    announce(due?.mines ?? played.shown ?? played.mines),
    placing.join(''),
  ];
  if (!matches(announce(played.mines), actual, setting.match))
    wrong.push(misprint(announce(played.mines), actual, 'placement', setting.match));
  const findings = wrong.map((each) => ({ ...each, expected, actual, turn: 0 }));
  const tested = [...(due ? ['placement'] : []), ...(retried ? ['placement-retry'] : [])];
  const mines = minesInPlay(played, placement);
  const layout = mines && layoutOf(args, mines);
  if (!layout) return { findings, derailed: true, tested };

  const referee = new MinesReferee(new RightGame(layout, setting.reword), turns, setting);
  const finished = referee.follow({ due: actual || expected, printed: placing });
  return {
    findings: [...findings, ...referee.findings],
    derailed: !finished,
    opensBadly: referee.opensBadly,
    tested: [...tested, ...referee.tested],
  };
}

/** `retries` is whether it stops just where a mine has to be drawn again. */
function noStart({ case: testCase }: Attempt, actual: string, retries: boolean): MinesFinding {
  const seeded = testCase.args.length === 4;
  const notes = seeded ? [] : ['The seed is optional. Without one, seed rand with the time.'];
  const place = { expected: testCase.dialogue[0]!.output, actual, turn: 0, notes };
  if (/usage|arguments/i.test(actual))
    return {
      ...behaviour('usage'),
      summary: 'The program refuses arguments that are right.',
      ...place,
    };
  const blame = retries || !seeded ? behaviour(retries ? 'placement-retry' : 'usage') : unclear();
  return { ...blame, summary: 'The output stops before the first board.', stops: true, ...place };
}
