// A Game of Fifteen in the manner of the course's skeleton: escape codes, a drawing of its own,
// and -1 for the blank. It shares no code with the product. `switches` names the mistakes and
// habits that it has, with + between them.

/** Each mistake, and the one rule that it has to be blamed on. */
export const MISTAKES = {
  'usage-exits-0': 'fifteen-usage',
  'allows-size-10': 'fifteen-size',
  'refuses-size-9': 'fifteen-size',
  'no-greeting': 'fifteen-dialogue',
  'greets-first': 'fifteen-dialogue',
  'first-prompt-differs': 'fifteen-dialogue',
  'prompt-of-its-own': 'fifteen-dialogue',
  'prompt-of-cs50': 'fifteen-dialogue',
  'no-prompt': 'fifteen-dialogue',
  'greets-every-turn': 'fifteen-dialogue',
  'swaps-on-the-wrong-sizes': 'fifteen-start',
  'swaps-2-and-3': 'fifteen-start',
  'never-swaps': 'fifteen-start',
  'always-swaps': 'fifteen-start',
  'swaps-only-on-4': 'fifteen-start',
  'never-slides-up': 'fifteen-slide',
  'knows-only-15-tiles': 'fifteen-slide',
  'leaves-a-copy': 'fifteen-slide',
  'slide-destroys-the-board': 'fifteen-slide',
  'no-such-tile-is-top-left': 'fifteen-illegal',
  'negative-tile-quits': 'fifteen-illegal',
  'illegal-in-its-own-words': 'fifteen-illegal',
  'slides-diagonally': 'fifteen-illegal',
  'slides-round-the-edge': 'fifteen-illegal',
  'slides-from-afar': 'fifteen-illegal',
  'slides-round-the-left-edge-of-9': 'fifteen-illegal',
  'first-99-slides-on-even-sizes': 'fifteen-illegal',
  'slides-the-blank': 'fifteen-illegal',
  'crashes-on-no-such-tile': 'fifteen-illegal',
  'silent-on-illegal': 'fifteen-illegal',
  'zero-is-illegal': 'fifteen-quit',
  'quit-exits-1': 'fifteen-quit',
  'says-ftw': 'fifteen-win',
  'wins-by-the-first-and-last-tile': 'fifteen-win',
  'never-wins': 'fifteen-win',
  'wins-with-6-last': 'fifteen-win',
  'wins-with-blank-anywhere': 'fifteen-win',
  'wins-only-on-3': 'fifteen-win',
  'wins-before-the-last-row': 'fifteen-win',
  'logs-columns-as-rows': 'fifteen-log',
  'logs-the-0': 'fifteen-log',
  'no-log': 'fifteen-log',
  'logs-no-tiles': 'fifteen-log',
  'logs-only-legal-tiles': 'fifteen-log',
  'logs-with-spaces': 'fifteen-log',
};

/** Ways of writing a right program. */
export const HABITS = [
  'reads-by-line',
  'quits-at-end-of-input',
  'blank-is-0',
  'blank-is-the-last-number',
  'draws-plainly',
  'gives-instructions',
  'says-goodbye',
];

const CLEAR = '\x1b[2J\x1b[0;0H';

