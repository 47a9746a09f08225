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

/* eslint-disable no-control-regex -- Escape begins every sequence. */
/** A mouse report in the old form, which is three bytes, each 32 more than its number. */
const OLD_MOUSE = /^\x1b\[M([^]{3})/;
const SEQUENCE = /^\x1b(?:\[([\d;<]{0,24})|O)([@-~])/;
const UNFINISHED =
  /^(\x1b(\[[\d;<]{0,24}|\[M[^]{0,2}|O)?|[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;
/* eslint-enable no-control-regex */
const UTF8 = /^([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^])/;

/**
 * Splits what a terminal sent into keys and clicks. `bytes` has a character for each byte, since old
 * mouse reports are not UTF-8. `rest` is not yet whole: it belongs before whatever comes next.
 */
export function readInputs(bytes: string): { inputs: Input[]; rest: string } {
  const inputs: Input[] = [];
  for (let at = 0; at < bytes.length;) {
    const ahead = bytes.slice(at, at + 32);
    if (UNFINISHED.test(ahead)) return { inputs, rest: ahead };
    const [{ length }, input] = readFirst(ahead);
    at += length;
    if (input) inputs.push(input);
  }
  return { inputs, rest: '' };
}

function readFirst(bytes: string): [taken: string, input: Input | undefined] {
  const mouse = OLD_MOUSE.exec(bytes);
  if (mouse) return [mouse[0], readMouse([...Buffer.from(mouse[1]!, 'latin1')].map((n) => n - 32))];
  const sequence = SEQUENCE.exec(bytes);
  if (sequence) return [sequence[0], readSequence(sequence[1] ?? '', sequence[2]!)];
  const [taken] = UTF8.exec(bytes)!;
  return [taken, readCharacter(Buffer.from(taken, 'latin1').toString())];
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

/** In xterm's code, 32 is a movement, 64 the wheel, and 128 a further button such as Back. */
function readMouse([code = 0, column = 0, row = 0]: readonly number[]): Input | undefined {
  if (code & (32 | 128)) return undefined;
  if (code & 64) return { key: ['wheelup', 'wheeldown', 'wheelleft', 'wheelright'][code & 3]! };
  // In the old form, the fourth button is a release.
  const button = (['left', 'middle', 'right'] as const)[code & 3];
  return button && { button, shift: (code & 4) !== 0, x: column - 1, y: row - 1 };
}

function readSequence(parameters: string, final: string): Input | undefined {
  // xterm's SGR mouse report. A final `m` is a release.
  if (parameters.startsWith('<'))
    return final === 'M' ? readMouse(parameters.slice(1).split(';').map(Number)) : undefined;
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
