// A program's style is how it words its texts, draws its tiles and reads its input. Once that is
// known, its games can be followed even where the style is not the assignment's.
import type { Action } from '@tilegames/engine/mines';
import { MENUS, TEXTS } from '../../exact/mine-sweeper.ts';
import { patternOf, type Reword } from '../wording.ts';
import { ASSIGNED_TYPING, READINGS, type Choices, type Reading, type Typing } from './moves.ts';
import { learnTexts, type OwnTexts } from './own-texts.ts';
import { differences, upsideDown, type Signs, type Size } from './printed-board.ts';
import { playTrials, TRIAL_SIZE, type Ask, type Trial, type Trials } from './trials.ts';
import type { Patterns, Turn } from './turns.ts';

export interface Style extends Typing {
  readonly patterns: Patterns;
  /** The assignment's sign for each sign of the program's that differs from it. */
  readonly signs: ReadonlyMap<string, string>;
  /** Whether the rows stand under the wrong labels. */
  readonly upsideDown: boolean;
}

const MENU_WORDS = {
  reveal: /reveal|open|uncover|dig/i,
  question: /question|possible|maybe/i,
  flag: /mark|flag/i,
} as const;

const SWAPPED_CHOICES: Choices = {
  concealed: ['reveal', 'flag', 'question'],
  remove: 0,
  mistake: "Mark and Question do each other's work.",
};

export function assignedStyle(reword: Reword): Style {
  const anyOf = (...texts: string[]): string => texts.map(reword).map(patternOf).join('|');
  const patterns = {
    prompt: anyOf(TEXTS.prompt(TRIAL_SIZE.rows, TRIAL_SIZE.cols)),
    menu: anyOf(...Object.values(MENUS).map((menu) => menu!.text)),
    left: anyOf(TEXTS.minesLeft(1)),
    revealed: anyOf(TEXTS.revealed),
    result: anyOf(TEXTS.won, TEXTS.lost),
  };
  return { ...ASSIGNED_TYPING, patterns, signs: new Map(), upsideDown: false };
}

export async function learnStyle(ask: Ask, reword: Reword): Promise<Style> {
  const assigned = assignedStyle(reword).patterns;
  const trials = await playTrials(ask, ASSIGNED_TYPING.choices);
  const texts = learnTexts(trials, assigned);

  // A menu with numbers of its own is believed if the assignment's fail, and its own work.
  const choices = marksAsAssigned(trials) ? undefined : listedChoices(texts);
  const again = choices && (await playTrials(ask, choices));
  if (again && marksAsAssigned(again))
    return { ...styleOf(again, learnTexts(again, assigned)), choices };
  return styleOf(trials, texts);
}

/** A turn's tiles in the assignment's signs, and the right way up. */
export function tilesIn({ tiles }: Turn, style: Style, size: Size): Signs | undefined {
  const upright = tiles && style.upsideDown ? upsideDown(tiles, size) : tiles;
  return style.signs.size > 0 ? upright?.map((sign) => style.signs.get(sign) ?? sign) : upright;
}

/** The one tile that a trial's first move changed. */
function changeIn({ boards: [before, after] }: Trial): { index: number; sign: string } | undefined {
  const [index, other] = before && after ? differences(before.tiles!, after.tiles!) : [];
  return index === undefined || other ? undefined : { index, sign: after!.tiles![index]! };
}

function marksAsAssigned({ mark, question }: Trials): boolean {
  return changeIn(mark)?.sign === '!' && changeIn(question)?.sign === '?';
}

function styleOf(trials: Trials, texts: OwnTexts): Style {
  const [marked, questioned] = [trials.mark, trials.question].map((each) => changeIn(each)?.sign);
  const swapped = marked === '?' && questioned === '!' && actsAsItDraws(trials, texts);
  const signs = [[trials.mark.boards[0]?.tiles?.[0], '#']];
  if (!swapped && marked !== questioned) signs.push([marked, '!'], [questioned, '?']);
  const isOwn = (pair: (string | undefined)[]): pair is [string, string] =>
    pair[0] !== pair[1] && /^[^\d*]$/u.test(pair[0] ?? '');
  return {
    patterns: texts.patterns,
    signs: new Map(signs.filter(isOwn)),
    choices: swapped ? SWAPPED_CHOICES : ASSIGNED_TYPING.choices,
    ...learnPlaces(trials),
  };
}

/** Whether a tile that is drawn as `?` after Mark is a question mark in other ways too. */
function actsAsItDraws({ mark, question }: Trials, { patterns, menus }: OwnTexts): boolean {
  const changesMinesLeft = ({ texts: [before = '', after = ''] }: Trial): boolean =>
    new RegExp(patterns.left).exec(before)?.[0] !== new RegExp(patterns.left).exec(after)?.[0];
  return (
    MENU_WORDS.question.test(menus[1]) || (changesMinesLeft(question) && !changesMinesLeft(mark))
  );
}

/** Where two marks turned up tells how tiles are read, and which way up the rows are. */
function learnPlaces(trials: Trials): { reading: Reading; upsideDown: boolean } {
  const [middle, aside] = [changeIn(trials.mark)?.index, changeIn(trials.aside)?.index];
  for (const flipped of [false, true]) {
    for (const reading of READINGS) {
      const puts = (typed: [number, number], index: number | undefined): boolean => {
        const [row, col] = reading.read(typed);
        return (
          row < 0 || index === (flipped ? TRIAL_SIZE.rows - 1 - row : row) * TRIAL_SIZE.cols + col
        );
      };
      if (puts([1, 1], middle) && puts([0, 1], aside)) return { reading, upsideDown: flipped };
    }
  }
  return { reading: ASSIGNED_TYPING.reading, upsideDown: false };
}

/** The numbers that the menus themselves give, if they are not the assignment's. */
function listedChoices({ menus: [concealedMenu, markedMenu] }: OwnTexts): Choices | undefined {
  const numberOf = (
    menu: string,
    words: RegExp,
    taken: readonly unknown[] = [],
  ): number | undefined =>
    [...menu.matchAll(/(\d)\D+/g)]
      .filter(([item, digit]) => words.test(item) && !taken[Number(digit)])
      .map(([, digit]) => Number(digit))[0];
  const concealed: (Action | undefined)[] = [];
  for (const [action, words] of Object.entries(MENU_WORDS)) {
    const number = numberOf(concealedMenu, words, concealed);
    if (number === undefined) return undefined;
    concealed[number] = action as Action;
  }
  const remove = numberOf(markedMenu, /un|remove|clear/i) ?? concealed.indexOf('reveal');
  return String(concealed) === String(ASSIGNED_TYPING.choices.concealed)
    ? undefined
    : { concealed, remove };
}
