import { expect, test } from 'vitest';
import { errorsOf, messageOf, part, stateOf, tile, useBrowser, violations } from './pages.ts';

const site = useBrowser();

/** A flag, a needless guess three seconds later, and the mine. */
const LOST = {
  version: 2,
  game: 'mines',
  setup: { rows: 1, cols: 5, mineCount: 1, firstClick: 'any' },
  layout: { mines: [2], given: { revealed: [3], flags: [] } },
  moves: [
    [0, { action: 'flag', row: 0, col: 0 }],
    [3000, { action: 'reveal', row: 0, col: 4 }],
    [4000, { action: 'reveal', row: 0, col: 2 }],
  ],
  ms: 4000,
  assists: [],
};
const UNFINISHED = { ...LOST, moves: LOST.moves.slice(0, 2) };

const srcOf = (bytes) => `src="data:;base64,${Buffer.from(bytes).toString('base64')}"`;
const filmOf = (record, attributes) =>
  `<mine-sweeper ${srcOf(JSON.stringify(record))} ${attributes}></mine-sweeper>`;
const placeOf = (page) => part(page, 'timeline').inputValue();

async function openWithClock(html, options) {
  const page = await site.newPage(options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.urlOf(html));
  await tile(page, 0, 0).waitFor();
  return page;
}

test('a film keeps the pace of its game, times its speed, with no verdict, and loops', async () => {
  const page = await openWithClock(filmOf(LOST, 'autoplay loop speed="2" storage-key="a"'));
  const frames = [];
  for (const ms of [0, 400, 1000, 500, 500, 1000]) {
    await page.clock.runFor(ms);
    const shown = ['timer', 'status', 'message'].map((name) => part(page, name).textContent());
    frames.push([await placeOf(page), ...(await Promise.all(shown))].join(' ').trim());
  }
  expect(frames).toEqual([
    '0 0:00',
    '1 0:00',
    '1 0:02',
    '2 0:03',
    '3 0:04 You hit a mine',
    '0 0:00',
  ]);
  expect(await page.evaluate(() => [events, localStorage.length, game.record.moves])).toEqual([
    [],
    0,
    LOST.moves,
  ]);
});

test('under reduced motion it waits, and with no buttons its board plays and pauses it', async () => {
  const page = await openWithClock(filmOf(UNFINISHED, 'autoplay controls="none"'), {
    reducedMotion: 'reduce',
  });
  const steps = [
    [() => undefined, 5000, true, 'concealed concealed'],
    [() => tile(page, 0, 1).click(), 1000, false, 'flag concealed'],
    [() => page.keyboard.press('Space'), 5000, true, 'flag concealed'],
    [() => page.evaluate(() => game.resume()), 5000, true, 'flag 0'],
  ];
  for (const [act, ms, paused, ends] of steps) {
    await act();
    await page.clock.runFor(ms);
    const state = await stateOf(page);
    expect([state.paused, `${state.tiles[0]} ${state.tiles[4]}`]).toEqual([paused, ends]);
  }
  expect([await page.getByRole('button').count(), await tile(page, 0, 0).isVisible()]).toEqual([
    0,
    true,
  ]);
});

test('without autoplay it shows its end, and its review has the verdicts and Play', async () => {
  const page = await site.open(`<main><h1>Film</h1>${filmOf(UNFINISHED, 'speed="50"')}</main>`);
  expect([await placeOf(page), await messageOf(page), await violations(page)]).toEqual([
    '2',
    '',
    [],
  ]);
  await part(page, 'timeline').fill('1');
  await part(page, 'review').click();
  await expect.poll(() => messageOf(page)).toMatch(/^A needless guess/);
  await part(page, 'play').click();
  await expect.poll(() => placeOf(page)).toBe('2');
  await part(page, 'close-review').click();
  expect([await messageOf(page), await part(page, 'review').count()]).toEqual(['', 1]);
});

test("a game's own review plays, and so does a record under autoplay", async () => {
  const page = await site.open(
    '<fifteen-puzzle tiles="1 2 3/4 5 6/0 7 8" speed="20"></fifteen-puzzle>',
  );
  await page.evaluate(() => game.slide(7) && game.slide(8) && game.seek(0));
  await part(page, 'play').click();
  await expect.poll(() => placeOf(page)).toBe('2');
  await page.evaluate(() =>
    Object.assign(game, { record: game.record, autoplay: true, speed: 0.01 }),
  );
  await page.getByRole('group', { name: 'Replay' }).waitFor();
  expect(await page.evaluate(() => [game.state.moves, game.slide(7)])).toEqual([0, false]);
});

test('a record saved as UTF-16, with CRLF, is the same film', async () => {
  const text = `\ufeff${JSON.stringify(LOST, null, 2).replaceAll('\n', '\r\n')}`;
  const page = await site.open(
    `<mine-sweeper ${srcOf(Buffer.from(text, 'utf16le'))}></mine-sweeper>`,
  );
  expect(await placeOf(page)).toBe('3');
});

test.each([
  ['src="missing.json"', 'src "missing.json" cannot be played: the server answered 404'],
  ['src="classic.css"', 'a record must be JSON'],
  [srcOf(JSON.stringify({ ...LOST, game: 'fifteen' })), 'game must be mines'],
  [`${srcOf(JSON.stringify(LOST))} speed="0"`, 'speed must be above 0'],
])('a bad film is an error that says why: %#', async (attributes, message) => {
  const page = await site.open(`<mine-sweeper ${attributes}></mine-sweeper>`);
  await expect
    .poll(() => errorsOf(page))
    .toMatchObject([{ message: expect.stringContaining(message) }]);
});
