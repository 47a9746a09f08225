import { defineConfig } from 'vitest/config';
import { gradableCases } from './vite.config.ts';

export default defineConfig({
  plugins: [gradableCases],
  test: { testTimeout: 30_000, expect: { poll: { timeout: 10_000 } } },
});
