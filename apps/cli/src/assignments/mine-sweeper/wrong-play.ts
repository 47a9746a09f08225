// Differences that put the program in another game than the case's.
import type { Finding } from '@tilegames/grader';
import { behaviour } from '../blame.ts';
import { blameOutcome, blameRefusal, blameStep, blameTiles, SWAPPED } from './blame.ts';
import { describeTiles, differences, isMiscount, readBoard, upsideDown } from './board.ts';
import { draw, readPlaced, wayOf } from './placement.ts';
import type { Kind, Reply } from './replies.ts';
import { part, tiles, whole, type Moment } from './moment.ts';

export function findWrongPlay(moment: Moment): Finding | undefined {
  return (
    wrongMines(moment) ??
    wrongOutcome(moment) ??
    wrongQuestion(moment) ??
    wrongTiles(moment) ??
    stopsShort(moment)
  );
}

function wrongMines(moment: Moment): Finding | undefined {
  const { testCase, step, reply } = moment;
  if (step.event !== 'start') return undefined;
  if (reply.parts.has('usage')) {
    return whole(moment, behaviour('usage'), 'The program refuses arguments that are right.');
  }
  const [expected, actual] = [readPlaced(step.reply.text), readPlaced(reply.text)];
  // A program that goes on without naming its mines may yet have them in the right places.
  if (expected.join() === actual.join() || (actual.length === 0 && reply.asks)) return undefined;

  const at = [...expected, ''].findIndex((mine, index) => mine !== actual[index]);
  const [firstRetry = Infinity] = draw(testCase.args, wayOf(testCase)).retries;
  const blame =
    at >= firstRetry
      ? { ...behaviour('placement-retry'), yieldsTo: ['placement'] }
      : behaviour('placement');
  const [want, got] = [expected[at], actual[at]];
  const summary =
    want && got
      ? `Mine ${at + 1} is at ${got}, and should be at ${want}.`
      : `The program places ${actual.length} mines, and should place ${expected.length}.`;
  const stops = !got && !reply.asks && !reply.parts.has('board');
  return {
    ...(actual.length ? part(moment, 'placing', blame, summary) : whole(moment, blame, summary)),
    stops,
  };
}

function outcomeOf({ parts }: Reply): 'win' | 'lose' | undefined {
  const result = parts.get('result');
  if (result === undefined) return undefined;
  return /\bw[io]n\b/i.test(result) ? 'win' : 'lose';
}

function wrongOutcome(moment: Moment): Finding | undefined {
  const { game, step, reply } = moment;
  if (step.event !== 'mark' && step.event !== 'reveal') return undefined;
  const [expected, actual] = [outcomeOf(step.reply), outcomeOf(reply)];
  const rule = expected === 'lose' || actual === 'lose' ? 'lose' : 'win';
  if (expected === actual || (!actual && !reply.asks)) return undefined;
  const [is, should] = [actual, expected].map((end) => end && (end === 'win' ? 'won' : 'lost'));
  const summary = `The game ${is ? `is ${is}` : 'goes on'}, and should ${should ? `be ${should}` : 'go on'}.`;
  const board = readBoard(reply.parts.get('board'), game);
  return whole(moment, blameOutcome(game, step, rule, board), summary);
}

function wrongQuestion(moment: Moment): Finding | undefined {
  const { game, step, reply } = moment;
  const { asks } = reply;
  if (!asks) return undefined;
  if (asks === step.reply.asks) {
    const choices = ({ parts }: Reply): number => parts.get('menu')?.match(/\d/g)?.length ?? 0;
    if (choices(reply) === choices(step.reply)) return undefined;
    return part(moment, 'menu', blameStep(game, step), 'This is not the menu for this tile.');
  }
  if (step.event === 'tile') {
    const blame = blameRefusal(reply.parts.has('revealed'));
    return whole(moment, blame, 'The program turns down a tile that can be played.');
  }
  if (!step.reply.asks) {
    const rule = step.event === 'usage' ? 'usage' : 'ending';
    return whole(moment, behaviour(rule), 'The program goes on, and should end.');
  }
  const blame = step.event === 'start' ? behaviour('prompt') : blameStep(game, step);
  return whole(moment, blame, 'The program shows a menu, and should ask for a tile.');
}

function wrongTiles(moment: Moment): Finding | undefined {
  const { game, step, reply } = moment;
  const text = reply.parts.get('board');
  if (text === undefined) {
    if (!step.after || !reply.asks || step.event === 'start') return undefined;
    const blame = blameStep(game, step);
    const yieldsTo = ['board:parts', ...(blame.yieldsTo ?? [])];
    return whole(moment, { ...blame, yieldsTo }, 'The board is not printed after this move.');
  }
  const expected = step.after ?? step.before;
  const actual = expected && readBoard(text, game);
  if (!expected) return undefined;
  if (!actual) {
    if (!step.after || (!reply.asks && !reply.parts.has('result'))) return undefined;
    const blame = step.reply.asks ? behaviour('board') : blameStep(game, step);
    const summary = `This is no board of ${game.rows} labelled rows and ${game.cols} columns.`;
    return part(moment, 'board', { ...blame, yieldsTo: step.reply.asks ? [] : ['board'] }, summary);
  }
  if ([actual, upsideDown(actual)].some((board) => differences(expected, board).length === 0)) {
    return undefined;
  }
  if (!step.after) {
    return whole(moment, blameStep(game, step), 'The board changes, and should stay as it is.');
  }
  // A wrong count that changes nothing else leaves the game on its course.
  if (differences(expected, actual).every((index) => isMiscount(expected, actual, index)))
    return undefined;
  const blame = blameTiles(game, step, expected, actual);
  const summary =
    blame.cause === SWAPPED
      ? `The row and the column are swapped: the program plays row ${step.col}, column ${step.row} for row ${step.row}, column ${step.col}.`
      : describeTiles(expected, actual);
  return tiles(moment, blame, summary);
}

function stopsShort(moment: Moment): Finding | undefined {
  const { game, step, reply } = moment;
  if (reply.asks) return undefined;
  if (step.reply.asks) {
    const unasked = step.event === 'start' && reply.parts.has('left');
    const blame = unasked && reply.parts.has('other') ? behaviour('prompt') : blameStep(game, step);
    const stops = !reply.parts.has('other');
    const summary = stops
      ? 'The output stops here, too early.'
      : 'The program does not ask for input as it should.';
    return { ...whole(moment, blame, summary), stops };
  }
  if (['result', 'usage', 'other'].some((kind) => reply.parts.has(kind as Kind))) return undefined;
  const blame = reply.text ? behaviour('ending') : blameStep(game, step);
  return { ...whole(moment, blame, 'The output stops here, too early.'), stops: true };
}
