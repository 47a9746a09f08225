import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Layout, LEVELS, Minesweeper } from '@tilegames/engine/mines';
import { expect, onTestFinished, test } from 'vitest';
import { useCompetition } from './competition.ts';
import { part, stateOf, tile, useBrowser, violations } from './pages.ts';

const site = useBrowser();
/** The game that the server dealt last, and the layouts that the next ones are to have. */
let dealt;
const layouts = [];
const server = useCompetition(() => (dealt = new Minesweeper(LEVELS.beginner, layouts.shift())));

const start = async (name = 'Ann') => (await server.post('/games', { name })).id;
const play = (id, action, index) =>
  server.post(`/games/${id}/moves`, { action, row: Math.floor(index / 9), col: index % 9 });
const leaders = async () => (await fetch(`${server.origin}/leaderboard`)).json();

async function win(id) {
  for (let index = 0; index < 81 && dealt.status === 'playing'; index++)
    if (dealt.tile(index) === 'concealed' && dealt.layout?.tile(index) !== 'mine')
      await play(id, 'reveal', index);
}

test('two browsers play one board, and the win is listed under a name that stays text', async () => {
  const [first, second] = [await site.newPage(), await site.newPage()];
  await first.goto(server.origin);
  await first.getByLabel('Your name').fill('<img src=x>');
  await first.keyboard.press('Enter');
  await tile(first, 4, 4).click();
  await second.goto(first.url());
  await part(second, 'count-0').first().waitFor();
  const [mine] = dealt.layout.mines;
  await tile(second, Math.floor(mine / 9), mine % 9).click({ button: 'right' });
  await part(first, 'flag').waitFor();
  expect(await first.evaluate(() => game.record)).toBe(undefined);

  await win(new URL(first.url()).hash.slice(1));
  for (const page of [first, second]) {
    expect(await page.getByRole('listitem').textContent()).toMatch(/^<img src=x>: [\d.]+ s$/);
    expect((await stateOf(page)).status).toBe('won');
  }
  expect(await violations(first)).toEqual([]);
});

test('nothing that is sent before the end tells where a mine is', async () => {
  /** Every byte of every answer, but for the random id and the times, and then the last view. */
  async function overhear(mines) {
    layouts.push(new Layout(LEVELS.beginner, mines));
    const created = await server.post('/games', { name: 'Ann' });
    const views = await fetch(`${server.origin}/games/${created.id}/views`);
    const answers = [created];
    const moves = [
      ['reveal', 0],
      ['flag', 80],
      ['flag', 79],
      ['reveal', 80],
      ['chord', 27],
      ['question', 78],
      ['undo'],
      ['restart'],
      ['reveal', 0],
      ['reveal', 36],
    ];
    for (const move of moves) answers.push(await play(created.id, ...move));
    let stream = '';
    for await (const chunk of views.body.pipeThrough(new TextDecoderStream()))
      if ((stream += chunk).includes('"lost"') && stream.endsWith('\n\n')) break;
    const events = stream.trim().split('\n\n');
    const headers = [...views.headers].filter(([name]) => name !== 'date');
    const before = JSON.stringify([answers, headers]) + events.slice(0, -1).join();
    return [before.replace(created.id, '').replace(/"ms":\d+/g, ''), events.at(-1)];
  }
  // A wall of nine mines hides the tenth.
  const wall = [36, 37, 38, 39, 40, 41, 42, 43, 44];
  const [one, other] = [await overhear([...wall, 80]), await overhear([...wall, 79])];
  expect(one[0].match(/data:/g)).toHaveLength(10);
  expect(one[0]).toBe(other[0]);
  expect(one[1].split('"tiles"')[1]).not.toBe(other[1].split('"tiles"')[1]);
});

test('a win after a look at the mines is not listed', async () => {
  const [id, before] = [await start('Bob'), await leaders()];
  await play(id, 'reveal', 40);
  await play(id, 'reveal', dealt.layout.mines[0]);
  await play(id, 'undo');
  await win(id);
  expect([dealt.status, await leaders()]).toEqual(['won', before]);
});

test('what it is sent is checked and bounded', async () => {
  const moves = `/games/${await start()}/moves`;
  for (const [status, ...request] of [
    [400, '/games', { name: ' ' }],
    [400, '/games', { name: 'x'.repeat(25) }],
    [400, '/games', { name: 'a\nb' }],
    [400, '/games', { name: ['Ann'] }],
    [400, '/games', 'null'],
    [400, '/games', '{'],
    [413, '/games', { name: 'x'.repeat(5000) }],
    [415, '/games', { name: 'Ann' }, 'text/plain'],
    [404, '/games/other/moves', { action: 'undo' }],
    [404, '/server.js', {}],
    [400, moves, { action: 'pause' }],
    [400, moves, { action: 'reveal', row: 9, col: 0 }],
    [400, moves, { action: 'reveal', row: '0', col: 0.5 }],
  ])
    expect(await server.post(...request), JSON.stringify(request).slice(0, 60)).toEqual({
      status,
      message: expect.any(String),
    });

  const watch = async () => (await fetch(server.origin + moves.replace('moves', 'views'))).status;
  const statuses = await Promise.all(Array.from({ length: 9 }, watch));
  expect(statuses.sort()).toEqual([...Array(8).fill(200), 429]);
});

test('it listens on the loopback unless it is told otherwise', async () => {
  const file = join(import.meta.dirname, '../../../examples/competition/start.js');
  const child = spawn(process.execPath, [file], { env: { PORT: '0' } });
  onTestFinished(() => child.kill());
  expect(`${await once(child.stdout, 'data')}`).toMatch(/^Open http:\/\/127\.0\.0\.1:\d+\n$/);
});
