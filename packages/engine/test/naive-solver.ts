// Slow and plain solvers to hold the real one against. They share no code with it.

export function neighbours({ rows, cols }, index) {
  const [row, col] = [Math.floor(index / cols), index % cols];
  return [row - 1, row, row + 1]
    .flatMap((r) => [col - 1, col, col + 1].map((c) => [r, c]))
    .filter(([r, c]) => r >= 0 && r < rows && c >= 0 && c < cols && (r !== row || c !== col))
    .map(([r, c]) => r * cols + c);
}

export const numberAt = (grid, mines, index) =>
  neighbours(grid, index).filter((tile) => mines.has(tile)).length;

export const concealedIn = ({ tiles }) => [...tiles.keys()].filter((index) => tiles[index] < 0);

/** A position from rows of `#` and digits. */
export function positionOf(mineCount, ...lines) {
  const tiles = [...lines.join('')].map((tile) => (tile === '#' ? -1 : Number(tile)));
  return { rows: lines.length, cols: lines[0].length, mineCount, tiles };
}

/** Every set of concealed tiles that fits some of the numbers, and the mine total if asked. */
export function allLayouts(position, { clues, total = true } = {}) {
  const concealed = concealedIn(position);
  const { tiles, mineCount } = position;
  const bitsOf = (list) =>
    concealed.reduce((bits, tile, n) => bits | (list.includes(tile) << n), 0);
  const rules = (clues ?? [...tiles.keys()].filter((index) => tiles[index] >= 0)).map((clue) => [
    bitsOf(neighbours(position, clue)),
    tiles[clue],
  ]);
  if (total) rules.push([-1, mineCount]);
  const ones = (bits) => (bits === 0 ? 0 : 1 + ones(bits & (bits - 1)));
  const layouts = [];
  for (let bits = 0; bits < 2 ** concealed.length; bits++) {
    if (rules.every(([among, mines]) => ones(bits & among) === mines))
      layouts.push(new Set(concealed.filter((_, n) => bits & (1 << n))));
  }
  return layouts;
}

/** In how many of the layouts the best play wins, after revealing `tile`. */
export function winsAfter(grid, layouts, tile, concealed) {
  const parts = Array.from({ length: 9 }, () => []);
  for (const mines of layouts) if (!mines.has(tile)) parts[numberAt(grid, mines, tile)].push(mines);
  const rest = concealed.filter((other) => other !== tile);
  const best = (part) =>
    part.length <= 1
      ? part.length
      : Math.max(...rest.map((next) => winsAfter(grid, part, next, rest)));
  return parts.reduce((sum, part) => sum + best(part), 0);
}

/** Whether logic clears a layout: a tile is decided when a search finds no way for the opposite. */
export function isFair(layout, start) {
  const mines = new Set(layout.mines);
  const around = Array.from({ length: layout.rows * layout.cols }, (_, n) => neighbours(layout, n));
  const unknown = new Set(around.keys());
  const shown = new Set();
  const learn = (tile) => unknown.delete(tile) && (mines.has(tile) || shown.add(tile));
  const ruleOf = (tiles) => {
    const open = tiles.filter((tile) => unknown.has(tile));
    // A number less the mines known around it comes to this.
    return { open, need: open.filter((tile) => mines.has(tile)).length };
  };
  if (mines.has(start)) return false;
  learn(start);

  while (shown.size + mines.size < around.length) {
    const rules = [...shown].map((tile) => ruleOf(around[tile])).filter(({ open }) => open.length);
    const plain = rules.filter(({ open, need }) => need === 0 || need === open.length);
    const forcedBy = (used, tiles) => tiles.filter((tile) => !fits(used, tile, !mines.has(tile)));
    let found = plain.flatMap(({ open }) => open);
    if (found.length === 0)
      found = forcedBy(rules, [...new Set(rules.flatMap(({ open }) => open))]);
    if (found.length === 0) found = forcedByTotal(rules, [...unknown], mines);
    if (found.length === 0) return false;
    found.forEach(learn);
  }
  return true;
}

/** Calls `visit` with each way to satisfy the rules that a tile is joined to, until it gives true. */
function search(rules, first, values, visit) {
  const order = new Set([first]);
  const rulesOf = new Map();
  for (const tile of order) {
    rulesOf.set(
      tile,
      rules.filter(({ open }) => open.includes(tile)),
    );
    for (const { open } of rulesOf.get(tile)) for (const other of open) order.add(other);
  }
  const tiles = [...order];
  const chosen = new Map();
  const holds = ({ open, need }) =>
    open.filter((tile) => chosen.get(tile) === true).length <= need &&
    open.filter((tile) => chosen.get(tile) !== false).length >= need;
  const step = (n) => {
    if (n === tiles.length) return visit(chosen);
    const found = (n === 0 ? values : [false, true]).some(
      (mined) => chosen.set(tiles[n], mined) && rulesOf.get(tiles[n]).every(holds) && step(n + 1),
    );
    chosen.delete(tiles[n]);
    return found;
  };
  return step(0);
}

const fits = (rules, tile, mined) => search(rules, tile, [mined], () => true);

/** Finds the mine counts that each joined part can take, and which of them the total allows. */
function forcedByTotal(rules, unknown, mines) {
  const parts = [];
  for (const first of unknown) {
    if (parts.some(({ against }) => against.has(first))) continue;
    // For each tile, the part's counts with which that tile is the opposite of the truth.
    const part = { counts: new Set(), against: new Map() };
    search(rules, first, [false, true], (chosen) => {
      const count = [...chosen.values()].filter(Boolean).length;
      part.counts.add(count);
      for (const [tile, mined] of chosen) {
        if (!part.against.has(tile)) part.against.set(tile, new Set());
        if (mined !== mines.has(tile)) part.against.get(tile).add(count);
      }
      return false;
    });
    parts.push(part);
  }
  const left = unknown.filter((tile) => mines.has(tile)).length;
  const add = (sums, { counts }) => [
    ...new Set(sums.flatMap((sum) => [...counts].map((n) => sum + n))),
  ];
  return parts.flatMap((part) => {
    const others = parts.filter((other) => other !== part).reduce(add, [0]);
    return [...part.against.keys()].filter(
      (tile) => ![...part.against.get(tile)].some((count) => others.includes(left - count)),
    );
  });
}
