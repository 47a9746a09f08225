// The signs that people write for Minesweeper's tiles, and those that a user names.
import { quote } from '@tilegames/console/text';
import { refuse, type Choice } from '../refusal.ts';
import type { TilesIn } from '../text/lines.ts';

/** A `safe` tile is one of a layout whose number is not given. */
export type Meaning = number | 'concealed' | 'flag' | 'mine' | 'safe' | 'nothing';
/** The meaning of each sign. An empty cell is the sign `''`. */
export type Key = ReadonlyMap<string, Meaning>;

/**
 * A `cross` is a concealed tile to some people, and a mine to others. A `blank` is a 0 to some, and
 * a concealed tile to others. A `chance` is what our own maps show on a concealed tile.
 */
export type Kind = 'number' | 'concealed' | 'flag' | 'mine' | 'cross' | 'blank' | 'chance';

const USUAL: Readonly<Record<Kind, string>> = {
  number: '0 1 2 3 4 5 6 7 8',
  concealed: '# H h U u ■ █ ▓ ▒ ◼ ▪ 🟦 🟩 🔲 ? ❓ ❔',
  flag: '! F f 🚩 ⚑ ⚐',
  mine: '* M m B b @ 💣 💥 ✱ ● ☼',
  cross: 'x X × -1 9',
  blank: '. · • - _ o O □ ◻ ░ ⬜ ⬛ ',
  chance: 'S',
};
const KINDS = new Map(
  Object.entries(USUAL).flatMap(([kind, signs]) =>
    signs.split(' ').map((sign) => [sign, kind as Kind]),
  ),
);
/** On our own maps, a flag stands before what is known of its tile. */
const CHANCE = /^(\d{1,3}[%~]|!(\d{1,3}%|[*S]))$/;
const MEANINGS = {
  concealed: 'a concealed tile',
  flag: 'a flag',
  mine: 'a mine',
  safe: 'a safe tile',
  nothing: 'no tile',
};
/** The first of the characters that Unicode leaves to programs. */
const PRIVATE_USE = 0xe000;

export class Signs {
  /** What the user has said, under the stand-ins too. */
  readonly given: Key;
  readonly #named: Key;
  /** A character for each named sign that would be taken for punctuation, as `/` and `[]` would. */
  readonly #standIns: (readonly [sign: string, standIn: string])[];

  constructor(named = '') {
    this.#named = parseSigns(named);
    this.#standIns = [...this.#named]
      .filter(
        ([sign, meaning]) =>
          sign && (meaning === 'nothing' || (!KINDS.has(sign) && /[^\p{L}\d-]/u.test(sign))),
      )
      .sort(([a], [b]) => b.length - a.length)
      .map(([sign, meaning], n) => [
        sign,
        meaning === 'nothing' ? '' : String.fromCharCode(PRIVATE_USE + n),
      ]);
    const given = new Map(this.#named);
    for (const [sign, standIn] of this.#standIns) if (standIn) given.set(standIn, given.get(sign)!);
    this.given = given;
  }

  /** The slash that closes an HTML tag is never a tile. */
  withStandIns(text: string): string {
    const replaced = (part: string): string =>
      this.#standIns.reduce((plain, [sign, standIn]) => plain.replaceAll(sign, standIn), part);
    return text.split('</').map(replaced).join('</');
  }

  /** For a message that quotes the text. */
  readonly withoutStandIns = (message: string): string =>
    this.#standIns.reduce(
      (text, [sign, standIn]) => (standIn ? text.replaceAll(standIn, sign) : text),
      message,
    );

  kindOf(sign: string): Kind | undefined {
    const meaning = this.given.get(sign);
    if (meaning === undefined)
      return (
        KINDS.get(sign) ??
        (CHANCE.test(sign) ? (sign.startsWith('!') ? 'flag' : 'chance') : undefined)
      );
    if (typeof meaning === 'number') return 'number';
    return meaning === 'safe' || meaning === 'nothing' ? 'blank' : meaning;
  }

  /** A word is one sign, or several with nothing between them. */
  readonly tilesIn: TilesIn = (word) => {
    if (this.kindOf(word)) return [word];
    if (/^(true|false)$/i.test(word)) return [/t/i.test(word) ? '1' : '0'];
    const signs = Array.from(word);
    return signs.every((sign) => KINDS.has(sign) || this.given.has(sign)) ? signs : undefined;
  };

  /** The one sign in a cell of this line. */
  signIn(cell: string, line: number): string {
    if (this.kindOf(cell)) return cell;
    const [sign, another] = this.tilesIn(cell) ?? [];
    if (sign && !another) return sign;
    if (cell.includes('\ufffd')) refuse(`line ${line} is not UTF-8 text: save the file as UTF-8`);
    if (/\s/.test(cell)) refuse(`line ${line} has more than one tile in a cell`);
    const odd =
      (/^:\w+:$/.test(cell) ? cell : Array.from(cell).find((sign) => !this.kindOf(sign))) ?? cell;
    return this.ask(odd, `line ${line}: ${quote(odd)} is no tile that is known`, [
      'concealed',
      0,
      'flag',
      'mine',
    ]);
  }

  /** How a key reads the signs that could have meant something else. Our own boards write a dot for 0. */
  describeChosen(key: Key): string[] {
    const isPlain = ([sign, meaning]: readonly [string, Meaning]): boolean =>
      this.given.has(sign) ||
      /^[*#■!]/.test(sign) ||
      (/^[.·]/.test(sign) && meaning !== 'concealed') ||
      [String(meaning), 'chance'].includes(/^[0-8]$/.test(sign) ? sign : this.kindOf(sign)!);
    return [...key].filter((entry) => !isPlain(entry)).map(describeSign);
  }

  /** Refuses, with a choice for each thing that a sign might mean. */
  ask(sign: string, message: string, meanings: readonly Meaning[]): never {
    refuse(
      message,
      meanings.map((meaning) => this.choiceOf([[sign, meaning]])),
    );
  }

  /** The choice to name these signs, as well as those that have been named. */
  choiceOf(signs: readonly (readonly [string, Meaning])[]): Choice {
    const all = [...new Map([...this.#named, ...signs])].map(
      ([sign, meaning]) => `${sign || 'empty'}=${meaning}`,
    );
    return { label: signs.map(describeSign).join(' and '), options: { signs: all.join() } };
  }
}

/** Reads a list such as `x=concealed,/=0`. A sign may itself be `,` or `=`. */
function parseSigns(named: string): Key {
  const key = new Map<string, Meaning>();
  const rest = named.replace(/\s*(\S+?) ?= ?(\w+)\s*(?:,|$)/gy, (_, sign: string, word: string) => {
    const meaning = word.toLowerCase();
    if (!/^[0-8]$/.test(meaning) && !Object.hasOwn(MEANINGS, meaning))
      refuse(
        `${quote(word)} is no meaning: a sign means 0 to 8, ${Object.keys(MEANINGS).join(', ')}`,
      );
    key.set(
      /^(empty|space)$/i.test(sign) ? '' : sign,
      /\d/.test(meaning) ? Number(meaning) : (meaning as Meaning),
    );
    return '';
  });
  if (rest.trim()) refuse(`${quote(rest)} names no sign: write a list such as x=concealed,/=0`);
  return key;
}

/** Such as `"x" as a mine`. */
function describeSign([sign, meaning]: readonly [string, Meaning]): string {
  return `${sign ? quote(sign) : 'an empty cell'} as ${typeof meaning === 'number' ? meaning : MEANINGS[meaning]}`;
}
