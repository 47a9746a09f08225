import { basename } from 'node:path';
import { TranscriptError, type Exchange, type Transcript } from './transcript.ts';

export const VERSION = 1;
export const EXTENSION = '.transcript';
const MAX_LENGTH = 16 * 1024 * 1024;

const SINGLE_KEYS = ['title', 'program', 'rule', 'gradable', 'tags', 'args', 'exit'];
const REPEATED_KEYS = ['env', 'stderr'];
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', s: ' ' };

/** A line that can say what is wrong with it. */
interface Line {
  readonly text: string;
  readonly fail: (message: string) => never;
}

/** Reads a transcript. `file` names it in errors, which are all `TranscriptError`s. */
export function parseTranscript(text: string, file: string): Transcript {
  if (text.length > MAX_LENGTH)
    throw new TranscriptError(file, 1, 'longer than the limit of 16 MB');
  const [first, ...lines] = text
    .replace(/^\uFEFF/, '')
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line, index): Line => ({
      text: line,
      fail: (message) => {
        throw new TranscriptError(file, index + 1, message);
      },
    })) as [Line, ...Line[]];
  checkVersion(first);

  const header: Line[] = [];
  const sections = new Map<string, Line[]>();
  let current = header;
  for (const line of lines) {
    if (line.text.startsWith('--- ')) {
      const name = sectionName(line);
      if (sections.has(name)) line.fail('this section is there twice');
      sections.set(name, (current = []));
    } else {
      current.push(line);
    }
  }

  const fields = readHeader(header);
  const dialogue = sections.get('') ?? (lines.at(-1) ?? first).fail('"--- dialogue" is missing');
  sections.delete('');
  return {
    name: basename(file, EXTENSION),
    ...fields,
    dialogue: readDialogue(dialogue),
    files: Object.fromEntries([...sections].map(([name, body]) => [name, readFile(body)])),
  };
}

function checkVersion({ text, fail }: Line): void {
  const version = /^\s*tilegames\s+transcript\s+(\d+)\s*$/i.exec(text)?.[1];
  if (!version) fail(`a transcript starts with "tilegames transcript ${VERSION}"`);
  if (Number(version) !== VERSION) {
    fail(`this is format ${Number(version)}, and this tilegames reads format ${VERSION}`);
  }
}

/** A file's name, or nothing for the dialogue. */
function sectionName({ text, fail }: Line): string {
  const match = /^---\s+(?:dialogue|file\s+(\w[\w.-]*))\s*$/i.exec(text);
  if (!match) return fail('expected "--- dialogue" or "--- file NAME"; write "\\---" for dashes');
  return match[1] ?? '';
}

function readHeader(lines: readonly Line[]): Omit<Transcript, 'name' | 'dialogue' | 'files'> {
  const fields = new Map<string, Line[]>(
    [...SINGLE_KEYS, ...REPEATED_KEYS].map((key) => [key, []]),
  );
  for (const { text, fail } of lines) {
    if (/^\s*(#|$)/.test(text)) continue;
    const colon = text.indexOf(':');
    const key = text.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const values =
      fields.get(key) ?? fail(`expected "KEY: VALUE" with one of ${[...fields.keys()].join(', ')}`);
    if (values.length > 0 && SINGLE_KEYS.includes(key)) fail(`"${key}" is there twice`);
    values.push({ text: text.slice(colon + 1).trim(), fail });
  }

  const all = <T>(key: string, read: (value: Line) => T): T[] => fields.get(key)!.map(read);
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

function readYesOrNo({ text, fail }: Line): boolean {
  return /^(yes|no)$/i.test(text) ? /^y/i.test(text) : fail('expected yes or no');
}

function readExitCode({ text, fail }: Line): number {
  return /^\d+$/.test(text) && Number(text) < 256 ? Number(text) : fail('expected 0 to 255');
}

function readVariable({ text, fail }: Line): [string, string] {
  const [, name, value] = /^(\w+)\s*=(.*)$/.exec(text) ?? fail('expected NAME=VALUE');
  return [name!, value!.trim()];
}

/** Words, with `""` for an empty one. A space inside one is written `\s`. */
function readArguments({ text, fail }: Line): string[] {
  return (text.match(/\S+/g) ?? []).map((word) => (word === '""' ? '' : unescape(word, fail)));
}

function unescape(text: string, fail: Line['fail']): string {
  return text.replace(/\\(u[\da-f]{4}|.?)/gis, (_, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    if (/^[\\{}"-]$/.test(escape)) return escape;
    return ESCAPES[escape] ?? fail(`"\\${escape}" means nothing; write "\\\\" for a backslash`);
  });
}

/** Splits a line at its `{{`, and says how it ends. Escapes stay as they are. */
function splitLine({ text, fail }: Line): { printed: string; typed?: string; end: string } {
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

function readDialogue(lines: readonly Line[]): Exchange[] {
  const dialogue: Exchange[] = [];
  let output = '';
  for (const line of lines) {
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

function readFile(lines: readonly Line[]): string {
  return lines
    .map((line) => {
      const { printed, typed, end } = splitLine(line);
      if (typed !== undefined) line.fail('a file has no typed input; write "\\{" for a brace');
      return unescape(printed, line.fail) + end;
    })
    .join('');
}
