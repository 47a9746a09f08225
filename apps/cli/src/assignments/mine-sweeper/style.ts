// A program's style is how it words its texts, draws its tiles and reads its input. Once that is
// known, its games can be followed even where the style is not the assignment's.
import type { Action } from '@tilegames/engine/mines';
import { MENUS, TEXTS } from '../../exact/mine-sweeper.ts';
import { patternOf, type Reword } from '../wording.ts';
import {
  ASSIGNED_TYPING,
  TILE_ORDERS,
  type MenuNumbers,
  type TileOrder,
  type Typing,
} from './moves.ts';
import { learnTexts, type OwnTexts } from './own-texts.ts';
import { differences, upsideDown, type Signs, type BoardSize } from './printed-board.ts';
import { playProbes, PROBE_SIZE, type Ask, type Probe, type Probes } from './probes.ts';
import type { Patterns, Turn } from './turns.ts';

export interface OwnStyle extends Typing {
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

const SWAPPED_CHOICES: MenuNumbers = {
  concealed: ['reveal', 'flag', 'question'],
  remove: 0,
  mistake: "Mark and Question do each other's work.",
};

export function assignedStyle(reword: Reword): OwnStyle {
  const anyOf = (...texts: string[]): string => texts.map(reword).map(patternOf).join('|');
  const patterns = {
    prompt: anyOf(TEXTS.prompt(PROBE_SIZE.rows, PROBE_SIZE.cols)),
    menu: anyOf(...Object.values(MENUS).map((menu) => menu.text)),
    left: anyOf(TEXTS.minesLeft(1)),
    revealed: anyOf(TEXTS.revealed),
    result: anyOf(TEXTS.won, TEXTS.lost),
  };
  return { ...ASSIGNED_TYPING, patterns, signs: new Map(), upsideDown: false };
}

export async function learnStyle(ask: Ask, reword: Reword): Promise<OwnStyle> {
  const assigned = assignedStyle(reword).patterns;
  const probes = await playProbes(ask, ASSIGNED_TYPING.choices);
  const texts = learnTexts(probes, assigned);

  // A menu with numbers of its own is believed if the assignment's fail, and its own work.
  const choices = marksAsAssigned(probes) ? undefined : listedChoices(texts);
  const again = choices && (await playProbes(ask, choices));
  if (again && marksAsAssigned(again))
    return { ...styleOf(again, learnTexts(again, assigned)), choices };
  return styleOf(probes, texts);
}

/** A turn's tiles in the assignment's signs, and the right way up. */
export function tilesIn({ tiles }: Turn, style: OwnStyle, size: BoardSize): Signs | undefined {
  const upright = tiles && style.upsideDown ? upsideDown(tiles, size) : tiles;
  return style.signs.size > 0 ? upright?.map((sign) => style.signs.get(sign) ?? sign) : upright;
}

/** The one tile that a probe's first move changed. */
function changeIn({ boards: [before, after] }: Probe): { index: number; sign: string } | undefined {
  const [index, other] = before && after ? differences(before.tiles!, after.tiles!) : [];
  return index === undefined || other ? undefined : { index, sign: after!.tiles![index]! };
}

function marksAsAssigned({ mark, question }: Probes): boolean {
  return changeIn(mark)?.sign === '!' && changeIn(question)?.sign === '?';
}

function styleOf(probes: Probes, texts: OwnTexts): OwnStyle {
  const [marked, questioned] = [probes.mark, probes.question].map((each) => changeIn(each)?.sign);
  const swapped = marked === '?' && questioned === '!' && actsAsItDraws(probes, texts);
  const signs = [[probes.mark.boards[0]?.tiles?.find((sign) => sign !== '*'), '#']];
  if (!swapped && marked !== questioned) signs.push([marked, '!'], [questioned, '?']);
  const isOwn = (pair: (string | undefined)[]): pair is [string, string] =>
    pair[0] !== pair[1] && /^[^\d*]$/u.test(pair[0] ?? '');
  return {
    patterns: texts.patterns,
    signs: new Map(signs.filter(isOwn)),
    choices: swapped ? SWAPPED_CHOICES : ASSIGNED_TYPING.choices,
    ...learnPlaces(probes),
  };
}

/** Whether a tile that is drawn as `?` after Mark is a question mark in other ways too. */
function actsAsItDraws({ mark, question }: Probes, { patterns, menus }: OwnTexts): boolean {
  const changesMinesLeft = ({ texts: [before = '', after = ''] }: Probe): boolean =>
    new RegExp(patterns.left).exec(before)?.[0] !== new RegExp(patterns.left).exec(after)?.[0];
  return (
    MENU_WORDS.question.test(menus[1]) || (changesMinesLeft(question) && !changesMinesLeft(mark))
  );
}

/** Where two marks turned up tells how tiles are read, and which way up the rows are. */
function learnPlaces(probes: Probes): { order: TileOrder; upsideDown: boolean } {
  const [middle, aside] = [changeIn(probes.mark)?.index, changeIn(probes.aside)?.index];
  for (const flipped of [false, true]) {
    for (const order of TILE_ORDERS) {
      const puts = (typed: [number, number], index: number | undefined): boolean => {
        const [row, col] = order.read(typed);
        return (
          row < 0 || index === (flipped ? PROBE_SIZE.rows - 1 - row : row) * PROBE_SIZE.cols + col
        );
      };
      if (puts([1, 1], middle) && puts([0, 1], aside)) return { order, upsideDown: flipped };
    }
  }
  return { order: ASSIGNED_TYPING.order, upsideDown: false };
}

/** The numbers that the menus themselves give, if they are not the assignment's. */
function listedChoices({ menus: [concealedMenu, markedMenu] }: OwnTexts): MenuNumbers | undefined {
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
