// Real programs have several mistakes at once, and harmless habits besides.
import { inputOf } from '@tilegames/transcript';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeInMemory, load, rulesThatAre, runInMemory } from '../grade/in-memory.ts';
import * as fifteen from '../grade/students/fifteen.js';
import * as mines from '../grade/students/mine-sweeper.js';

/** A mix has one to three mistakes, against different rules, and any of the habits. MIX_SEED gives others. */
function mixesOf({ MISTAKES, HABITS }, numRuns) {
  const names = Object.keys(MISTAKES);
  const mistakes = fc.uniqueArray(fc.noBias(fc.constantFrom(...names)), {
    minLength: 1,
    maxLength: 3,
    selector: (name) => MISTAKES[name],
  });
  const mix = fc.record({ mistakes, habits: fc.subarray(HABITS) });
  return fc.sample(mix, { seed: Number(process.env.MIX_SEED ?? 12), numRuns, unbiased: true });
}

test.each([
  ['mine_sweeper', mines, 500],
  ['fifteen', fifteen, 500],
])(
  'random mixes of mistakes and habits get fair verdicts in %s',
  { timeout: 300_000 },
  async (suite, program, count) => {
    const { play, MISTAKES } = program;
    const cases = load(suite);
    const games = load(suite, { generate: 30 });
    const runs = (switches) =>
      games
        .map((each) => {
          const { stdout, files, exitCode } = runInMemory(
            play,
            switches.join('+'),
            each.args,
            inputOf(each),
          );
          return [stdout, files.get('log.txt'), exitCode].join();
        })
        .join();

    const unfair = [];
    for (const { mistakes, habits } of mixesOf(program, count)) {
      const switches = [...mistakes, ...habits];
      const grade = await gradeInMemory(cases, play, switches.join('+'));
      const [kept, broken] = ['kept', 'broken'].map((status) => rulesThatAre(status, grade));
      // Typing the blank's own value does no harm where that is 0.
      if (kept.length === grade.rules.length)
        expect(runs(switches), switches.join('+')).toBe(runs(habits));

      const blamed = broken.filter((rule) => !mistakes.some((name) => MISTAKES[name] === rule));
      // One mistake can switch another off: without a flood, there is none to clear a mark.
      const shows = (name) => runs(switches) !== runs(switches.filter((other) => other !== name));
      const credited = mistakes.filter((name) => kept.includes(MISTAKES[name]) && shows(name));
      if (blamed.length + credited.length === 0) continue;
      unfair.push(`${switches.join('+')}: blamed for [${blamed}], credited despite [${credited}]`);

      const without = await gradeInMemory(cases, play, mistakes.join('+'));
      expect(rulesThatAre('broken', without), `a habit in ${switches.join('+')}`).toEqual(
        expect.arrayContaining(blamed),
      );
    }
    console.info(`${suite}: ${count - unfair.length} of ${count} verdicts are fair.`, unfair);
    expect(unfair.length).toBeLessThanOrEqual(count / 100);
  },
);
