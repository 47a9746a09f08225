// Each project is taken from the embedding page as a visitor would take it, and opened from disk,
// or if it needs one, from a server.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../../../scripts/serve.js';
import { saved, statesOf, violations, winMines } from '../pages.ts';
import { click, count, overflowOf, part, read, tile } from './player.ts';

/** Its day is not that of UTC. Only Playwright can set the zone. */
const PHONE = { viewport: { width: 390, height: 700 }, timezoneId: 'Asia/Tokyo' };

/** Runs in the embedding page. */
function readProjects() {
  return Array.from(document.querySelectorAll('.project'), (project) => ({
    title: project.querySelector('h3').textContent,
    source: project.querySelector('pre').textContent,
    files: Array.from(project.querySelectorAll('a[download=""]'), (link) =>
      link.getAttribute('href'),
    ),
    isLive: !!project
      .querySelector('iframe')
      .contentDocument.querySelector('mine-sweeper, fifteen-puzzle')
      ?.shadowRoot?.querySelector('[role=grid]'),
  }));
}

async function expectSound(page) {
  expect([await violations(page), await overflowOf(page)]).toEqual([[], 0]);
}

/** Plays the gallery's projects, in the browser of `site`. */
export function testGallery(site) {
  let projects;
  beforeAll(async () => {
    const page = await site.browser.newPage();
    await page.goto(`${site.origin}/site/embed.html`);
    await vi.waitFor(async () => {
      projects = await page.evaluate(readProjects);
      expect(projects.map(({ isLive }) => isLive)).toEqual(Array(8).fill(true));
    }, 20_000);
    await page.close();
  });

  async function open(name, edit = (source) => source) {
    const { source, files } = projects.find(({ title }) => title.includes(name));
    const page = await site.newPage(PHONE);
    await page.goto(saved(edit(source), files));
    return page;
  }

  /** Opens a project at an address of a server, with its files at the root. */
  async function openServed(name, address) {
    const { source, files } = projects.find(({ title }) => title.includes(name));
    const server = await serve(dirname(fileURLToPath(saved(source, files))), 'page.html');
    onTestFinished(server.close);
    const page = await site.newPage(PHONE);
    await page.goto(server.origin + address);
    return page;
  }

  test('an explainer', async () => {
    const page = await open('explainer');
    await click(page, part('hint'));
    await read(page, `${tile(0, 2)}${part('safe')}`);
    expect([await count(page, 'b[slot]'), await count(page, part('label'))]).toEqual([3, 7]);
    await expectSound(page);
  });

  test('an exercise', async () => {
    const page = await open('exercise');
    for (const [col, verdict] of [
      [1, 'No,'],
      [2, 'Right'],
      [3, 'No,'],
      [4, 'Right'],
    ]) {
      await click(page, tile(0, col));
      await read(page, ['main > [role=status]', verdict]);
    }
    await expectSound(page);
  });

  test('a film', async () => {
    const page = await openServed('film', '/film.html');
    // Some of the browsers ask for reduced motion, under which a film waits.
    if (await page.evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches))
      await click(page, part('play'));
    await read(page, part('flag'));
    await click(page, part('play'));
    expect(await statesOf(page)).toEqual(['playing', 'paused']);
    await expectSound(page);
  });

  test('a post that teaches patterns', async () => {
    const page = await open('teaches patterns');
    await click(page, part('hint'));
    await read(page, part('mined'));
    expect(await read(page, part('message'))).toMatch(/: flag (it|them)/);
    await expectSound(page);
    for (const col of [0, 3]) await click(page, tile(0, col));
    expect(await count(page, ['p', 'Right!'])).toBe(1);
  });

  test('a retro 404 page', async () => {
    const page = await openServed('retro 404', '/blog/gone');
    const face = 'button[aria-label="New game"]';
    const mood = () => read(page, face, (button) => getComputedStyle(button, '::after').rotate);
    await click(page, tile(4, 4));
    const [mine] = await page.evaluate(() => game.record.layout.mines);
    await click(page, tile(Math.floor(mine / 9), mine % 9));
    expect([await statesOf(page), await mood()]).toEqual([['lost'], '180deg']);
    await expectSound(page);
    await click(page, face);
    expect([await statesOf(page), await mood()]).toEqual([['playing'], 'none']);
  });

  test('a daily puzzle', async () => {
    // Not every driver can set the date, so the page takes it from its address.
    const calendar = `<script>
      const moment = location.search.slice(1) || '2030-01-02T00:01';
      Date = class extends Date { constructor() { super(moment); } };
    </script>`;
    const page = await open('daily puzzle', (source) => source.replace('<title>', `${calendar}$&`));
    await read(page, part('count-0'));
    await page.evaluate(winMines);
    const address = await page.evaluate(() => location.href);
    await page.goto(`${address}?2030-01-02T23:59`);
    expect(await count(page, ['p', 'Come back tomorrow'])).toBe(1);
    await expectSound(page);
    await page.goto(`${address}?2030-01-03T00:01`);
    expect(await statesOf(page)).toEqual(['playing']);
  });

  test('a picture puzzle', async () => {
    const page = await open('picture puzzle');
    const cut = await read(page, `${tile(2, 1)} [part=piece]`, (piece) => {
      const { backgroundImage, left, top, width } = getComputedStyle(piece, '::before');
      return [backgroundImage, left, top, width];
    });
    expect(cut).toEqual([expect.stringContaining('harbour.svg'), '-110px', '-110px', '330px']);
    await expectSound(page);
    for (const piece of [7, 4, 1, 2, 5, 8]) await click(page, `[aria-label^="${piece},"]`);
    expect(await statesOf(page)).toEqual(['won']);
  });

  test('a page opened from disk', async () => {
    const page = await open('opened from disk');
    await page.evaluate(() => (game.seed = 7));
    await click(page, tile(4, 4));
    await read(page, part('count-0'));
    await click(page, part('hint'));
    await expect.poll(() => read(page, part('message'))).toMatch(/(flag|reveal) (it|them)/);
    expect(await page.evaluate(() => events.map(({ type }) => type))).not.toContain('game-error');
    await expectSound(page);
  });

  test('tilegames.js keeps its letters on a page in another encoding', async () => {
    const page = await site.newPage();
    const html = '<meta charset="windows-1252"><script src="tilegames.js"></script>';
    await page.goto(saved(html, ['tilegames.js']));
    expect(await page.evaluate(() => tilegames.de.mineSweeper.undo)).toBe('Rückgängig');
  });

  test('from a server, tilegames.js is the worker of both solvers', async () => {
    const page = await site.newPage();
    const html = '<script src="tilegames.js"></script>' + BOTH_GAMES;
    await page.goto(`${site.origin}/page?${new URLSearchParams({ html })}`);
    expect([await page.evaluate(countWorkersOfHints), await count(page, part('next'))]).toEqual([
      2, 1,
    ]);
  });
}

export const BOTH_GAMES = '<mine-sweeper board=".*./ooo"></mine-sweeper><fifteen-puzzle>';

/** Runs in a page with `BOTH_GAMES`: asks each for a hint, and gives the number of workers that answered. */
export async function countWorkersOfHints() {
  const answered = new Set();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => answered.add(this));
    }
  };
  await Promise.all([game.hint(), game.nextSibling.hint()]);
  return answered.size;
}
