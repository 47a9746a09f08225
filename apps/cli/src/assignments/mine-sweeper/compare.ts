// Compares one run with its case: the usage or the opening here, and the turns through a referee.
import { stripVTControlCharacters } from 'node:util';
import { inputOf, outputOf } from '@tilegames/transcript';
import { compareText, matches, type Attempt, type Comparison, type Match } from '@tilegames/grader';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear, wording } from '../blame.ts';
import { Keyboard } from '../keyboard.ts';
import { linesOf } from '../wording.ts';
import { draw, layoutOf, sizeOf, tileOf } from './placement.ts';
import { MinesReferee, type Setting } from './referee.ts';
import { RightGame } from './right-game.ts';
import { tilesIn, type OwnStyle } from './style.ts';
import { readPlaced, readTurns, type Turn } from './turns.ts';
import type { MinesFinding } from './wrong-flood.ts';
import { judgeMines, minesInPlay, type Announced, type Drawing } from './wrong-mines.ts';
import { blameStray } from './wrong-text.ts';

export interface MinesComparison extends Comparison {
  readonly findings: readonly MinesFinding[];
  readonly endRule?: string | undefined;
  /** Whether the program stops before its first board, or gets that board wrong. */
  readonly opensBadly?: boolean;
}

/** The cause of every run that stops before its first board. */
export const NO_START = 'start';

export const isGame = (args: readonly string[]): boolean => args.length === 3 || args.length === 4;

/** Line ends and colours are judged once, and then left out. */
export function plainText(stdout: string): string {
  return stripVTControlCharacters(stdout).replaceAll('\r\n', '\n');
}

/** A run of a game, as far as it can be read without judging it. */
export interface ReadRun extends Announced {
  readonly turns: readonly [Turn, ...Turn[]];
}

export function readRun({ case: testCase, run }: Attempt, style: OwnStyle): ReadRun {
  const { args } = testCase;
  const size = sizeOf(args);
  // A program that loops at the end of its input has more turns than anyone typed.
  const most = new Keyboard(inputOf(testCase)).length / 2 + 2;
  const turns: Turn[] = [];
  for (const turn of readTurns(plainText(run.stdout), size, style.patterns)) {
    if (turns.push(turn) > most) break;
  }
  // Without a prompt, nothing shows whether the last turn was finished when the input ran out.
  if (!style.patterns.prompt && run.exitCode !== 0 && turns.length > 1) turns.pop();
  const shown = (tilesIn(turns.at(-1)!, style, size) ?? []).flatMap((sign, index) =>
    sign === '*' ? [`${Math.floor(index / size.cols)}, ${index % size.cols}`] : [],
  );
  return {
    args,
    turns: turns as [Turn, ...Turn[]],
    mines: readPlaced(turns[0]!.parts.get('placing') ?? '').map((mine) => mine.join(', ')),
    shown: shown.length === size.mineCount ? shown : undefined,
  };
}

/** `read` is only called for a game that differs from its case. */
export function compareRun(
  attempt: Attempt,
  read: (attempt: Attempt) => ReadRun,
  setting: Setting,
  drawing: Drawing,
): MinesComparison {
  const { case: testCase, run } = attempt;
  const expected = outputOf(testCase);
  const endRule = isGame(testCase.args) ? 'ending' : 'usage';
  if (!testCase.varies && matches(expected, run.stdout, setting.match)) {
    return { findings: [], derailed: false, endRule, tested: testCase.rule ? [testCase.rule] : [] };
  }

  const comparison = isGame(testCase.args)
    ? compareGame(attempt, read(attempt), setting, drawing)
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
    ...(match.spacing === 'exact' ? found('\r\n', 'line-ends', lineEnds) : []).map((finding) => ({
      ...finding,
      notes: ['Windows adds the carriage returns by itself. To overlook them, add --match trim.'],
    })),
    ...found('\x1b', 'escapes', 'The program prints escape codes, such as those for colours.'),
  ];
}

function compareUsage(expected: string, actual: string, match: Match): MinesComparison {
  const difference = compareText(expected, actual, match);
  if (!difference) return { findings: [], derailed: false, tested: ['usage'] };
  const hasUsage = actual.includes(expected);
  const blames = hasUsage
    ? blameStray(actual.replace(expected, ''), 'usage', 'rare')
    : [{ ...behaviour('usage'), summary: 'This is not the usage message, or not all of it.' }];
  const findings = blames.map((blame) => ({ ...difference, ...blame }));
  return { findings, derailed: !hasUsage, tested: ['usage'] };
}

function compareGame(
  attempt: Attempt,
  played: ReadRun,
  setting: Setting,
  drawing: Drawing,
): MinesComparison {
  const { args, turns } = played;
  const [opening] = turns;
  const due = args.length === 4 ? draw(args, drawing.assigned) : undefined;
  if (opening.last && !opening.parts.has('board')) {
    const retries = due?.firstRetry === played.mines.length;
    return { findings: [noStart(attempt, opening, retries)], derailed: true, opensBadly: !retries };
  }

  const placing = (mines: readonly string[]): string =>
    mines.map((mine) => setting.reword(TEXTS.placing(...tileOf(mine)))).join('');
  const { wrong, retried } = judgeMines(played, drawing);
  const expected = placing(due?.mines ?? played.shown ?? played.mines);
  const actual = opening.parts.get('placing') ?? opening.text;
  const findings = wrong.map((each) => ({ ...each, expected, actual, turn: 0 }));
  const tested = [...(due ? ['placement'] : []), ...(retried ? ['placement-retry'] : [])];
  const mines = minesInPlay(played, drawing);
  const layout = mines && layoutOf(args, mines);
  if (!layout) return { findings, derailed: true, tested };

  const keyboard = new Keyboard(inputOf(attempt.case));
  if (!due?.mines.every((mine) => mines.includes(mine))) keyboard.leaveCase();
  const referee = new MinesReferee(new RightGame(layout, setting.reword), keyboard, setting);
  const finished = referee.follow(turns, placing(played.mines));
  return {
    findings: [...findings, ...referee.findings],
    derailed: !finished,
    opensBadly: referee.opensBadly,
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
