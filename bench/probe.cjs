// Loaded into a program that is being measured. As that exits, it writes what it has used to file 3.
const { existsSync, readFileSync, writeSync } = process.getBuiltinModule('node:fs');

const STATUS = '/proc/self/status';

process.on('exit', () => {
  const usage = process.resourceUsage();
  // On Linux, `maxRSS` starts from the size of the process that started this one.
  const peak = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1];
  writeSync(3, JSON.stringify({ ...usage, maxRSS: Number(peak) || usage.maxRSS }));
});
