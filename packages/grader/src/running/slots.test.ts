import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Slots } from './slots.ts';

const look = (asleep) => ({
  seconds: 0.1,
  activity: { asleep, cpuSeconds: asleep ? 0 : 0.1, stirred: true, memory: 0 },
});

test('a run lends its slot while it sleeps, and has it back when it works', async () => {
  const slots = new Slots(1);
  const taken = [];
  for (let n = 0; n < 3; n++) void slots.take().then((slot) => taken.push(slot));
  const startedAfter = async (change) => {
    change();
    await setImmediate();
    return taken.length;
  };
  await setImmediate();
  expect(await startedAfter(() => taken[0].follow(look(false)))).toBe(1);
  expect(await startedAfter(() => taken[0].follow(look(true)))).toBe(2);
  expect(await startedAfter(() => taken[0].follow(look(false)))).toBe(2);
  expect(await startedAfter(() => taken[1].release())).toBe(2);
  expect(await startedAfter(() => taken[0].release())).toBe(3);
});
