// A submission's files, with their source, as the class's page shows them beside its failures.
import { plural, printable } from '@tilegames/console/text';
import type { SubmittedFile } from '../../model/results.ts';
import type { Member } from '../alike.ts';
import { printableLines } from '../failure-text.ts';
import { markup, type Markup } from '../markup.ts';
import { linksTo } from './in-common.ts';

const SHOWN_OTHERS = 10;

/** `others` gives those who have the same file. */
export function filesCard(
  files: readonly SubmittedFile[],
  others: (file: SubmittedFile) => readonly Member[],
): Markup {
  const largest = files.filter(({ text }) => text).sort((a, b) => b.size - a.size)[0];
  const entry = (file: SubmittedFile): Markup => {
    const { path, size, text } = file;
    const same = others(file);
    const title = markup`<span>${printable(path)}${same.length > 0 && markup` <span class="tag late">same as ${plural(same.length, 'other')}</span>`}</span><small class="soft">${plural(size, 'byte')}</small>`;
    return markup`<details${file === largest && ' open'}><summary>${title}</summary>${same.length > 0 && linksTo(same.slice(0, SHOWN_OTHERS))}${text === undefined ? markup`<p class="soft small">It is no text, or too long to show here.</p>` : source(text)}</details>\n`;
  };
  return markup`<article class="card files"><h3>Files</h3>${files.map(entry)}</article>\n`;
}

function source(text: string): Markup {
  const lines = printableLines(text.replace(/\n$/, ''));
  const numbers = lines.split('\n').map((_, index) => index + 1);
  return markup`<div class="source" tabindex="0"><pre aria-hidden="true">${numbers.join('\n')}</pre><pre>\n${lines}</pre></div>`;
}
