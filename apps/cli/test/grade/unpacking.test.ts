import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../programs.ts';
import { link, patched, RIGHT, tarball, zip } from './archives.ts';
import { echoSuite, folderWith, gradeJson } from './cli.ts';

/** A zip whose table of contents has this value at an offset in its first entry. */
function claiming(offset, value) {
  const bytes = zip({ prog: RIGHT });
  bytes.writeUInt16LE(value, bytes.indexOf('PK\x01\x02') + offset);
  return bytes;
}
const [FLAGS, HIGH_HALF_OF_SIZE] = [8, 26];

const nested = (depth) => zip(depth ? { 'work.zip': nested(depth - 1) } : { prog: RIGHT });

test("a bad archive is its student's result, and the class goes on", async () => {
  const [outside, TMPDIR] = [scratch(), scratch()];
  const archives = {
    absolute: [zip({ [join(outside, 'x')]: '' }), /leads outside/],
    backslashes: [zip({ '..\\..\\..\\x': '' }), /leads outside/],
    climbing: [zip({ 'a/../../../../../x': '' }), /"a\/\.\.\/.*" leads outside/],
    cut: [zip({ prog: RIGHT }).subarray(0, 50), /damaged or cut short/],
    cutTar: [tarball({ prog: RIGHT }).subarray(0, 90), /damaged or cut short/],
    deep: [nested(5), /inside 4 other archives/],
    empty: ['', /it is empty/],
    flipped: [patched(zip({ prog: RIGHT }, { level: 0 }), 'cat', 'cut'), /damaged at "prog"/],
    huge: [claiming(HIGH_HALF_OF_SIZE, 0x7000), /limit of 256 MB/],
    locked: [claiming(FLAGS, 1), /password/],
    rar: ['Rar!\x1a\x07', /packed with RAR/],
    through: [zip({ out: link(outside), 'out/x': '' }), /"out" is a link/],
  };
  const files = Object.entries(archives).map(([name, [bytes]]) => [`${name}/work.zip`, bytes]);
  const download = zip({
    ...Object.fromEntries(files),
    'unruly/../../../../x': '',
    '../stray': '',
    'well/work.zip': nested(3),
  });
  const cwd = folderWith({ ...echoSuite(), 'c.zip': download });
  const report = await gradeJson('s --class c.zip', ['./prog'], { cwd, env: { TMPDIR } });

  const refused = (words) => ({ kind: 'unpack', summary: expect.stringMatching(words) });
  expect(report.submissions).toMatchObject([
    ...Object.entries(archives).map(([name, [, words]]) => ({ name, obstacle: refused(words) })),
    { name: 'unruly', obstacle: refused(/leads outside/) },
    { name: 'well', score: 1 },
  ]);
  expect(report.warnings).toEqual([expect.stringContaining('../stray')]);
  expect([...readdirSync(outside), ...readdirSync(TMPDIR)]).toEqual([]);
});

test('untidy folders are graded, and stay as they were', async () => {
  const secret = join(folderWith({ prog: RIGHT }), 'prog');
  const cwd = folderWith({
    ...echoSuite(),
    'c/beside/prog': RIGHT,
    'c/beside/backup.zip': zip({ prog: '#!/bin/sh\n' }),
    'c/beside/photos.rar': 'Rar!\x1a\x07',
    'c/linked/work.zip': zip({ 'src/real': RIGHT, prog: link('src/real') }),
    'c/peeking/work.zip': zip({ prog: link(secret) }),
    'c/wrapped/README.txt': '',
    'c/wrapped/__MACOSX/._lab': '',
    'c/wrapped/lab/prog/prog': RIGHT,
  });
  const before = readdirSync(cwd, { recursive: true });
  const { submissions } = await gradeJson('s --class c', ['./prog'], { cwd });
  const noting = (...words) =>
    expect.arrayContaining(words.map((each) => expect.stringContaining(each)));
  expect(submissions).toMatchObject([
    { score: 1, notes: noting('Left out the prog in backup.zip', 'packed with RAR') },
    { score: 1, notes: ['Unpacked work.zip.'] },
    { score: 0, notes: noting('Left out prog, a link') },
    { score: 1, notes: ['Entered the folder lab.', 'Entered the folder prog.'] },
  ]);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});

test('what lies beside a right program costs it nothing', async () => {
  const damaged = zip({ prog: RIGHT }).subarray(0, 50);
  const classes = {
    backup: { prog: RIGHT, 'backup.zip': damaged },
    backupOfFolder: { 'hw/prog': RIGHT, 'hw.zip': damaged },
    hugeBackup: { 'a.zip': claiming(HIGH_HALF_OF_SIZE, 0x7000), 'b.zip': zip({ prog: RIGHT }) },
    longName: { prog: RIGHT, [`${'é'.repeat(130)}.c`]: '', [`${'deep/'.repeat(900)}x`]: '' },
    pictures: { 'hw/prog': RIGHT, 'screenshots/won.png': '', 'screenshots/old/lost.GIF': '' },
    trailing: { 'hw.zip': Buffer.concat([zip({ prog: RIGHT }), Buffer.from('\n')]) },
  };
  const files = Object.entries(classes).map(([name, each]) => [`${name}.zip`, zip(each)]);
  const download = Buffer.concat([zip(Object.fromEntries(files)), Buffer.alloc(3000)]);
  const cwd = folderWith({ ...echoSuite(), 'c.zip': download });
  const { submissions } = await gradeJson('s --class c.zip', ['./prog'], { cwd });
  const without = (name) => [expect.stringContaining(`graded without ${name}`)];
  expect(submissions).toMatchObject([
    { name: 'backup', score: 1, doubts: without('backup.zip') },
    { name: 'backupOfFolder', score: 1, doubts: without('hw.zip') },
    { name: 'hugeBackup', score: 1, doubts: without('a.zip') },
    {
      name: 'longName',
      score: 1,
      notes: expect.arrayContaining([expect.stringMatching(/too long/)]),
    },
    { name: 'pictures', score: 1, doubts: [] },
    { name: 'trailing', score: 1, doubts: [] },
  ]);
});

test.each([
  [
    'pictures are passed by',
    { 'lab/prog': RIGHT, 'img/a.png': '' },
    './prog',
    ['Entered the folder lab.'],
  ],
  ['a wrapping folder is entered', { 'lab/prog': RIGHT }, './prog', ['Entered the folder lab.']],
  ['an archive is unpacked', { 'a.zip': zip({ prog: RIGHT }) }, './prog', ['Unpacked a.zip.']],
  ['a folder that the command names is not entered', { 'bin/prog': RIGHT }, 'bin/prog', []],
  ['a folder of data is not entered', { 'data/numbers': '' }, 'cat', []],
])('without --class, %s', async (_, files, program, notes) => {
  const [suite, cwd] = [join(folderWith(echoSuite()), 's'), folderWith(files)];
  expect(await gradeJson(suite, [program], { cwd })).toMatchObject({ score: 1, notes });
  expect(existsSync(join(cwd, 'prog'))).toBe(false);
});
