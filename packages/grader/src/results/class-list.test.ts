import { expect, test } from 'vitest';
import { choose, listClass } from './class-list.ts';

test('a name in the other order is suggested', () => {
  const owners = ['Lee, Bo', 'Lee, Ann'].map((name) => [
    name,
    { name, students: [{ name, id: '' }] },
  ]);
  expect(() => choose(listClass(new Map(owners)), ['Ann Lee'])).toThrow('Did you mean Lee, Ann?');
});
