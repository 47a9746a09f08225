import { VERSION } from './parse.ts';
import type { Exchange, Transcript } from './transcript.ts';

const NAMED: Readonly<Record<string, string>> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  ' ': '\\s',
};

/** The text that `parseTranscript` reads back as this transcript. */
export function formatTranscript(transcript: Transcript): string {
  const { title, program, rule, gradable, tags, args, env, exitCode, stderr } = transcript;
  const header: (readonly [key: string, value: string | undefined])[] = [
    ['title', title],
    ['program', program],
    ['rule', rule],
    ['gradable', gradable ? 'yes' : 'no'],
    ['tags', tags.join(', ')],
    ['args', args.map(formatArgument).join(' ')],
    ...Object.entries(env).map(([name, value]) => ['env', `${name}=${value}`] as const),
    ['exit', exitCode ? String(exitCode) : ''],
    ...stderr.map((text) => ['stderr', text] as const),
  ];
  return [
    `tilegames transcript ${VERSION}\n`,
    ...header.map(([key, value]) => (value ? `${key}: ${value}\n` : '')),
    '--- dialogue\n',
    ...transcript.dialogue.map(formatExchange),
    ...Object.entries(transcript.files).map(
      ([name, output]) => `--- file ${name}\n${formatExchange({ output, input: '' })}`,
    ),
  ].join('');
}

function escapeCharacter(character: string): string {
  if (/[\\{"-]/.test(character)) return `\\${character}`;
  return NAMED[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Escapes what is invisible or no character, and what the reader would take for its own syntax. */
function escapeLine(line: string): string {
  return line.replace(/[\\\p{Cc}\p{Cs}\uFEFF]|\{(?=\{|$)|^-(?=-- )/gu, escapeCharacter);
}

function formatArgument(argument: string): string {
  return argument.replace(/[\\"\s\p{Cc}\p{Cs}]/gu, escapeCharacter) || '""';
}

function formatExchange({ output, input }: Exchange): string {
  const printed = output.split('\n').map(escapeLine).join('\n');
  if (!input) return printed === '' || printed.endsWith('\n') ? printed : `${printed}\\\n`;
  const entered = input.endsWith('\n');
  return `${printed}{{${escapeLine(entered ? input.slice(0, -1) : input)}}}${entered ? '' : '\\'}\n`;
}
