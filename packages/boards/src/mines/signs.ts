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
  concealed: '# H h U u ■ █ ▓ ▒ ◼ ▪ ⬛ 🟦 🟩 🔲 ? ❓ ❔',
  flag: '! F f 🚩 ⚑ ⚐',
  mine: '* M m B b @ 💣 💥 ✱ ● ☼',
  cross: 'x X × -1 9',
  blank: '. · • - _ o O □ ◻ ░ ⬜ ',
  chance: 'S',
};
const KINDS = new Map(
  Object.entries(USUAL).flatMap(([kind, signs]) =>
    signs.split(' ').map((sign) => [sign, kind as Kind]),
  ),
);
const CHANCE = /^(\d{1,3}[%~]|!(\d{1,3}%|[*S]))$/;
const MEANINGS = {
  concealed: { words: 'a concealed tile', sign: '#' },
  flag: { words: 'a flag', sign: '!' },
  mine: { words: 'a mine', sign: '*' },
  safe: { words: 'a safe tile', sign: '□' },
  nothing: { words: 'no tile', sign: '' },
};

export class Signs {
  /** What the user has said. */
  readonly given: Key;

  constructor(named = '') {
    this.given = parseSigns(named);
  }

  kindOf(sign: string): Kind | undefined {
    const meaning = this.given.get(sign);
    if (meaning === undefined) return KINDS.get(sign) ?? (CHANCE.test(sign) ? 'chance' : undefined);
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

  /** Refuses, with a choice for each thing that a sign might mean. */
  ask(sign: string, message: string, meanings: readonly Meaning[]): never {
    refuse(
      message,
      meanings.map((meaning) => this.choiceOf([[sign, meaning]])),
    );
  }

  /** The choice to name these signs, as well as those that have been named. */
  choiceOf(signs: readonly (readonly [string, Meaning])[]): Choice {
    const all = [...new Map([...this.given, ...signs])].map(
      ([sign, meaning]) => `${sign || 'empty'}=${meaning}`,
    );
    return { label: signs.map(describeSign).join(' and '), options: { signs: all.join() } };
  }

  /** Writes a usual sign for each named one that would be taken for punctuation, as `/` and `[]` would. */
  withoutPunctuation(text: string): string {
    const named = [...this.given].filter(
      ([sign, meaning]) =>
        sign && (meaning === 'nothing' || (!KINDS.has(sign) && /[^\p{L}\d-]/u.test(sign))),
    );
    return named
      .sort(([a], [b]) => b.length - a.length)
      .reduce(
        (plain, [sign, meaning]) =>
          plain.replaceAll(
            sign,
            typeof meaning === 'number' ? `${meaning}` : MEANINGS[meaning].sign,
          ),
        text,
      );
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
export function describeSign([sign, meaning]: readonly [string, Meaning]): string {
  return `${sign ? quote(sign) : 'an empty cell'} as ${typeof meaning === 'number' ? meaning : MEANINGS[meaning].words}`;
}
