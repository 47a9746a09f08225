import type { Host } from './host.ts';
import { LINUX, MACOS } from './unix.ts';
import { WINDOWS } from './windows.ts';

const HOSTS: Partial<Record<NodeJS.Platform, Host>> = { darwin: MACOS, win32: WINDOWS };

/** The system that the grader is running on. */
export const host = HOSTS[process.platform] ?? LINUX;
