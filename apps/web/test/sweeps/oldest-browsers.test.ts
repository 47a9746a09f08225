// The build rewrites syntax for the browsers in oldest-browsers.json. It adds nothing that they lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import OLDEST from '../../oldest-browsers.json';
import { firstVersion, inMarkup, inScripts, inStyles } from './features.ts';

const ROOT = join(import.meta.dirname, '../../../..');
const read = (path) => readFileSync(path, 'utf8');

/** What is used though one of those browsers lacks it, and what happens there. */
const OPTIONAL = {
  'api.Navigator.share': 'The text is copied instead',
  'api.Navigator.vibrate': 'Nothing buzzes, and the settings say so',
  'api.Touch.clientX': 'Safari on a Mac has no touch screen to pinch',
  'api.Touch.clientY': 'The same',
  'api.TouchEvent.touches': 'The same',
  'css.properties.-webkit-tap-highlight-color': 'There is no highlight to turn off',
  'css.properties.-webkit-touch-callout': 'There is no callout to turn off',
  'css.properties.accent-color': 'It is there, but a tick may be hard to see on it',
  'css.properties.content-visibility': 'A very large board is slower to appear',
  'css.properties.cursor': 'A phone has no cursor',
  'css.properties.forced-color-adjust': 'Safari forces no colours',
  'css.properties.resize': 'There is no handle to turn off',
  'css.properties.scrollbar-width': 'Scroll bars have their usual width',
  'css.properties.user-select': 'The prefixed property stands beside it',
  'css.types.color.lch.relative_syntax': 'Behind @supports: text keeps its usual colours',
  'css.types.color.rgb.relative_syntax': 'The same',
  'html.elements.dialog.closedby': 'Only Close and Escape shut the dialog',
};

const ON_PHONES = { chrome: 'chrome_android', firefox: 'firefox_android', safari: 'safari_ios' };

/** Each feature in use, and a file that uses it. */
const used = new Map();
beforeAll(() => {
  const files = ['apps/web/src', 'apps/web/site', 'packages/engine/src'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)),
  );
  const note = (file, features) => features.forEach((feature) => used.set(feature, file));
  const scripts = files.filter((file) => /(?<!\.test)\.ts$/.test(file));
  inScripts(scripts).forEach((features, n) => note(scripts[n], features));
  for (const file of files) {
    if (file.endsWith('.css')) note(file, inStyles(read(file)));
    if (file.endsWith('.html'))
      note(file, inStyles(/<style>(.*)<\/style>/s.exec(read(file))?.[1] ?? ''));
    if (/\.(ts|html)$/.test(file)) note(file, inMarkup(read(file)));
  }
});

const needs = (feature, browser) =>
  Math.max(firstVersion(feature, browser), firstVersion(feature, ON_PHONES[browser]));

/** An optional feature's parts, such as a property's values, are optional too. */
const excuseFor = (feature) =>
  Object.keys(OPTIONAL).find((key) => `${feature}.`.startsWith(`${key}.`));

test('the oldest browsers lack what is optional, and nothing else', () => {
  const lacking = [...used]
    .filter(([feature]) =>
      Object.keys(OLDEST).some((name) => needs(feature, name) > Number(OLDEST[name])),
    )
    .map(([feature, file]) => excuseFor(feature) ?? `${feature}, in ${file}`);
  expect([...new Set(lacking)].sort()).toEqual(Object.keys(OPTIONAL).sort());
});

test.each(Object.entries(OLDEST))('no %s before %s would do', (browser, version) => {
  const required = [...used.keys()].filter((feature) => !excuseFor(feature));
  expect(Math.max(...required.map((feature) => needs(feature, browser)))).toBe(Number(version));
});

test('the README names them', () => {
  const { chrome, firefox, safari } = OLDEST;
  expect(read(join(ROOT, 'README.md'))).toContain(
    `Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`,
  );
});
