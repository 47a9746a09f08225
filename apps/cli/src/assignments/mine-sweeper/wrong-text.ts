// Differences in the text that leave the program in the same game as the case.
import type { RuleName } from '@tilegames/conformance';
import { matches, type Finding } from '@tilegames/grader';
import { behaviour, wording } from '../blame.ts';
import { blame, UPSIDE_DOWN } from './blame.ts';
import { describeTiles, differences, isMiscount, readBoard } from './board.ts';
import type { Kind } from './replies.ts';
import { part, tiles, whole, type Moment } from './moment.ts';
import type { Event } from './steps.ts';

/** What each part is called, and the rule that gives its text. */
const PARTS: Readonly<Record<Kind, readonly [name: string, rule: RuleName]>> = {
  usage: ['the usage', 'usage'],
  placing: ['the list of mines', 'placement'],
  left: ['the line of mines left', 'board'],
  board: ['the board', 'board'],
  revealed: ['the message for a revealed tile', 'already-revealed'],
  result: ['the result', 'ending'],
  prompt: ['the prompt', 'prompt'],
  menu: ['the menu', 'menu'],
  other: ['text of its own', 'board'],
};

/** The rule that says what is printed after each event. */
const REPLY_RULES: Readonly<Record<Event, RuleName>> = {
  usage: 'usage',
  start: 'board',
  'off-board': 'off-board',
  revealed: 'already-revealed',
  tile: 'menu',
  cancel: 'cancel',
  mark: 'board',
  reveal: 'board',
};

export function findWrongText(moment: Moment): Finding[] {
  const { step, reply, match } = moment;
  const [expected, actual] = [step.reply.parts, reply.parts];
  const ends = !step.reply.asks && step.event !== 'usage';
  const replyRule = ends ? 'ending' : REPLY_RULES[step.event];
  const misplaced = (rule: RuleName, summary: string): Finding =>
    whole(
      moment,
      { rule, cause: `${rule}:parts`, yieldsTo: rule === 'board' ? [] : ['board:parts'] },
      summary,
    );

  const found: Finding[] = [];
  const missing = [...expected.keys()].filter((kind) => !actual.has(kind));
  for (const [kind, text] of expected) {
    const printed = actual.get(kind);
    // What follows a question is on its line, so even a loose match minds how it ends.
    const end = kind === step.reply.asks ? '$' : '';
    if (printed === undefined) {
      const rule = kind === 'placing' ? 'placement' : replyRule;
      found.push(misplaced(rule, `The program does not print ${PARTS[kind][0]}.`));
    } else if (!matches(text + end, printed + end, match)) {
      found.push(misprint(moment, kind, text, printed));
    }
  }
  const extra = [...actual.keys()].filter((kind) => !expected.has(kind));
  const reworded = missing.length > 0 && extra.join() === 'other';
  if (extra.length > 0 && !reworded) {
    const names = extra.map((kind) => PARTS[kind][0]).join(' and ');
    const finding = misplaced(replyRule, `The program prints ${names} here, and should not.`);
    found.push(
      extra.length > 1 ? finding : { ...finding, ...strayOf(extra[0]!, actual.get(extra[0]!)!) },
    );
  } else if (!missing.length && [...expected.keys()].join() !== [...actual.keys()].join()) {
    found.push(misplaced(replyRule, 'The right things are printed, in the wrong order.'));
  }
  return found;
}

/** One print statement gives the same words each time, round whatever values. */
function strayOf(kind: Kind, text: string): Pick<Finding, 'stray' | 'notes'> {
  const words =
    text
      .slice(0, 200)
      .trim()
      .split('\n')[0]!
      .match(/\p{L}+/gu) ?? [];
  const notes = ['Text for debugging can go to standard error, which is not compared.'];
  return { stray: [kind, ...words].join(' '), notes: kind === 'other' ? notes : [] };
}

function misprint(moment: Moment, kind: Kind, expected: string, actual: string): Finding {
  const { game, step } = moment;
  const [name, rule] = PARTS[kind];
  const [want, got] = [expected, actual].map((text) => /-?\d+/.exec(text)?.[0]);
  if (kind === 'left' && want && got && want !== got) {
    const summary = `The mines left are ${got}, and should be ${want}.`;
    return whole(moment, behaviour('mines-left'), summary);
  }

  const board = kind === 'board' ? readBoard(actual, game) : undefined;
  const { after } = step;
  const wrong = board && after ? differences(after, board) : [];
  if (board && after && wrong.length > 0) {
    // Any other difference in the tiles is wrong play, and does not come here.
    return wrong.every((index) => isMiscount(after, board, index))
      ? tiles(moment, blame('counts'), describeTiles(after, board))
      : part(
          moment,
          kind,
          { rule, cause: UPSIDE_DOWN },
          'The rows are upside down under their labels.',
        );
  }
  const cause =
    kind === 'board' && !step.reply.asks
      ? { ...wording('ending'), cause: 'ending:board', yieldsTo: ['board:wording'] }
      : wording(rule);
  const how = matches(expected, actual, { spacing: 'words' })
    ? 'whitespace'
    : board
      ? 'layout'
      : 'text';
  return part(moment, kind, cause, `The ${how} of ${name} is not as it should be.`);
}
