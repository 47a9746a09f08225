// The ways in which people paste a grid. Each takes rows of cells, and gives text.
const lines = (rows, write) => rows.map((row, n) => `${write(row, n)}\n`).join('');
const joined = (gap) => (rows) => lines(rows, (row) => row.join(gap));
const widest = (rows) => Math.max(1, ...rows.flat().map(({ length }) => length));
const padded = (rows) => {
  const width = widest(rows);
  return rows.map((row) => row.map((cell) => cell.padStart(width)));
};
const literal = (cell, quote = '"') => (/^-?\d+$/.test(cell) ? cell : quote + cell + quote);
const list = (row, quote) => row.map((cell) => literal(cell, quote)).join(', ');
const barred = (row) => `| ${row.join(' | ')} |`;

function boxed(rows, [left, line, cross, right], bar) {
  const rule = `${left}${rows[0].map(() => line.repeat(widest(rows) + 2)).join(cross)}${right}\n`;
  return rule + lines(padded(rows), (row) => `${barred(row).replaceAll('|', bar)}\n${rule.trim()}`);
}

/** These can hold an empty cell, and so labels too. */
export const TABLES = {
  CSV: joined(','),
  tabs: joined('\t'),
  'CSV from Excel': (rows) =>
    `sep=;\n${lines(rows, (row) => row.map((cell) => `"${cell}"`).join(';'))}`,
  Markdown: (rows) =>
    `${barred(rows[0])}\n|${':-:|'.repeat(rows[0].length)}\n${lines(rows.slice(1), barred)}`,
  'an ASCII table': (rows) => boxed(rows, '+-++', '|'),
  'box drawing': (rows) => boxed(rows, '├─┼┤', '│'),
  HTML: (rows) =>
    `<table>\n${lines(rows, (row) => `<tr>\n${lines(row, (cell) => `  <td>${cell}</td>`)}</tr>`)}</table>`,
  LaTeX: (rows) =>
    `\\begin{tabular}{|c|c|}\n\\hline\n${lines(rows, (row) => `${row.join(' & ').replace(/[#_]/g, '\\$&')} \\\\ \\hline`)}\\end{tabular}\n`,
};

/** Columns that are lined up by spaces. */
export const aligned = (rows) => joined(' ')(padded(rows));

export const GRIDS = {
  ...TABLES,
  aligned,
  spaces: joined(' '),
  slashes: (rows) => rows.map((row) => row.join(' ')).join('/'),
  'a frame': (rows) => `+-----+\n${lines(padded(rows), (row) => `| ${row.join(' ')} |`)}+-----+\n`,
  'a bracket a cell': (rows) => lines(padded(rows), (row) => `[${row.join('][')}]`),
  JSON: (rows) => JSON.stringify(rows),
  'indented JSON': (rows) => JSON.stringify({ board: rows }, null, 2),
  Python: (rows) => `board = [\n${lines(rows, (row) => `    [${list(row, "'")}],`)}]\n`,
  tuples: (rows) => `(${rows.map((row) => `(${list(row)})`).join(', ')})`,
  NumPy: (rows) =>
    `[${padded(rows)
      .map((row) => `[${row.join(' ')}]`)
      .join('\n ')}]`,
  'an array of NumPy': (rows) =>
    `array([${rows.map((row) => `[${list(row)}]`).join(',\n       ')}], dtype=int8)`,
  Java: (rows) =>
    `int[][] board = new int[][] {\n${rows.map((row) => `  {${list(row)}}`).join(',\n')}\n};\n`,
  YAML: (rows) => `board:\n${lines(rows, (row) => `  - [${list(row)}]`)}`,
  MATLAB: (rows) => `A = [${rows.map((row) => row.join(' ')).join('; ')}];`,
};

const from = (first) => (n) => `${n + first}`;
const letter = (n) => String.fromCharCode(65 + n);

function labelled(rowLabel, colLabel, sides) {
  return (rows) => {
    const [top, bottom, left, right] = [...'tblr'].map((side) => sides.includes(side));
    const beside = (label, row) => [...(left ? [label] : []), ...row, ...(right ? [label] : [])];
    const header = beside('', [...rows[0].keys()].map(colLabel));
    const body = rows.map((row, n) => beside(rowLabel(n), row));
    return [...(top ? [header] : []), ...body, ...(bottom ? [header] : [])];
  };
}

export const LABELS = {
  'from 0': labelled(from(0), from(0), 'tl'),
  'from 1': labelled(from(1), from(1), 'tl'),
  'below and to the right': labelled(from(1), from(1), 'br'),
  'all round': labelled(from(0), from(0), 'tblr'),
  'of a spreadsheet': labelled(from(1), letter, 'tl'),
};

export const SURROUNDINGS = {
  nothing: (text) => text,
  'a title': (text) => `My game, number 2\n\n${text}`,
  'a comment': (text) => `# Puzzle 1\n${text}`,
  'a post': (text) => `## Stuck!\nWhat now?\n\`\`\`text\n${text}\n\`\`\`\nThanks in advance.`,
  'a reply': (text) => text.replace(/^/gm, '> '),
  'a forum': (text) => `[code]${text}[/code]`,
  Windows: (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'a web page': (text) => text.replaceAll(' ', '\xa0'),
};

/** Every way to write a grid, by name. */
export const DRESSES = Object.fromEntries([
  ...Object.entries(GRIDS),
  ...Object.entries({ ...TABLES, aligned }).flatMap(([table, write]) =>
    Object.entries(LABELS).map(([labels, add]) => [
      `${table}, with labels ${labels}`,
      (rows) => write(add(rows)),
    ]),
  ),
]);
