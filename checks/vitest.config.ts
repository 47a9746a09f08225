import { mergeConfig } from 'vitest/config';
import base from '../vitest.config.ts';

export default mergeConfig(base, { test: { testTimeout: 300_000, hookTimeout: 300_000 } });
