import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as german from '../src/texts/de.ts';
import { ENDING } from '../src/game/advice/ending-texts.ts';
import { ENGLISH as FIFTEEN, ADVICE as FIFTEEN_ADVICE } from '../src/fifteen-puzzle/texts.ts';
import { ADVICE } from '../src/mine-sweeper/advice-texts.ts';
import { ENGLISH } from '../src/mine-sweeper/texts.ts';

const mineSweeper = { ...ENGLISH, ...ENDING, ...ADVICE };
const fifteenPuzzle = { ...FIFTEEN, ...ENDING, ...FIFTEEN_ADVICE };

const manifest = JSON.parse(
  readFileSync(join(import.meta.dirname, '../dist/custom-elements.json'), 'utf8'),
);
const TEXTS = { 'mine-sweeper': mineSweeper, 'fifteen-puzzle': fifteenPuzzle };

const code = (text) => (text ? `\`${text}\`` : '');

const COLUMNS = {
  'Attributes and properties': ['Attribute', 'Property', 'Meaning'],
  Methods: ['Method', 'Meaning'],
  Events: ['Event', 'Meaning'],
  Parts: ['Part', 'Meaning'],
  Slots: ['Slot', 'Meaning'],
  States: ['State', 'Is on when'],
  'Custom properties': ['Property', 'Sets'],
  Texts: ['Key', 'English'],
};

const line = (cells) =>
  `| ${cells.map((cell) => cell.replaceAll('\n', ' ').replaceAll('|', '\\|')).join(' | ')} |`;

/** The lines of each of an element's tables, in the order of `COLUMNS`. */
function linesOf({ tagName, members, events, slots, cssParts, cssStates, cssProperties }) {
  const named = (entries) => entries.map((entry) => [code(entry.name), entry.description]);
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((each) => each.name).join(', ')})`;
  const fields = members.filter(({ kind }) => kind === 'field');
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    fields.map((field) => [
      code(field.attribute),
      code(field.name) + (field.readonly ? ' (read-only)' : ''),
      field.description,
    ]),
    methods.map((method) => [code(signature(method)), method.description]),
    ...[events, cssParts, slots, cssStates, cssProperties].map(named),
    Object.entries(TEXTS[tagName]).map(([key, text]) => [code(key), text]),
  ].map((rows) => rows.map(line));
}

function tablesOf(lines) {
  return Object.entries(COLUMNS).flatMap(([title, columns], n) => {
    const head = [columns, columns.map(() => '---')].map(line);
    return lines[n].length > 0 ? [`### ${title}`, [...head, ...lines[n]].join('\n')] : [];
  });
}

/** What all the elements have is listed once, and then what each adds. */
function describeElements(elements) {
  const all = elements.map(linesOf);
  const isCommon = (row, n) => all.every((lines) => lines[n].includes(row));
  const keep = (lines, common) =>
    lines.map((rows, n) => rows.filter((row) => isCommon(row, n) === common));
  return [
    '## Both elements',
    ...tablesOf(keep(all[0], true)),
    ...elements.flatMap(({ tagName, name, description }, n) => [
      `## \`<${tagName}>\``,
      `${description} Its class is \`${name}\`.`,
      ...tablesOf(keep(all[n], false)),
    ]),
  ];
}

// After changing a doc comment, `pnpm --filter @tilegames/web test reference -u` writes the page anew.
test('docs/elements.md is what the manifest says', async () => {
  const page = [
    '# Element reference',
    'This page is generated from `custom-elements.json`. [Embedding](embedding.md) has the examples.',
    'A _part_ is a piece of an element that a page can style, as in `mine-sweeper::part(flag) { color: red }`. A _state_ is matched as in `mine-sweeper:state(won)`. A _text_ can be replaced through the `texts` property; a name in braces is filled in with its value. A game is _ranked_ if it is won without a chosen seed, a restart, an undo or a hint.',
    ...describeElements(manifest.modules[0].declarations),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/elements.md');
});

test.each(manifest.modules)(
  '$path defines the tags that the manifest says',
  ({ path, exports }) => {
    const script = `globalThis.customElements = { get() {}, define: (tag) => console.log(tag) };
    await import('./${path}');`;
    const defined = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: join(import.meta.dirname, '..'),
      encoding: 'utf8',
    });
    const listed = exports.filter(({ kind }) => kind === 'custom-element-definition');
    expect(defined.trim()).toBe(listed.map(({ name }) => name).join('\n'));
  },
);

test.each(Object.entries({ mineSweeper, fifteenPuzzle }))(
  'the German %s uses the same names in braces',
  (name, english) => {
    const names = (texts) =>
      Object.fromEntries(
        Object.entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]),
      );
    expect(names(german[name])).toEqual(names(english));
  },
);
