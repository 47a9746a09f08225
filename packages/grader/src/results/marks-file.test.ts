import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listClass } from './class-list.ts';
import { MarksFile } from './marks-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'tilegames-marks-'));
afterAll(() => rmSync(folder, { recursive: true }));
const FILE = join(folder, 'marks.csv');

const CLASS = listClass(
  new Map(
    Object.entries({ ann: '007', zoë: '12' }).map(([name, id]) => [
      name,
      { name, students: [{ name, id }], late: id === '12' },
    ]),
  ),
);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

function open(content) {
  if (content) writeFileSync(FILE, content);
  return new MarksFile(FILE, { design: 30 }, CLASS);
}

test.each([
  'id,name,design,late,adjust,comment\n007,ann,27.5,yes,-1,"Good, mostly"\n',
  '\ufeffComment;ADJUST; Late ;Design;Id\r\n;;;;\r\nGood, mostly;-1;Yes;27,5;7\r\n\r\n',
  'sep=;\nWeek 3\n\nid;design;late;adjust;comment;\n7,0;27,50;TRUE;−1;"Good, mostly";',
  'id,design,late,adjust,comment\n"7","27,5",y,\'-1,"Good, mostly",\n',
  utf16('id\tdesign\tlate\tadjust\tcomment\r\n7\t2.75E+01\tyes\t-1\tGood, mostly\r\n'),
])('%j reads the same, and gains a row in its own form', (content) => {
  const given = { late: true, adjust: -1, comment: 'Good, mostly' };
  open(content).addMissingRows();
  const before = Buffer.from(content);
  expect(readFileSync(FILE).subarray(0, before.length)).toEqual(before);
  expect(CLASS.map((each) => open().of(each))).toMatchObject([
    { ...given, manual: new Map([['design', 27.5]]) },
    { late: true, adjust: undefined, manual: new Map([['design', undefined]]) },
  ]);
});

test.each([
  ['id,design\n\n7,30.5', /:3: design is "30.5", and must be a number from 0 to 30/],
  ['id,design\n7,B+', /:2: design is "B\+"/],
  ['id,design,comment\n7,1,"two\nlines"\n8,1,', /:4: no submission has the id "8"/],
  ['id,design\n7,1\n007,2', /:3: ann has a row on line 2/],
  ['id,name,design\n7,zoë,1', /:2: the id "7" is that of ann, not of zoë/],
  ['id,design,late\n7,1,maybe', /:2: late is "maybe", and must be yes or no/],
  ['id,design,adjust\n7,1,5%', /:2: adjust is "5%"/],
  ['id,design,comment\n12,1,\n7,27,5,', /:3: this row has more cells/],
  ['id,design,comment\n7,1,"open\n12,2,', /:2: a quote is opened/],
  ['id,desing\n7,1', /no column "design"/],
  ['id,design,Design\n7,1,2', /two columns "Design"/],
  ['7,1', /no row of headings/],
  [Buffer.from('id,design,comment\n7,1,tr\xe8s bien', 'latin1'), /:2: this line is not UTF-8/],
])('%j is refused', (content, words) => {
  expect(() => open(content)).toThrow(words);
});

test('a column that counts for nothing is named', () => {
  expect(open('id,design,adjsut\n7,1,2').warnings).toEqual([expect.stringContaining('"adjsut"')]);
});
