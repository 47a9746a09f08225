/** Puts 2 before 10, and is the same in every locale. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/** What editors, archivers and package managers leave among people's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';
}
