// Compares one run with its case: the usage or the opening here, and the turns through a referee.
import { stripVTControlCharacters } from 'node:util';
import { inputOf, outputOf } from '@tilegames/conformance';
import { compareText, matches, type Attempt, type Comparison, type Match } from '@tilegames/grader';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear, wording } from '../blame.ts';
import { linesOf } from '../wording.ts';
import { Keyboard } from './moves.ts';
import { draw, layoutOf, sizeOf, tileOf } from './placement.ts';
import { upsideDown } from './printed-board.ts';
import { Referee, type MinesFinding, type Setting } from './referee.ts';
import type { Style } from './style.ts';
import { readPlaced, readTurns, type Turn } from './turns.ts';
import { judgeMines, minesInPlay, type Announced, type Drawing } from './wrong-mines.ts';
import { blameStray } from './wrong-text.ts';

export interface MinesComparison extends Comparison {
  readonly findings: readonly MinesFinding[];
}

/** The cause of every run that stops before its first board. */
export const NO_START = 'start';

export const isGame = (args: readonly string[]): boolean => args.length === 3 || args.length === 4;

/** Line ends and colours are judged once, and then left out. */
export function plainText(stdout: string): string {
  return stripVTControlCharacters(stdout).replaceAll('\r\n', '\n');
}

/** A run's turns. A program that loops at the end of its input has more than anyone typed. */
function turnsOf({ case: testCase, run }: Attempt, { patterns }: Style): Turn[] {
  const turns: Turn[] = [];
  const most = inputOf(testCase).length;
  for (const turn of readTurns(plainText(run.stdout), sizeOf(testCase.args), patterns)) {
    if (turns.push(turn) > most) break;
  }
  return turns;
}

export function announcedIn(
  attempt: Attempt,
  style: Style,
  turns = turnsOf(attempt, style),
): Announced {
  const { args } = attempt.case;
  const size = sizeOf(args);
  const { tiles = [] } = turns.at(-1)!;
  const shown = (style.upsideDown ? upsideDown(tiles, size) : tiles).flatMap((sign, index) =>
    sign === '*' ? [`${Math.floor(index / size.cols)}, ${index % size.cols}`] : [],
  );
  const mines = readPlaced(turns[0]!.parts.get('placing') ?? '').map((mine) => mine.join(', '));
  return { args, mines, shown: shown.length === size.mineCount ? shown : undefined };
}

export function compareRun(attempt: Attempt, setting: Setting, drawing: Drawing): MinesComparison {
  const { case: testCase, run } = attempt;
  const expected = outputOf(testCase);
  const endRule = isGame(testCase.args) ? 'ending' : 'usage';
  if (!testCase.varies && matches(expected, run.stdout, setting.match)) {
    return { findings: [], derailed: false, endRule, tested: testCase.rule ? [testCase.rule] : [] };
  }

  const comparison = isGame(testCase.args)
    ? compareGame(attempt, setting, drawing)
    : compareUsage(expected, plainText(run.stdout), setting.match);
  const findings = [
    ...hiddenCharacters(expected, run.stdout, setting.match),
    ...comparison.findings,
  ];
  if (findings.length === 0 && !testCase.varies) {
    findings.push({ ...compareText(expected, run.stdout, setting.match)!, ...unclear('text') });
  }
  return { ...comparison, findings, endRule };
}

function hiddenCharacters(expected: string, stdout: string, match: Match): MinesFinding[] {
  const found = (sign: string, cause: string, summary: string): MinesFinding[] => {
    const line = linesOf(stdout).find((each) => each.includes(sign));
    if (line === undefined) return [];
    return [
      { ...wording('board'), cause, summary, expected: plainText(line) || expected, actual: line },
    ];
  };
  const lineEnds = 'Lines end in a carriage return and a line feed, as on Windows.';
  return [
    ...(match.spacing === 'exact' ? found('\r\n', 'line-ends', lineEnds) : []),
    ...found('\x1b', 'escapes', 'The program prints escape codes, such as those for colours.'),
  ];
}

function compareUsage(expected: string, actual: string, match: Match): MinesComparison {
  const difference = compareText(expected, actual, match);
  if (!difference) return { findings: [], derailed: false, tested: ['usage'] };
  const blame = actual.includes(expected)
    ? blameStray(actual.replace(expected, ''), 'usage', 'rare')
    : { ...behaviour('usage'), summary: 'The program should print just the usage, and end.' };
  const findings = [{ ...difference, ...blame }];
  return { findings, derailed: !actual.includes(expected), tested: ['usage'] };
}

function compareGame(attempt: Attempt, setting: Setting, drawing: Drawing): MinesComparison {
  const { args } = attempt.case;
  const turns = turnsOf(attempt, setting.style);
  const opening = turns[0]!;
  const announced = announcedIn(attempt, setting.style, turns);
  const due = args.length === 4 ? draw(args, drawing.assigned) : undefined;
  if (opening.last && !opening.parts.has('board')) {
    const retries = due?.firstRetry === announced.mines.length;
    return { findings: [noStart(attempt, opening, retries)], derailed: true };
  }

  const placing = (mines: readonly string[]): string =>
    mines.map((mine) => setting.reword(TEXTS.placing(...tileOf(mine)))).join('');
  const { wrong, retried } = judgeMines(announced, drawing);
  const expected = placing(due?.mines ?? announced.shown ?? announced.mines);
  const actual = opening.parts.get('placing') ?? opening.text;
  const findings = wrong.map((each) => ({ ...each, expected, actual, turn: 0 }));
  const tested = [...(due ? ['placement'] : []), ...(retried ? ['placement-retry'] : [])];
  const mines = minesInPlay(announced, drawing);
  const layout = mines && layoutOf(args, mines);
  if (!layout) return { findings, derailed: true, tested };

  const keyboard = new Keyboard(inputOf(attempt.case));
  if (!due?.mines.every((mine) => mines.includes(mine))) keyboard.leaveCase();
  const referee = new Referee(layout, keyboard, setting);
  const finished = referee.follow(turns, placing(announced.mines));
  return {
    findings: [...findings, ...referee.findings],
    derailed: !finished,
    tested: [...tested, ...referee.tested],
  };
}

/** `retries` is whether it stops just where a mine has to be drawn again. */
function noStart({ case: testCase }: Attempt, { text }: Turn, retries: boolean): MinesFinding {
  const seeded = testCase.args.length === 4;
  const notes = seeded ? [] : ['The seed is optional. Without one, seed rand with the time.'];
  const place = { expected: testCase.dialogue[0]!.output, actual: text, turn: 0, notes };
  if (/usage|arguments/i.test(text)) {
    return {
      ...behaviour('usage'),
      summary: 'The program refuses arguments that are right.',
      ...place,
    };
  }
  let blame = unclear(NO_START);
  if (retries || !seeded) blame = behaviour(retries ? 'placement-retry' : 'usage', NO_START);
  return { ...blame, summary: 'The output stops before the first board.', stops: true, ...place };
}
