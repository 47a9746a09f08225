// Vitest finds this file from any package that has no config of its own. The others build on it.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Vitest would leave a core free, but most tests spend much time waiting for a program.
    maxWorkers: '100%',
    restoreMocks: true,
    // The property tests, and those that start a browser or a terminal, take many seconds.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    coverage: { include: ['src/**/*.ts'], reporter: ['text-summary', 'html'] },
  },
});
