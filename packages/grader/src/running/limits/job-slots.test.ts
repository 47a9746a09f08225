import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { JobSlots } from './job-slots.ts';

test('a run lends its slot while it sleeps, and has it back when it works', async () => {
  const slots = new JobSlots(1);
  const taken = [];
  for (let n = 0; n < 3; n++) void slots.take().then((slot) => taken.push(slot));
  const startedAfter = async (change) => {
    change();
    await setImmediate();
    return taken.length;
  };
  await setImmediate();
  expect(await startedAfter(() => taken[0].setAsleep(undefined))).toBe(1);
  expect(await startedAfter(() => taken[0].setAsleep(0))).toBe(2);
  expect(await startedAfter(() => taken[0].setAsleep(undefined))).toBe(2);
  expect(await startedAfter(() => taken[1].release())).toBe(2);
  expect(await startedAfter(() => taken[0].release())).toBe(3);
});
