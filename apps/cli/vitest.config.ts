import { mergeConfig } from 'vitest/config';
import base from '../../vitest.config.ts';
import { gradableCases } from './vite.config.ts';

export default mergeConfig(base, { plugins: [gradableCases] });
