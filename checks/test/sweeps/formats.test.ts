// Each sample is as a release stored it. They are never edited, and every one has to open, whole.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputOf, parseTranscript } from '@tilegames/conformance';
import { formatRecord, parseRecord, Session } from '@tilegames/engine';
import { FIFTEEN, Fifteen } from '@tilegames/engine/fifteen';
import { MINES, placeMines } from '@tilegames/engine/mines';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../scripts/browser.js';
import { serve } from '../../../scripts/serve.js';
import { bash, blocksOf, read, ROOT, scratch } from '../project.ts';

const SAMPLES = join(ROOT, 'checks/samples');

/** Runs a command with a sample at `path` under the data folder. */
function withHome(sample, path, command) {
  const cwd = scratch();
  cpSync(sample, join(cwd, 'home', path));
  return bash(command, { cwd });
}

/** Runs a command beside a suite `s` and a class `c`, with a sample at `path`. */
function withClass(sample, path, command) {
  const cwd = scratch();
  cpSync(sample, join(cwd, path));
  const files = 'mkdir -p s c/bob; echo hi | tee s/1.in s/1.out > c/bob/note';
  return bash(`${files}; ${command.replace(' -- ', ' --no-sandbox -- ')}`, { cwd });
}

async function openSite(path, storage, date) {
  const [browser, server] = await Promise.all([
    launchBrowser(),
    serve(join(ROOT, 'apps/web/dist/site')),
  ]);
  onTestFinished(() => browser.close().then(server.close));
  const page = await browser.newPage({ timezoneId: 'UTC' });
  if (date) await page.clock.setFixedTime(date);
  await page.addInitScript((entries) => void Object.assign(localStorage, entries), storage);
  await page.goto(`${server.origin}/${path}`);
  return page;
}

const revealedOn = (page) => page.locator('[part~=revealed]').count();

async function resumeRecent(page, title) {
  await page.getByRole('button', { name: 'Recent games' }).click();
  await page.getByRole('button', { name: title }).filter({ hasText: 'Resume' }).click();
}

