// Boards from chat, where a tile is an emoji or its name, and may be hidden as a `||spoiler||`.
import type { Line } from '../text/lines.ts';
import type { Signs } from './signs.ts';

const NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    'zero one two three four five six seven eight'.split(' ').map((name, n) => [name, `${n}`]),
  ),
  bomb: '💣',
  boom: '💥',
  collision: '💥',
  triangular_flag_on_post: '🚩',
  triangular_flag: '🚩',
  question: '?',
  grey_question: '?',
  white_large_square: '⬜',
  black_large_square: '⬛',
  blue_square: '🟦',
};
const EMOJI = /:([a-z_]{3,30}):|(\d)\u20e3/g;
const SPOILERS = /^\s*(\|\| ?`?[^\s|`]{1,2}`? ?\|\| ?){2,1000}\s*$/;

/** Writes each tile of a chat board as one sign, and leaves any other line as it is. */
export function withoutEmoji({ number, text }: Line, signs: Signs): string {
  if (!/:|\u20e3|\|\|/.test(text)) return text;
  const plain = text.replace(
    EMOJI,
    (all, name?: string, digit?: string) => digit ?? NAMES[name!] ?? all,
  );
  const unknown =
    plain !== text && /^[^\sa-z]*(:\w+:)\S*$/i.exec(plain.replace(/ (?![a-z])/gi, ''))?.[1];
  if (unknown) signs.signIn(unknown, number);
  const hasEmoji = plain !== text || /💣|💥/.test(text);
  const isSpoiler = hasEmoji
    ? /^[^|]*(\|\|[^|]+\|\|[^|]*){1,1000}$/.test(plain)
    : SPOILERS.test(plain);
  return isSpoiler ? plain.replace(/\|\||[ `]/g, '') : plain;
}
