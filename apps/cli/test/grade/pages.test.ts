import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../../scripts/browser.js';
import { HALF_RIGHT, RIGHT, zip } from './archives.ts';
import { echoSuite, folderWith, grade } from './cli.ts';

const LONG = `${'a long line '.repeat(7)}${'w'.repeat(12)}`;

let browser;
beforeAll(async () => void (browser = await launchBrowser()), 60_000);
afterAll(() => browser.close());

/** Grades a class, and gives a function that opens one of its pages. */
async function pagesOfClass() {
  const cwd = folderWith({
    ...echoSuite(2),
    's/3.in': `${LONG} x\n`,
    's/3.out': `${LONG} x\n`,
    'c.zip': zip({
      ann_1_1_prog: RIGHT,
      béa_LATE_2_2_prog: HALF_RIGHT,
      '<img src=x>_3_3_readme': '',
      dan_4_4_prog: "#!/bin/sh\nsed 's/x$/y/; s/2/two/'",
    }),
  });
  await grade('s --class c.zip --out class.html --feedback .', ['./prog'], { cwd });
  return opener(cwd);
}

function opener(cwd) {
  return async (file, width = 1366) => {
    const page = await browser.newPage({ viewport: { width, height: 768 } });
    const problems = [];
    page.on('console', (message) => problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error));
    onTestFinished(() => page.close().then(() => expect(problems).toEqual([])));
    await page.goto(pathToFileURL(join(cwd, file)).href);
    return page;
  };
}

test('the class page sums up, sorts, filters and opens each student', async () => {
  const page = await (await pagesOfClass())('class.html');
  const names = () => page.locator('tbody tr:visible th a').allTextContents();
  expect(await page.locator('.overview').innerText()).toMatch(
    /Median\s+1\.5[^]*Most often broken\s+2\s+2\s+3\s+1\s+Need a look\s+<img src=x>\s+not started/,
  );

  await page.getByRole('button', { name: 'Score' }).click();
  expect(await names()).toEqual(['<img src=x>', 'dan', 'béa', 'ann']);
  await page.getByRole('button', { name: 'Score' }).click();
  expect(await names()).toEqual(['ann', 'béa', 'dan', '<img src=x>']);
  await page.getByRole('button', { name: '3', exact: true }).click();
  expect(await names()).toEqual(['dan', '<img src=x>', 'ann', 'béa']);

  await page.getByRole('searchbox').fill('BEA');
  expect(await names()).toEqual(['béa']);
  await page.locator('.ranking a').first().click();
  expect(await names()).toEqual(['dan', 'béa']);
  expect(await page.getByRole('status').textContent()).toBe('2 of 4');
  await page.getByRole('combobox').selectOption('Late');
  expect(await names()).toEqual(['béa']);

  await page.getByRole('link', { name: '2: broken' }).click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/^béa[^]*line two/);
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the class page groups those who fail alike or handed in the same, and shows the source', async () => {
  const cwd = folderWith({
    ...echoSuite(40),
    'c/ann/prog': RIGHT,
    'c/bob/prog': `${HALF_RIGHT}# </noscript><b>\n`,
    'c/cy/prog': `${HALF_RIGHT}# </noscript><b>\n`,
  });
  await grade('s --class c --out class.html', ['./prog'], { cwd });
  const page = await opener(cwd)('class.html');
  expect(await page.locator('thead th').allTextContents()).toEqual(['Name', 'Score', 'cases']);
  expect(await page.getByRole('link', { name: 'cases: 13 of 40 cases lost' }).count()).toBe(2);
  expect(await page.locator('.in-common').innerText()).toMatch(
    /Fail in the same way\s+Line 1 differs\.\s+2\s+bob\s+cy[^]*Identical files\s+prog\s+2\s+bob\s+cy$/,
  );

  await page.locator('.in-common').getByText('bob').first().click();
  const dialog = page.getByRole('dialog');
  expect(await dialog.innerText()).toMatch(
    /^bob[^]*line two[^]*same as 1 other[^]*# <\/noscript><b>/,
  );
  await dialog.getByRole('link', { name: 'cy' }).click();
  expect(await dialog.innerText()).toMatch(/^cy/);
});

test('the end of a long line is in sight, on a laptop and on a phone', async () => {
  const open = await pagesOfClass();
  for (const width of [1366, 360]) {
    for (const file of ['class.html', 'dan_4.html']) {
      const page = await open(file, width);
      if (file === 'class.html') await page.locator('tbody').getByText('dan').click();
      const mark = page.locator('.actual mark:visible', { hasText: 'y' });
      const [box, side] = [await mark.boundingBox(), await mark.locator('../..').boundingBox()];
      expect(box.x + box.width).toBeLessThan(Math.min(width, side.x + side.width));
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    }
  }
});
