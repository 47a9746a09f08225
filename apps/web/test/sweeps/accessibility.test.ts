import { describe, expect, test } from 'vitest';
import { EVERY_COUNT, SMALL, useBrowser, violations } from '../pages.ts';

const site = useBrowser();

/** Runs in the page: a board that shows each count from 1 to 8, and one of each other tile. */
function playOn() {
  const [classic, assignment, counts, fifteen] = document.querySelectorAll(
    'mine-sweeper, fifteen-puzzle',
  );
  for (const each of [classic, assignment]) {
    each.reveal(1, 1);
    each.flag(0, 1);
    each.question(3, 3);
  }
  const around = [-25, -24, -23, -1, 1, 23, 24, 25];
  const middles = around.map((_, n) => 25 + 3 * n);
  const mines = middles.flatMap((middle, n) => around.slice(0, n + 1).map((step) => middle + step));
  counts.record = {
    ...classic.record,
    setup: { rows: 3, cols: 24, mineCount: 36 },
    layout: { mines },
    moves: [],
  };
  for (const middle of middles) counts.reveal(1, middle - 24);
  counts.shadowRoot.querySelector('[part~=flag-mode]').click();
  fifteen.record = { ...fifteen.record, layout: [1, 2, 3, 4, 5, 6, 0, 7, 8] };
  fifteen.slide(7);
}

async function advise() {
  const [classic, assignment, , fifteen] = document.querySelectorAll(
    'mine-sweeper, fifteen-puzzle',
  );
  classic.odds = true;
  await Promise.all([classic, assignment, fifteen].map((each) => each.hint()));
}

function finish() {
  const [classic, assignment, counts, fifteen] = document.querySelectorAll(
    'mine-sweeper, fifteen-puzzle',
  );
  classic.reveal(0, 0);
  assignment.reveal(0, 0);
  counts.pause();
  fifteen.slide(8);
}

describe.each(['light', 'dark'])('axe finds nothing in %s', (colorScheme) => {
  test('at the start, mid-game and at the end', async () => {
    const elements = [SMALL, `${SMALL} rules="assignment"`, 'level="hard"'].map(
      (each) => `<mine-sweeper ${each}></mine-sweeper>`,
    );
    const html = `<main><h1>Games</h1>${elements.join('')}<fifteen-puzzle size="3"></fifteen-puzzle><mine-sweeper rows="x"></mine-sweeper></main>`;
    const page = await site.open(html, { colorScheme, reducedMotion: 'reduce' });
    for (const stage of [() => undefined, playOn, advise, finish]) {
      await page.evaluate(stage);
      expect(await violations(page)).toEqual([]);
    }
  });

  test('turned, read-only, pictured, and in the classic theme', async () => {
    const face = '<button slot="status" aria-label="New game"></button>';
    const page = await site.open(
      `<main><h1>Games</h1>
      <mine-sweeper fit style="width:200px;height:400px" board="${EVERY_COUNT}" rules="assignment"></mine-sweeper>
      <mine-sweeper readonly board="*F./oo." controls="hint undo">${face}</mine-sweeper>
      <mine-sweeper board="${EVERY_COUNT}" controls="none"></mine-sweeper>
      <fifteen-puzzle tiles="1 2 3/4 5 6/0 7 8"></fifteen-puzzle>
      <fifteen-puzzle size="3" image="site/harbour.svg"></fifteen-puzzle></main>`,
      { colorScheme, reducedMotion: 'reduce' },
    );
    expect(await violations(page)).toEqual([]);
    await page.addStyleTag({ url: 'classic.css' });
    await page.evaluate(() => game.reveal(2, 0) && game.nextElementSibling.hint());
    expect(await violations(page)).toEqual([]);
  });

  test.each(['index', 'daily', 'learn', 'analyse', 'embed'])(
    "on the site's %s page",
    async (name) => {
      const page = await site.newPage({ colorScheme });
      await page.goto(`${site.origin}/site/${name}.html`);
      await page.getByRole('grid').first().waitFor();
      expect(await violations(page)).toEqual([]);
    },
  );
});
