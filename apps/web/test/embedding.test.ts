import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { DIST, part, SMALL, stateOf, tile, useBrowser } from './pages.ts';

const site = useBrowser();
const MINES = `<mine-sweeper ${SMALL}></mine-sweeper>`;
const eventsOf = (page) => page.evaluate(() => events);

describe('attributes and properties', () => {
  test('may be set in any order, and count at once', async () => {
    const page = await site.open('<mine-sweeper></mine-sweeper>');
    const state = await page.evaluate(() => {
      Object.assign(game, { mines: 200, rows: '20' });
      game.setAttribute('cols', ' 30 ');
      return game.reveal(19, 29) && game.state;
    });
    expect(state).toMatchObject({ rows: 20, cols: 30, minesLeft: 200 });
    expect((await eventsOf(page)).map(({ type }) => type)).toEqual(['game-start', 'game-move']);
  });

  test('may be set before the script has loaded', async () => {
    const page = await site.open(
      `${MINES}<script>game.rows = 7; game.texts = { name: 'Mines' }</script>`,
    );
    expect(
      await page.getByRole('grid', { name: 'Mines', exact: true }).getByRole('row').count(),
    ).toBe(7);
  });

  test('that do not choose the board leave the game as it is', async () => {
    const page = await site.open(MINES);
    await tile(page, 1, 1).click();
    await page.evaluate(`import('/texts-de.js').then(({ mineSweeper: texts }) => {
      Object.assign(game, { questions: true, player: 'Ann', seed: '2', texts });
    })`);
    expect(await tile(page, 1, 1).getAttribute('aria-label')).toBe('1, Zeile 2, Spalte 2');
    expect(await part(page, 'undo').getAttribute('aria-label')).toBe('Rückgängig');
  });

  test.each([
    ['mine-sweeper', 'rows', '101', 'rows must be a whole number from 1 to 100, not 101'],
    ['mine-sweeper', 'cols', '<b>x</b>', 'not "<b>x</b>"'],
    ['mine-sweeper', 'level', 'easy', 'level must be beginner, intermediate or hard'],
    ['mine-sweeper', 'mines', '80', 'at most 72 mines'],
    ['mine-sweeper', 'rules', 'house', 'classic or assignment'],
    ['mine-sweeper', 'time-limit', '-1', 'time limit must be'],
    ['mine-sweeper', 'mines', '999', 'from 0 to 72'],
    ['mine-sweeper', 'board', '..*/ox.', 'row 2, column 2 must be'],
    ['mine-sweeper', 'board', '..*/oo', 'row 2, column 3 is missing'],
    ['fifteen-puzzle', 'tiles', '1 2 3/4 5 5/7 0 8', 'row 2, column 3 must be'],
    ['fifteen-puzzle', 'size', '10', 'from 3 to 9'],
    ['fifteen-puzzle', 'seed', 'abc', 'seed must be'],
  ])('<%s %s="%s"> shows an error until it is mended', async (tag, name, value, message) => {
    const page = await site.open(`<${tag} ${name}="${value}"></${tag}>`);
    expect(await part(page, 'message').textContent()).toContain(message);
    expect(await eventsOf(page)).toMatchObject([
      { type: 'game-error', message: expect.stringContaining(message) },
    ]);
    expect(await page.evaluate(() => [game.state, game.undo()])).toEqual([undefined, false]);
    await page.evaluate((name) => game.removeAttribute(name), name);
    expect([
      await page.getByRole('grid').isVisible(),
      await part(page, 'message').isVisible(),
    ]).toEqual([true, false]);
  });
});

test('events leave a shadow root, and tell the games apart', async () => {
  const page = await site.open('<div></div>');
  await page.evaluate((html) => {
    const root = document.querySelector('div').attachShadow({ mode: 'closed' });
    root.innerHTML = `${html}<fifteen-puzzle></fifteen-puzzle>`;
    root.firstChild.reveal(0, 0);
    root.lastChild.slide(2);
    root.lastChild.undo();
  }, MINES);
  expect(await eventsOf(page)).toEqual([
    { type: 'game-start', game: 'mines' },
    { type: 'game-move', game: 'mines', action: 'reveal', row: 0, col: 0, source: 'script' },
    {
      type: 'game-end',
      game: 'mines',
      won: false,
      ranked: false,
      level: '4x5/2',
      ms: expect.any(Number),
      score: 0,
      unranked: ['lost'],
      bbbv: 2,
      bbbvDone: 0,
      bbbvPerSecond: 0,
      clicks: 1,
      efficiency: 0,
    },
    { type: 'game-start', game: 'fifteen' },
    { type: 'game-move', game: 'fifteen', action: 'slide', tile: 2, source: 'script' },
    { type: 'game-move', game: 'fifteen', action: 'undo', source: 'script' },
  ]);
});

