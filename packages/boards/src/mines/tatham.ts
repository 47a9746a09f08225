// A game ID of Simon Tatham's Mines is `WxH:X,Y,uHEX`: the size, the first click, and a bit for each
// tile. With `m` for `u` the bits are masked, so that a player cannot read them.
import { _SHA1 as Sha1 } from '@noble/hashes/legacy.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Layout } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';
import { linesOf, skippedNotes } from '../text/lines.ts';
import { checkSides, startOn, type Board } from './board.ts';

const ID = /\b(\d{1,9})x(\d{1,9})(?:n\d+)?a?(?::|%3A)(?:(\d+), ?(\d+), ?)?([um])(\w*)/i;
/** A seed, or the ID of a game whose first click has not been made. */
const UNDEALT = /\b\d+x\d+(n\d+a?(#|%23)\w|(n\d+a?)?:r\d)/i;

/** The layout, if the text holds a game ID. */
export function findGameId(unwrapped: string): Board | undefined {
  if (!ID.test(unwrapped)) {
    if (!UNDEALT.test(unwrapped)) return undefined;
    refuse(
      "it is a seed of Tatham's Mines, which only that program can turn into a board: open it there, make the first click, and copy the game ID from Game, Specific",
    );
  }
  const [id, width, height, x, y, kind, hex = ''] = ID.exec(unwrapped)!;
  const others = unwrapped.replace(id, '');
  if (ID.test(others)) refuse('it holds several boards: give one');
  const grid = checkSides({ rows: Number(height), cols: Number(width) });
  const area = grid.rows * grid.cols;
  const digits = Math.ceil(area / 4);
  if (hex.length !== digits || /[^\da-f]/i.test(hex))
    refuse(
      `a game ID for ${width!}x${height!} ends in ${digits} hexadecimal digits, and this one does not`,
    );

  const bytes = hexToBytes(digits % 2 ? `${hex}0` : hex);
  if (kind!.toLowerCase() === 'm') unmask(bytes, area);
  const mines = [...Array(area).keys()].filter((tile) => bytes[tile >> 3]! & (0x80 >> (tile & 7)));
  return {
    layout: new Layout(grid, mines, x ? startOn(grid, [Number(y), Number(x)]) : undefined),
    rules: 'classic',
    notes: skippedNotes(linesOf(others).filter(({ text }) => /\w/.test(text))),
  };
}

/** Each half of the bytes is masked by hashes of the other. */
function unmask(bytes: Uint8Array, bits: number): void {
  const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  mask(second, first);
  if (bits % 8) bytes[bytes.length - 1]! &= 0xff00 >> (bits % 8);
  mask(first, second);
}

function mask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = new Sha1().update(seed);
  for (let at = 0, round = 0; at < target.length; round++) {
    const hash = seeded
      .clone()
      .update(utf8ToBytes(`${round}`))
      .digest();
    for (const byte of hash.subarray(0, target.length - at)) target[at++]! ^= byte;
  }
}
