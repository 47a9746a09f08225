import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { configDefaults, mergeConfig } from 'vitest/config';
import base from '../../vitest.config.ts';
import { gradableCases } from './vite.config.ts';

/** The grader's other tests grade lines of shell. On Windows, test/platforms stands in for them. */
const PORTABLE = /^dashes\./;

function leftOut(): string[] {
  if (process.platform !== 'win32') return [];
  const files = readdirSync(join(import.meta.dirname, 'test/grade')).filter(
    (file) => file.endsWith('.test.ts') && !PORTABLE.test(file),
  );
  console.warn(`These tests of the grader do not run, as they need Unix: ${files.join(', ')}.`);
  return files.map((file) => `test/grade/${file}`);
}

const exclude = [...configDefaults.exclude, ...leftOut()];

export default mergeConfig(base, { plugins: [gradableCases], test: { exclude } });