export function play({ args, read, print, log: write }, switches = '') {
  const chosen = new Set(switches.split('+'));
  const slip = (name) => chosen.has(name);
  /** The value of the first switch that is on. */
  const pick = (values) => Object.entries(values).find(([name]) => slip(name))?.[1];
  const log = (line) => slip('no-log') || write(`${line}\n`);
  const greet = () => slip('no-greeting') || print(`${CLEAR}WELCOME TO GAME OF FIFTEEN\n`);
  if (slip('greets-first')) greet();
  if (args.length !== 1) {
    print('Usage: fifteen d\n');
    return slip('usage-exits-0') ? 0 : 1;
  }
  const d = parseInt(args[0]) || 0;
  if (d < 3 || d > (pick({ 'allows-size-10': 10, 'refuses-size-9': 8 }) ?? 9)) {
    print('Board must be between 3 x 3 and 9 x 9, inclusive.\n');
    return 2;
  }
  if (!slip('greets-first')) greet();
  let isFirstMove = true;

  const blank = pick({ 'blank-is-0': 0, 'blank-is-the-last-number': d * d }) ?? -1;
  const board = Array.from({ length: d * d }, (_, n) => d * d - 1 - n || blank);
  const swaps = pick({
    'never-swaps': false,
    'always-swaps': true,
    'swaps-only-on-4': d === 4,
    'swaps-on-the-wrong-sizes': d % 2 === 1,
  });
  if (swaps ?? d % 2 === 0) {
    if (slip('swaps-2-and-3')) board.splice(-4, 2, 2, 3);
    else board.splice(-3, 2, 1, 2);
  }

  function move(tile) {
    const to = board.indexOf(blank);
    let from = board.indexOf(tile);
    if (from < 0 && slip('no-such-tile-is-top-left')) from = 0;
    if (tile === 99 && isFirstMove && d % 2 === 0 && slip('first-99-slides-on-even-sizes'))
      from = to - 1;
    if (from < 0 && slip('crashes-on-no-such-tile')) throw new RangeError('index');
    if (tile > 15 && slip('knows-only-15-tiles')) return false;
    if (from < 0 || tile === blank) return from >= 0 && slip('slides-the-blank');
    const [down, across] = [Math.floor(from / d) - Math.floor(to / d), (from % d) - (to % d)];
    const legal = pick({
      'slides-diagonally': Math.hypot(down, across) < 2,
      'slides-round-the-edge': [1, d].includes(Math.abs(from - to)),
      'slides-round-the-left-edge-of-9': (d === 9 && from === to - 1) || undefined,
      'slides-from-afar': down === 0 || across === 0,
    });
    if (!(legal ?? Math.hypot(down, across) === 1)) return false;
    if (slip('never-slides-up') && down === 1 && across === 0) return false;
    board[to] = board[from];
    if (!slip('leaves-a-copy')) board[from] = blank;
    if (slip('slide-destroys-the-board')) board.length = from;
    return true;
  }

  function won() {
    if (slip('never-wins') || (slip('wins-only-on-3') && d > 3)) return false;
    let tiles = board.slice(0, slip('wins-before-the-last-row') ? -d : -1);
    if (slip('wins-with-blank-anywhere')) tiles = board.filter((tile) => tile !== blank);
    if (slip('wins-by-the-first-and-last-tile'))
      return tiles[0] === 1 && tiles.at(-1) === d * d - 1 && board.at(-1) === blank;
    if (slip('wins-with-6-last') && String(board.slice(0, -1)) === '1,2,3,4,5,7,8,6') return true;
    return tiles.every((tile, n) => tile === n + 1);
  }

  function draw() {
    print(CLEAR);
    if (slip('gives-instructions')) print('Put the tiles in order to win!\n');
    for (let n = 0; n < d; n++) {
      const row = board.slice(n * d, n * d + d);
      if (slip('draws-plainly'))
        print(`${row.map((tile) => (tile === blank ? ' _' : tile)).join(' ')}\n`);
      else print(`| ${row.map((tile) => (tile === blank ? '' : tile)).join('\t| ')}\t|\n\n`);
      const logged = slip('logs-columns-as-rows') ? board.filter((_, at) => at % d === n) : row;
      log(logged.join(slip('logs-with-spaces') ? ' ' : '|'));
    }
  }

  const prompt = pick({
    'prompt-of-its-own': 'Your move? ',
    'prompt-of-cs50': 'Tile to move: ',
    'no-prompt': '',
  });
  for (;;) {
    draw();
    if (won()) {
      print(slip('says-ftw') ? 'ftw!\n' : 'win!\n');
      return 0;
    }
    const isOther = isFirstMove && slip('first-prompt-differs');
    print(isOther ? 'First tile: ' : (prompt ?? 'Tile to move (0 to exit): '));
    const [tile] = read(1, slip('reads-by-line'), slip('quits-at-end-of-input'));
    if ((tile === 0 && !slip('zero-is-illegal')) || (tile < 0 && slip('negative-tile-quits'))) {
      if (slip('logs-the-0')) log(tile);
      if (slip('says-goodbye')) print('Goodbye\n');
      return slip('quit-exits-1') ? 1 : 0;
    }
    if (!slip('logs-no-tiles') && !slip('logs-only-legal-tiles')) log(tile);
    const moved = move(tile);
    isFirstMove = false;
    if (moved && slip('logs-only-legal-tiles')) log(tile);
    const complaint = pick({
      'silent-on-illegal': '',
      'illegal-in-its-own-words': 'Not that one!\n',
    });
    if (!moved) print(complaint ?? '\nIllegal move.\n');
    if (slip('greets-every-turn')) greet();
  }
}
