// What the class's page and a student's have in common. A page fetches nothing.
import { createHash } from 'node:crypto';
import { printable } from '@tilegames/console/text';
import type { RuleResult } from '../../model/results.ts';
import { Markup, markup } from '../markup.ts';
import STYLE from './page.css?raw';

export const SIGNS = { kept: '✓', broken: '✗', untested: '?' } as const;

export const STATUS_WORDS: Readonly<Record<RuleResult['status'], string>> = {
  kept: 'kept',
  broken: 'broken',
  untested: 'not tested',
};

interface Extras {
  readonly style?: string;
  /** The only script that the page's policy lets run. */
  readonly script?: string;
}

/** A whole page around the pieces of its body. */
export function* formatPage(
  title: string,
  body: Iterable<Markup>,
  { style = '', script }: Extras = {},
): Iterable<string> {
  // A browser turns CRLF into LF before it takes the hash.
  const code = script?.replaceAll('\r\n', '\n');
  const hash = code && createHash('sha256').update(code).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'${hash ? `; script-src 'sha256-${hash}'` : ''}`;
  yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tilegames">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<title>${printable(title)}</title>
<style>${new Markup(STYLE + style)}</style>
</head>
<body>\n`.source;
  for (const piece of body) yield piece.source;
  yield `${code ? `<script type="module">${code}</script>\n` : ''}</body>\n</html>\n`;
}

export function warningsBox(warnings: readonly string[]): Markup {
  return markup`${warnings.map((each) => markup`<p class="note"><b>Warning:</b> ${printable(each)}</p>`)}`;
}

/** A bar that is filled to a share between 0 and 1. The figure has to stand beside it in words. */
export function bar(share: number): Markup {
  return markup`<span class="bar" style="--share:${(share || 0).toFixed(3)}"></span>`;
}