test('texts that are not JSON are an error, and the game stays in English', async () => {
  const page = await site.open('<mine-sweeper texts="{oops"></mine-sweeper>');
  expect(await eventsOf(page)).toMatchObject([
    { type: 'game-error', message: 'texts must be a JSON object' },
  ]);
  expect(await part(page, 'undo').getAttribute('aria-label')).toBe('Undo');
});

test('an error is in the language that is set after it', async () => {
  const page = await site.open('<mine-sweeper rows="0"></mine-sweeper>');
  await page.evaluate(`import('/texts-de.js').then((de) => void (game.texts = de.mineSweeper))`);
  expect(await part(page, 'message').textContent()).toMatch(/^Fehler: rows must be/);
});

describe('the record', () => {
  test('opens in another element, whatever attributes are set along with it', async () => {
    const page = await site.open(MINES);
    const [original, copy] = await page.evaluate(async () => {
      game.reveal(3, 0);
      const other = Object.assign(document.createElement('mine-sweeper'), {
        record: game.record,
        level: 'hard',
      });
      await document.body.appendChild(other).updateComplete;
      return [game.state.tiles, other.state.tiles];
    });
    expect(copy).toEqual(original);
  });

  test.each([
    [{ version: 9 }, 'newer-version'],
    [{ game: 'fifteen' }, 'invalid-record'],
    [{ setup: { rows: 101, cols: 5, mineCount: 2 } }, 'invalid-setup'],
  ])('with %j is refused, and the game goes on', async (change, code) => {
    const page = await site.open(MINES);
    await page.evaluate((change) => void (game.record = { ...game.record, ...change }), change);
    expect(await eventsOf(page)).toMatchObject([{ type: 'game-error', code }]);
    await tile(page, 1, 1).click();
    expect((await stateOf(page)).tiles[6]).toBe(1);
  });
});

describe('the clock', () => {
  async function openWithClock(attributes) {
    const page = await site.newPage();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(site.urlOf(`<mine-sweeper ${SMALL} ${attributes}></mine-sweeper>`));
    return page;
  }
  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };

  test('starts at the first move, and stops while paused or hidden', async () => {
    const page = await openWithClock('');
    const acts = [
      [() => undefined, '0:00'],
      [() => game.reveal(1, 1), '0:31'],
      [() => game.pause(), '0:31'],
      [() => game.resume(), '1:02'],
      [hide, '1:02', true],
      [hide, '1:33', false],
    ];
    for (const [act, time, argument] of acts) {
      await page.evaluate(act, argument);
      await page.clock.runFor(31_000);
      expect(await part(page, 'timer').textContent()).toBe(time);
    }
  });

  test('counts down to a time limit, and then the game is lost', async () => {
    const page = await openWithClock('time-limit="10"');
    await page.evaluate(() => game.reveal(1, 1));
    await page.clock.runFor(9000);
    expect(await part(page, 'timer').textContent()).toBe('0:01');
    await page.clock.runFor(5000);
    expect([await part(page, 'status').textContent(), await part(page, 'mine').count()]).toEqual([
      'Time is up',
      2,
    ]);
    expect((await eventsOf(page)).slice(2)).toMatchObject([
      { type: 'game-end', won: false, ms: 10_000 },
    ]);
  });
});

