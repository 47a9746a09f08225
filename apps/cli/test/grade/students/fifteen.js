// A Game of Fifteen in the manner of the course's skeleton: escape codes, a drawing of its own,
// and -1 for the blank. It shares no code with the product. `mistake` switches on one slip.

/** Each mistake, and the one rule that it has to be blamed on. */
export const MISTAKES = {
  'usage-exits-0': 'fifteen-usage',
  'allows-size-10': 'fifteen-size',
  'refuses-size-9': 'fifteen-size',
  'no-greeting': 'fifteen-dialogue',
  'prompt-of-its-own': 'fifteen-dialogue',
  'never-swaps': 'fifteen-start',
  'always-swaps': 'fifteen-start',
  'swaps-only-on-4': 'fifteen-start',
  'never-slides-up': 'fifteen-slide',
  'leaves-a-copy': 'fifteen-slide',
  'slides-diagonally': 'fifteen-illegal',
  'slides-round-the-edge': 'fifteen-illegal',
  'slides-from-afar': 'fifteen-illegal',
  'slides-the-blank': 'fifteen-illegal',
  'crashes-on-no-such-tile': 'fifteen-illegal',
  'silent-on-illegal': 'fifteen-illegal',
  'zero-is-illegal': 'fifteen-quit',
  'quit-exits-1': 'fifteen-quit',
  'never-wins': 'fifteen-win',
  'wins-with-blank-anywhere': 'fifteen-win',
  'wins-only-on-3': 'fifteen-win',
  'wins-before-the-last-row': 'fifteen-win',
  'no-log': 'fifteen-log',
  'logs-no-tiles': 'fifteen-log',
  'logs-only-legal-tiles': 'fifteen-log',
  'logs-with-spaces': 'fifteen-log',
};

const BLANK = -1;
const CLEAR = '\x1b[2J\x1b[0;0H';

export function play({ args, readInteger, print, log: write }, mistake) {
  const slip = (name) => mistake === name;
  const log = (line) => slip('no-log') || write(`${line}\n`);
  if (args.length !== 1) {
    print('Usage: fifteen d\n');
    return slip('usage-exits-0') ? 0 : 1;
  }
  const d = parseInt(args[0]) || 0;
  if (d < 3 || d > ({ 'allows-size-10': 10, 'refuses-size-9': 8 }[mistake] ?? 9)) {
    print('Board must be between 3 x 3 and 9 x 9, inclusive.\n');
    return 2;
  }
  if (!slip('no-greeting')) print(`${CLEAR}WELCOME TO GAME OF FIFTEEN\n`);

  const board = Array.from({ length: d * d }, (_, n) => d * d - 1 - n || BLANK);
  const swaps = { 'never-swaps': false, 'always-swaps': true, 'swaps-only-on-4': d === 4 };
  if (swaps[mistake] ?? d % 2 === 0) board.splice(-3, 2, 1, 2);

  function move(tile) {
    const [from, to] = [board.indexOf(tile), board.indexOf(BLANK)];
    if (from < 0 && slip('crashes-on-no-such-tile')) throw new RangeError('index');
    if (from < 0 || tile === BLANK) return from >= 0 && slip('slides-the-blank');
    const [down, across] = [Math.floor(from / d) - Math.floor(to / d), (from % d) - (to % d)];
    const legal = {
      'never-slides-up': Math.hypot(down, across) === 1 && down < 1,
      'slides-diagonally': Math.hypot(down, across) < 2,
      'slides-round-the-edge': [1, d].includes(Math.abs(from - to)),
      'slides-from-afar': down === 0 || across === 0,
    };
    if (!(legal[mistake] ?? Math.hypot(down, across) === 1)) return false;
    board[to] = tile;
    if (!slip('leaves-a-copy')) board[from] = BLANK;
    return true;
  }

  function won() {
    if (slip('never-wins') || (slip('wins-only-on-3') && d > 3)) return false;
    let tiles = board.slice(0, slip('wins-before-the-last-row') ? -d : -1);
    if (slip('wins-with-blank-anywhere')) tiles = board.filter((tile) => tile !== BLANK);
    return tiles.every((tile, n) => tile === n + 1);
  }

  for (;;) {
    print(CLEAR);
    for (let at = 0; at < d * d; at += d) {
      const row = board.slice(at, at + d);
      print(`| ${row.map((tile) => (tile === BLANK ? '' : tile)).join('\t| ')}\t|\n\n`);
      log(row.join(slip('logs-with-spaces') ? ' ' : '|'));
    }
    if (won()) {
      print('win!\n');
      return 0;
    }
    print(slip('prompt-of-its-own') ? 'Your move? ' : 'Tile to move (0 to exit): ');
    const tile = readInteger();
    if (tile === 0 && !slip('zero-is-illegal')) return slip('quit-exits-1') ? 1 : 0;
    if (!slip('logs-no-tiles') && !slip('logs-only-legal-tiles')) log(tile);
    const moved = move(tile);
    if (moved && slip('logs-only-legal-tiles')) log(tile);
    if (!moved && !slip('silent-on-illegal')) print('\nIllegal move.\n');
  }
}
