export { solve, type Solution, type SolveOptions } from './solve.ts';
export { buildTables, TABLES_VERSION } from './tables.ts';