describe('on a page', () => {
  test.each([
    'display:block',
    'display:flex',
    'display:flex;flex-direction:column',
    'display:grid',
    'display:grid;grid-template-columns:1fr',
  ])('fits a 320 px parent with %s, and scrolls only when it must', async (style) => {
    const tags = ['<mine-sweeper>', '<mine-sweeper level="hard">', '<fifteen-puzzle size="9">'];
    const boxes = tags
      .flatMap((tag) => [tag, `<div>${tag}`])
      .map((html) => `<section style="width:320px;${style}">${html}</section>`);
    const page = await site.open(boxes.join(''));
    const overflows = (locator) =>
      locator.evaluateAll((all) => all.map((box) => box.scrollWidth > box.clientWidth));
    expect(await overflows(page.locator('section'))).toEqual(Array(6).fill(false));
    expect(await overflows(part(page, 'scroller'))).toEqual([
      false,
      false,
      true,
      true,
      false,
      false,
    ]);
  });

  test('takes styles through parts and custom properties', async () => {
    const page = await site.open(
      `<style>mine-sweeper{--tile-size:40px}::part(concealed){background:#010203}</style>${MINES}`,
    );
    const look = await tile(page, 0, 0).evaluate((cell) => [
      cell.offsetWidth,
      cell.offsetHeight,
      getComputedStyle(cell).backgroundColor,
    ]);
    expect(look).toEqual([40, 40, 'rgb(1, 2, 3)']);
  });

  test('survives a second copy of its script, and being moved', async () => {
    const page = await site.open(
      `<script type="module" src="mine-sweeper.js?again"></script>${MINES}<div></div>`,
    );
    await tile(page, 3, 0).click();
    await page.evaluate(() => document.querySelector('div').append(game));
    await expect.poll(() => part(page, 'timer').textContent()).not.toBe('0:00');
    await tile(page, 3, 4).click();
    expect((await stateOf(page)).status).toBe('won');
  });

  test.each([
    ['moved', () => game],
    ['made', () => game.cloneNode()],
  ])('keeps its styles and its gestures when %s for an iframe', async (_, choose) => {
    const page = await site.open(`${MINES}<iframe width="400" height="400"></iframe>`);
    await page.evaluate(`window.guest = (${choose})()`);
    await page.evaluate(() => document.querySelector('iframe').contentDocument.body.append(guest));
    const frame = page.frameLocator('iframe');
    expect(await tile(frame, 0, 0).boundingBox()).toMatchObject({ width: 32, height: 32 });
    await tile(frame, 1, 0).dragTo(tile(frame, 3, 0));
    await page.evaluate(() => guest.hint());
    expect(await part(frame, 'mined').evaluate((cell) => getComputedStyle(cell).position)).toBe(
      'relative',
    );
  });

  test('once removed, even in the middle of a press, leaves nothing that keeps it alive', async () => {
    const page = await site.newPage();
    await page.goto(site.urlOf('<mine-sweeper level="hard" storage-key="a"></mine-sweeper>'));
    await page.mouse.click(100, 100);
    await page.mouse.down();
    await page.evaluate(() => {
      window.removed = new WeakRef(game);
      game.remove();
    });
    await page.mouse.move(1200, 700);
    await expect
      .poll(() => page.requestGC().then(() => page.evaluate(() => !removed.deref())))
      .toBe(true);
  });

  test('draws both modules under Trusted Types, and gives a hint', async () => {
    const csp = "require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await site.open(`${MINES}<fifteen-puzzle></fifteen-puzzle>`, { csp });
    await page.evaluate(() => game.reveal(3, 0) && game.hint());
    expect([await page.getByRole('grid').count(), await part(page, 'mined').count()]).toEqual([
      2, 1,
    ]);
  });

  test('works under a strict content security policy', async () => {
    const page = await site.newPage();
    const complaints = [];
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(
      site.urlOf(
        `${MINES}<fifteen-puzzle></fifteen-puzzle>`,
        "script-src 'self'; style-src 'self'",
      ),
    );
    await tile(page, 1, 1).first().click();
    await tile(page, 3, 0).last().click();
    const widths = await tile(page, 0, 0).evaluateAll((cells) =>
      cells.map((cell) => cell.offsetWidth),
    );
    expect([widths, complaints]).toEqual([[32, 72], []]);
  });
});

test.each([
  './mine-sweeper.js',
  './fifteen-puzzle.js',
  '@tilegames/web',
  '@tilegames/web/mine-sweeper',
])('Node can import %s', (name) => {
  const script = `console.log(Object.keys(await import('${name}')).join())`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: DIST,
      encoding: 'utf8',
    }),
  ).toMatch(/Element\n$/);
});
