import { basename } from 'node:path';
import { TranscriptError, type Exchange, type Transcript } from './transcript.ts';

export const VERSION = 1;
export const EXTENSION = '.transcript';
const MAX_LENGTH = 16 * 1024 * 1024;

const SINGLE_KEYS = ['title', 'program', 'rule', 'gradable', 'tags', 'args', 'exit'];
const REPEATED_KEYS = ['env', 'stderr'];
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', s: ' ' };

/** A part of a file that can say what is wrong with it. */
interface Passage {
  readonly text: string;
  /** Names the line at an offset into `text`, by default its first. */
  readonly fail: (message: string, at?: number) => never;
}

type Section = readonly [heading: Passage, body: Passage];

const LINE = /[^\n]*\n/g;
/** One line, or a run of lines that mean just what they say. A million need no million objects. */
const LINES = /[^\\{]*\n|[^\n]*\n/g;
const SECTION_START = /(?<=\n)(?=--- )/;

/** Reads a transcript. `file` names it in errors, which are all `TranscriptError`s. */
export function parseTranscript(text: string, file: string): Transcript {
  if (text.length > MAX_LENGTH)
    throw new TranscriptError(file, 1, 'longer than the limit of 16 MB');
  const clean = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  const whole: Passage = {
    text: clean.endsWith('\n') ? clean : `${clean}\n`,
    fail: (message, at = 0) => {
      throw new TranscriptError(file, clean.slice(0, at).split('\n').length, message);
    },
  };
  const [[first, header], ...rest] = sectionsOf(whole) as [Section, ...Section[]];
  checkVersion(first);

  const sections = new Map<string, Passage>();
  for (const [heading, body] of rest) {
    const name = sectionName(heading);
    if (sections.has(name)) heading.fail('this section is there twice');
    sections.set(name, body);
  }

  const fields = readHeader(header);
  const dialogue =
    sections.get('') ?? whole.fail('"--- dialogue" is missing', whole.text.length - 1);
  sections.delete('');
  return {
    name: basename(file, EXTENSION),
    ...fields,
    dialogue: readDialogue(dialogue),
    files: Object.fromEntries([...sections].map(([name, body]) => [name, readFile(body)])),
  };
}

function slice({ text, fail }: Passage, start: number, end: number): Passage {
  return { text: text.slice(start, end), fail: (message, at = 0) => fail(message, start + at) };
}

/** The header is the first section, with the version for its heading. */
function sectionsOf(whole: Passage): Section[] {
  let end = 0;
  return whole.text.split(SECTION_START).map((text) => {
    const [start, lineEnd] = [end, end + text.indexOf('\n')];
    end += text.length;
    return [slice(whole, start, lineEnd), slice(whole, lineEnd + 1, end)];
  });
}

/** Each piece comes without its last line end. */
function* piecesOf(body: Passage, pattern: RegExp): Iterable<Passage> {
  for (const { 0: piece, index } of body.text.matchAll(pattern)) {
    yield slice(body, index, index + piece.length - 1);
  }
}

function checkVersion({ text, fail }: Passage): void {
  const version = /^\s*tilegames\s+transcript\s+(\d+)\s*$/i.exec(text)?.[1];
  if (!version) fail(`a transcript starts with "tilegames transcript ${VERSION}"`);
  if (Number(version) !== VERSION) {
    fail(`this is format ${Number(version)}, and this tilegames reads format ${VERSION}`);
  }
}

/** A file's name, or nothing for the dialogue. */
function sectionName({ text, fail }: Passage): string {
  const match = /^---\s+(?:dialogue|file\s+(\w[\w.-]*))\s*$/i.exec(text);
  if (!match) return fail('expected "--- dialogue" or "--- file NAME"; write "\\---" for dashes');
  return match[1] ?? '';
}

function readHeader(body: Passage): Omit<Transcript, 'name' | 'dialogue' | 'files'> {
  const fields = new Map<string, Passage[]>(
    [...SINGLE_KEYS, ...REPEATED_KEYS].map((key) => [key, []]),
  );
  for (const { text, fail } of piecesOf(body, LINE)) {
    if (/^\s*(#|$)/.test(text)) continue;
    const colon = text.indexOf(':');
    const key = text.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const values =
      fields.get(key) ?? fail(`expected "KEY: VALUE" with one of ${[...fields.keys()].join(', ')}`);
    if (values.length > 0 && SINGLE_KEYS.includes(key)) fail(`"${key}" is there twice`);
    values.push({ text: text.slice(colon + 1).trim(), fail });
  }

  const all = <T>(key: string, read: (value: Passage) => T): T[] => fields.get(key)!.map(read);
  const text = (key: string): string | undefined => all(key, (value) => value.text)[0];
  return {
    title: text('title'),
    program: text('program'),
    rule: text('rule'),
    gradable: all('gradable', readYesOrNo)[0] ?? true,
    tags:
      text('tags')
        ?.toLowerCase()
        .match(/[^\s,]+/g) ?? [],
    args: all('args', readArguments)[0] ?? [],
    env: Object.fromEntries(all('env', readVariable)),
    exitCode: all('exit', readExitCode)[0] ?? 0,
    stderr: all('stderr', (value) => value.text),
  };
}

function readYesOrNo({ text, fail }: Passage): boolean {
  return /^(yes|no)$/i.test(text) ? /^y/i.test(text) : fail('expected yes or no');
}

function readExitCode({ text, fail }: Passage): number {
  return /^\d+$/.test(text) && Number(text) < 256 ? Number(text) : fail('expected 0 to 255');
}

function readVariable({ text, fail }: Passage): [string, string] {
  const [, name, value] = /^(\w+)\s*=(.*)$/.exec(text) ?? fail('expected NAME=VALUE');
  return [name!, value!.trim()];
}

/** Words, with `""` for an empty one. A space inside one is written `\s`. */
function readArguments({ text, fail }: Passage): string[] {
  return (text.match(/\S+/g) ?? []).map((word) => (word === '""' ? '' : unescape(word, fail)));
}

function unescape(text: string, fail: Passage['fail']): string {
  return text.replace(/\\(u[\da-f]{4}|.?)/gis, (_, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    if (/^[\\{}"-]$/.test(escape)) return escape;
    return ESCAPES[escape] ?? fail(`"\\${escape}" means nothing; write "\\\\" for a backslash`);
  });
}

/** Splits a line at its `{{`, and says how it ends. Escapes stay as they are. */
function splitLine({ text, fail }: Passage): { printed: string; typed?: string; end: string } {
  // With escapes blanked out, what is left has its plain meaning.
  const plain = text.replace(/\\./gs, '__');
  const end = plain.endsWith('\\') ? '' : '\n';
  const body = end ? plain : plain.slice(0, -1);
  const open = body.indexOf('{{');
  if (open < 0) return { printed: text.slice(0, body.length), end };

  const close = body.trimEnd().length - 2;
  if (!body.startsWith('}}', close))
    fail('typed input ends its line with "}}"; write "\\{" for a brace');
  return { printed: text.slice(0, open), typed: text.slice(open + 2, close), end };
}

function readDialogue(body: Passage): Exchange[] {
  const dialogue: Exchange[] = [];
  let output = '';
  for (const line of piecesOf(body, LINES)) {
    const { printed, typed, end } = splitLine(line);
    output += unescape(printed, line.fail);
    if (typed === undefined) {
      output += end;
    } else if (typed + end) {
      dialogue.push({ output, input: unescape(typed, line.fail) + end });
      output = '';
    }
  }
  return output ? [...dialogue, { output, input: '' }] : dialogue;
}

function readFile(body: Passage): string {
  return [...piecesOf(body, LINES)]
    .map((line) => {
      const { printed, typed, end } = splitLine(line);
      if (typed !== undefined) line.fail('a file has no typed input; write "\\{" for a brace');
      return unescape(printed, line.fail) + end;
    })
    .join('');
}
