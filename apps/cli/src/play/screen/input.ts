/** A character as typed, or a name such as `up`, `shift+left`, `enter` or `ctrl+c`. */
export interface Key {
  readonly key: string;
}

/** A button going down. The position counts from 0. */
export interface Click {
  readonly button: 'left' | 'middle' | 'right';
  readonly shift: boolean;
  readonly x: number;
  readonly y: number;
}

export type Input = Key | Click;

const ESC = '\x1b';
const NAMES: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  '1~': 'home',
  '4~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
};
const CHARACTERS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  ' ': 'space',
  [ESC]: 'escape',
};

/**
 * Splits what a terminal sent into keys and clicks. `rest` is an escape sequence that is not yet
 * whole: it belongs before whatever comes next.
 */
export function readInputs(text: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  for (let at = 0; at < text.length;) {
    const character = text[at++]!;
    const ahead = text.slice(at, at + 32);
    if (character === ESC && /^(\[[\d;<]{0,24}|O)?$/.test(ahead))
      return { inputs, rest: ESC + ahead };
    const match = character === ESC ? /^(?:\[([\d;<]{0,24})|O)([@-~])/.exec(ahead) : null;
    at += match?.[0].length ?? 0;
    const input = match ? readSequence(match[1] ?? '', match[2]!) : readCharacter(character);
    if (input) inputs.push(input);
  }
  return { inputs, rest: '' };
}

/** The letters of other alphabets, by the Latin letter on the same key. A terminal sends no more. */
const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const KEYBOARDS = [
  'йцукенгшщзфывапролдячсмить', // Russian
  'йцукенгшщзфівапролдячсмить', // Ukrainian
  'qςερτυθιοπασδφγηξκλζχψωβνμ', // Greek
  'qwקראטוןםפשדגכעיחלךזסבהנמצ', // Hebrew
  'ضصثقفغعهخحشسيبلاتنمئءؤرbىة', // Arabic
];

function asLatin(character: string): string {
  const small = character.toLowerCase();
  const place = KEYBOARDS.map((letters) => letters.indexOf(small)).find((at) => at >= 0);
  const letter = place === undefined ? character : LATIN[place]!;
  return small === character ? letter : letter.toUpperCase();
}

function readCharacter(character: string): Key {
  const code = character.charCodeAt(0);
  return {
    key:
      CHARACTERS[character] ??
      (code < 32 ? `ctrl+${String.fromCharCode(code + 96)}` : asLatin(character)),
  };
}

function readSequence(parameters: string, final: string): Input | undefined {
  if (parameters.startsWith('<')) {
    // xterm's SGR mouse report. A final `m` is a release.
    const [code = 0, column = 0, row = 0] = parameters.slice(1).split(';').map(Number);
    if (final !== 'M' || code & 32) return undefined;
    if (code & 64) return { key: ['wheelup', 'wheeldown', 'wheelleft', 'wheelright'][code & 3]! };
    const button = (['left', 'middle', 'right'] as const)[code & 3];
    return button && { button, shift: (code & 4) !== 0, x: column - 1, y: row - 1 };
  }
  const [number = '', modifier] = parameters.split(';');
  const name = NAMES[final === '~' ? number + final : final];
  return name === undefined ? name : { key: modifier === '2' ? `shift+${name}` : name };
}

const VI_KEYS: Readonly<Record<string, string>> = { h: 'left', j: 'down', k: 'up', l: 'right' };

/** A key's name, with vi's keys as the arrows that they stand for. */
export function asArrow(key: string): string {
  const arrow = VI_KEYS[key.toLowerCase()];
  return arrow ? (key in VI_KEYS ? arrow : `shift+${arrow}`) : key;
}
