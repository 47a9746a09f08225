// The texts that a course puts in place of a built-in assignment's.
import { quote, suggest } from '@tilegames/console/text';
import type { Assignment } from '../model/assignment.ts';
import type { AssignmentFile } from './read.ts';

/** Refuses a text that the assignments of these suites never print. */
export function checkWording(
  { wording = {}, refuse }: AssignmentFile,
  suites: readonly string[],
  assignments: readonly Assignment[],
): void {
  // A suite of files may be of any assignment.
  const named = assignments.filter(({ suite }) => suites.includes(suite));
  const meant = named.length > 0 && named.length === suites.length ? named : assignments;
  const texts = meant.flatMap((each) => each.texts ?? []);
  const unknown = Object.keys(wording).find((key) => !texts.some((text) => text.includes(key)));
  if (unknown === undefined) return;
  const whose = meant.map(({ suite }) => suite).join(' or ');
  throw refuse(
    ['wording', unknown],
    `${whose} never prints ${quote(unknown)}. ${adviseOn(unknown, texts)}`,
  );
}

/** The likeliest among the texts and their runs of whole words, or else all the texts. */
function adviseOn(key: string, texts: readonly string[]): string {
  const count = key.trim().split(/\s+/).length;
  const parts = texts.flatMap((text) => {
    const words = text.trim().split(' ');
    return words.map((_, start) => words.slice(start, start + count).join(' '));
  });
  const byLowerCase = new Map([...texts, ...parts].map((text) => [text.toLowerCase(), text]));
  const near = suggest(key, [...byLowerCase.keys()]);
  if (near) return `Did you mean ${JSON.stringify(byLowerCase.get(near))}?`;
  return `Its texts are ${texts.map((text) => JSON.stringify(text)).join(', ')}.`;
}