const OPENS = {
  async 'record-1-mines.json'(file, text) {
    const session = Session.restore(MINES, parseRecord(text), () => 0);
    expect([session.status, session.ms, session.timeLimit, formatRecord(session.record())]).toEqual(
      ['won', 1394, 60, text],
    );
    expect(await bash(`tilegames replay ${file}`)).toContain('You won! Time 1.4 s');
  },

  async 'record-1-fifteen.json'(file, text) {
    const session = Session.restore(FIFTEEN, parseRecord(text), () => 0);
    expect([session.assists, formatRecord(session.record())]).toEqual([['seed', 'hint'], text]);
    expect(await bash(`tilegames replay ${file}`)).toContain('3 7 4\n1 6 _\n2 8 5');
    // A seed keeps its shuffle.
    expect(new Fifteen(session.game.setup).layout).toEqual(session.game.layout);
  },

  async 'record-2-given.json'(file, text) {
    expect(formatRecord(Session.restore(MINES, parseRecord(text), () => 0).record())).toBe(text);
    expect(await bash(`tilegames replay ${file}`)).toMatch(
      /1 +# # ! # # #\n *2 +\. 1 2 2 1 \.\n[^]*You won!/,
    );
  },

  async 'record-2-opened.json'(file, text) {
    const session = Session.restore(MINES, parseRecord(text), () => 0);
    expect([session.started, session.game.tile(40), formatRecord(session.record())]).toEqual([
      false,
      0,
      text,
    ]);
    expect(await bash(`tilegames mines play --resume ${file} </dev/null`)).toContain(
      'Mines left: 10',
    );
  },

  async 'save-1.json'(file) {
    const stdout = await withHome(
      file,
      'saves/fifteen-sample.json',
      'echo solve | tilegames fifteen play --resume; tilegames scores --all',
    );
    expect(stdout).toMatch(/Moves: 3\..*\n3 7 4\n1 6 _\n2 8 5\n[^]*unranked.*Player\n$/);
  },

  async 'score-1.json'(file, text) {
    expect(
      JSON.parse(await withHome(file, 'scores/mines-sample.json', 'tilegames scores --json')),
    ).toEqual([JSON.parse(text)]);
  },

  async 'save-1-id.json'(file, text) {
    const { id, revision } = Session.restore(MINES, parseRecord(text), () => 0);
    expect({ id, revision }).toEqual({ id: JSON.parse(text).id, revision: 2 });
    expect(
      await withHome(file, `saves/mines-${id}.json`, 'tilegames mines play --resume </dev/null'),
    ).toContain('Mines left: 9');
  },

  async 'save-1-changes.json'(file) {
    const end = /Moves: 502\..*\n8 7 6\n5 _ 3\n2 4 1\n/;
    const resume = 'tilegames fifteen play --resume </dev/null';
    expect(await withHome(file, 'saves/fifteen-sample.json', resume)).toMatch(end);
    expect(await bash(`tilegames replay ${file} | tail`)).toMatch(end);
  },

  async 'score-1-variant.json'(file) {
    expect(await withHome(file, 'scores/mines-sample.json', 'tilegames scores')).toMatch(
      /^Minesweeper, 4x3\/3, no-guess\n[^]*Player\n$/,
    );
  },

  async 'layout-1.json'(file) {
    expect(JSON.parse(await bash(`tilegames mines analyze ${file} --json`))).toMatchObject({
      mineCount: 10,
      bbbv: 22,
      start: [4, 4],
    });
  },

  async 'transcript-1.transcript'(file, text) {
    expect(inputOf(parseTranscript(text, file))).toBe('8\n0\n');
    expect(
      JSON.parse(await bash(`tilegames grade ${file} --format json -- fifteen`)),
    ).toMatchObject({ passed: 1, failed: 0 });
  },

  async 'rubric-1.yaml'(file) {
    const flags = `--rubric ${file} --case win-3 --case quit-at-once --format html`;
    // The reference says win!, and so loses the points of a course that wants ftw!.
    expect(await bash(`tilegames grade fifteen ${flags} -- fifteen || test $? = 1`)).toMatch(
      /<title>Game of Fifteen[^]*<b>2\.5<\/b> \/ 5\.5 points[^]*win-3 \(hidden\)/,
    );
  },

  async 'assignment-2.yaml'(file) {
    // Its `run` starts the reference, which says win! and so loses that rule's points here too.
    const line = `tilegames grade ${file} --case win-3 --case quit-at-once --format json`;
    expect(JSON.parse(await bash(`${line} || test $? = 1`))).toMatchObject({
      score: 0.5,
      maxScore: 3.5,
    });
  },

  async 'grade-1.json'(file) {
    const page = await withClass(
      file,
      'r/.tilegames/grades/ann_11.json',
      'tilegames grade s --class c --only bob --results r -- cat >/dev/null; cat r/class.html',
    );
    expect(page).toMatch(/ann<\/h2>.*<b>0<\/b>.*ID 11.*late[^]*h<mark>o[^]*echo ho[^]*bob<\/h2>/);
  },

  async 'work-1.json'(file) {
    const command =
      'mv c/bob c/ann_11; tilegames grade s --class c --gradebook g.csv -- cat; cat g.csv';
    expect(await withClass(file, 'c/.tilegames/ann_11.work.json', command)).toMatch(
      /ann \(late\)[^]*\nStudent,ID,Section,s\n.*\nann,11,,1\n$/,
    );
  },

  async 'written-1.json'(file) {
    // Without the sample, this gradebook would be taken for the course's own export, and refused.
    const command = `printf 'Student,ID,SIS User ID,Section,s (8)\\nAnn,11,a1,A,0\\n' > r/grades.csv
      tilegames grade s --class c --results r -- cat >/dev/null; cat r/grades.old-1.csv`;
    expect(await withClass(file, 'r/.tilegames/written.json', command)).toContain('Ann,11,a1,A,0');
  },

  async 'turns-1.rules'(_, text) {
    const cwd = scratch();
    writeFileSync(join(cwd, 'a.rules'), text);
    writeFileSync(
      join(cwd, 'a.transcript'),
      'tilegames transcript 1\n--- dialogue\nHi\n{{a}}\na\n',
    );
    const line = "tilegames grade a.transcript --format json -- sh -c 'echo Hi; head -n 1'";
    expect(JSON.parse(await bash(line, { cwd }))).toMatchObject({
      score: 2,
      rules: [{ name: 'greet' }, { name: 'echo' }],
    });
  },

  async 'browser-1.json'(_, text) {
    const page = await openSite('index.html', JSON.parse(text));
    expect([await revealedOn(page), await page.locator('[part=counter]').textContent()]).toEqual([
      30,
      '39',
    ]);
    expect(await page.locator('.times tbody').innerText()).toMatch(
      /^1\t0.9 s\tPlayer\t10310\tDec 25/,
    );
    expect(await page.getByLabel('Your name').inputValue()).toBe('Player');
    // A seed keeps its layout.
    const { setup, layout } = await page.locator('mine-sweeper').evaluate((game) => game.record);
    expect(placeMines(setup, layout.start).mines).toEqual(layout.mines);

    await page.getByRole('button', { name: 'Fifteen' }).click();
    expect(await page.locator('fifteen-puzzle').evaluate((game) => game.state.tiles)).toEqual([
      8, 7, 6, 5, 4, 3, 0, 2, 1,
    ]);
    await resumeRecent(page, 'Minesweeper, Intermediate');
    expect(await revealedOn(page)).toBe(30);
  },

  async 'browser-1-ids.json'(_, text) {
    const page = await openSite('index.html', JSON.parse(text));
    expect(await revealedOn(page)).toBe(30);
    expect(await page.locator('mine-sweeper').evaluate((game) => game.standings())).toMatchObject({
      played: 61,
      won: 21,
      streak: 1,
      bestStreak: 4,
      bestTimes: [{ name: 'Player', ms: 908 }],
    });
  },

  async 'browser-1-pages.json'(_, text) {
    const page = await openSite('index.html', JSON.parse(text));
    expect(await page.locator('fifteen-puzzle').evaluate((game) => game.state)).toMatchObject({
      moves: 302,
      tiles: [8, 7, 6, 5, 0, 3, 2, 4, 1],
    });
    await page.locator('[part~=new-game]').click();
    await resumeRecent(page, '302 moves');
    expect(await page.locator('[part=counter]').textContent()).toBe('302');
  },

  async 'browser-1-left.json'(_, text) {
    const page = await openSite('index.html', JSON.parse(text));
    await expect
      .poll(() => page.locator('.figures dd').allTextContents())
      .toEqual(['2', '1', '1', '1']);
    expect(await revealedOn(page)).toBe(0);
    await resumeRecent(page, 'Minesweeper, Intermediate');
    expect(await revealedOn(page)).toBe(30);
  },

  async 'preferences-1.json'(_, text) {
    const page = await openSite('index.html', { 'tilegames-preferences': text });
    await page.getByRole('button', { name: 'Settings' }).click();
    const fields = await page
      .locator('dialog :is(select, input)')
      .evaluateAll((all) =>
        all.map((each) => (each.type === 'checkbox' ? each.checked : each.value)),
      );
    expect([...fields.slice(0, 9), fields.at(-1)].join()).toBe(
      'both,32,true,true,200,true,false,Enter, Space,D,Shift+S',
    );
  },

  async 'lessons-1.json'(_, text) {
    const page = await openSite('learn.html', { 'tilegames-lessons': text });
    expect([
      await page.locator('h1').textContent(),
      await page.getByRole('img', { name: 'solved' }).count(),
    ]).toEqual(['1-1 at an edge', 3]);
  },

  async 'position-link-1.txt'(_, text) {
    const page = await openSite(`analyse.html${text.trim()}`, {});
    expect(
      await page.locator('mine-sweeper').evaluate(({ position, mines }) => [position, mines]),
    ).toEqual(['#?F#/1121', 2]);
  },

  async 'link-1.txt'(_, text) {
    expect(await revealedOn(await openSite(`index.html${text.trim()}`, {}))).toBe(30);
  },

  async 'link-2.txt'(_, text) {
    const page = await openSite(`index.html${text.trim()}`, {});
    expect([await revealedOn(page), await page.locator('.banner span').textContent()]).toEqual([
      57,
      'A shared board. The time to beat: 1.7 s, with help.',
    ]);
  },

  async 'daily-1.json'(_, text) {
    const page = await openSite('daily.html', { 'tilegames-daily': text }, new Date('2026-12-26'));
    expect(await page.locator('.figures dd').allTextContents()).toEqual(['3', '2', '2', '2']);
    expect((await page.locator('.week b').allTextContents()).join('')).toBe('···✕✓✓·');
  },
};

test.each(Object.keys(OPENS))('%s opens', (name) =>
  OPENS[name](join(SAMPLES, name), read(`checks/samples/${name}`)),
);

test('every sample has its test', () => {
  expect(readdirSync(SAMPLES).sort()).toEqual(Object.keys(OPENS).sort());
});

test("the manual's record opens", () => {
  const [{ code }] = blocksOf('docs/formats.md');
  expect(Session.restore(MINES, parseRecord(code), () => 0).game.tile(1)).toBe(1);
});
