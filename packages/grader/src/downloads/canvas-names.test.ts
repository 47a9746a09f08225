import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readUploadNames } from './canvas-names.ts';

const read = (...files) => readUploadNames(files, new Set()).get(files[0]);

test.each([
  [['team_3_4714_90216_x.c', 'ann_4711_90210_x.c'], 'team_3', '4714', 'x.c'],
  [['team_3_4714_90216_x.c', 'team_3_4714_90217_y.c'], 'team_3', '4714', 'x.c'],
  [['team_3_LATE_4714_90216_1_x.c'], 'team_3', '4714', '1_x.c'],
  [['team_3_4714_text.html', 'ann_4711_90210_x.c'], 'team_3', '4714', undefined],
  [['ann_4711_90210_2026_x.c', 'ann_4711_90211_Makefile'], 'ann', '4711', '2026_x.c'],
  [['ann_4711_90210_2026_x.c', 'bo_4712_90300_x.c'], 'ann', '4711', '2026_x.c'],
  [['ash_ann11_question_55_901_main.py'], 'ash_ann', '11', 'main.py'],
  [['ann_4711_90210_q1_question_2_3_x.c'], 'ann', '4711', 'q1_question_2_3_x.c'],
])('%j is settled', (files, name, id, original) => {
  const { unsettled, ...reading } = read(...files);
  expect(reading).toMatchObject({ name, id, original });
  expect(unsettled === undefined).toBe(!original?.includes('question'));
});

test('an id is the right one, or is said to be unsettled', () => {
  const piece = fc.oneof(fc.constantFrom('a', 'team', 'é'), fc.nat(99_999).map(String));
  const student = fc.record({
    name: fc.array(piece, { maxLength: 2 }).map((pieces) => ['x', ...pieces].join('_')),
    files: fc.array(fc.array(piece, { maxLength: 2 }), { minLength: 1, maxLength: 3 }),
    late: fc.constantFrom('', '_LATE'),
  });
  const property = fc.property(fc.array(student, { maxLength: 5 }), (students) => {
    let fileId = 90_000;
    const uploads = students.flatMap(({ name, files, late }, place) =>
      files.map((pieces) => {
        const id = String(4000 + place);
        return [[name + late, id, fileId++, ...pieces, 'x.c'].join('_'), id];
      }),
    );
    const names = readUploadNames(
      uploads.map(([file]) => file),
      new Set(),
    );
    for (const [file, id] of uploads) {
      if (!names.get(file).unsettled) expect(names.get(file).id).toBe(id);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
