// A Minesweeper as a student might write it, from the assignment alone. It shares no code with
// the product. `mistake` switches on one slip.

/** Each mistake, and the one rule that it has to be blamed on. */
export const MISTAKES = {
  'usage-without-bracket': 'usage',
  'usage-exits-1': 'usage',
  'takes-five-arguments': 'usage',
  'column-first': 'placement',
  'macos-rand': 'placement',
  'windows-rand': 'placement',
  'ignores-seed': 'placement',
  'places-silently': 'placement',
  'stacks-mines': 'placement-retry',
  'redraws-column-only': 'placement-retry',
  'announces-every-draw': 'placement-retry',
  'rows-ascend': 'board',
  'rows-under-wrong-labels': 'board',
  'no-trailing-space': 'board',
  'blank-line-after-board': 'board',
  'other-concealed-symbol': 'board',
  'debug-print': 'board',
  'windows-line-ends': 'board',
  'counts-only-right-marks': 'mines-left',
  'questions-count': 'mines-left',
  'stops-at-zero-left': 'mines-left',
  'unmark-keeps-count': 'mines-left',
  'prompt-typo-fixed': 'prompt',
  'prompt-range-too-high': 'prompt',
  'prompt-ends-line': 'prompt',
  'reads-column-first': 'prompt',
  'takes-row-past-the-top': 'off-board',
  'takes-negative-tiles': 'off-board',
  'complains-off-board': 'off-board',
  'refuses-last-column': 'off-board',
  'silent-on-revealed': 'already-revealed',
  'menu-for-revealed': 'already-revealed',
  'menu-misspelt': 'menu',
  'debug-print-after-reading': 'menu',
  'unmark-menu-for-questions': 'menu',
  'long-menu-always': 'menu',
  'board-after-cancel': 'cancel',
  'asks-again-for-action': 'cancel',
  'unknown-action-reveals': 'cancel',
  'mark-and-question-swapped': 'marks',
  'unmark-reveals': 'marks',
  'unquestion-does-nothing': 'marks',
  'counts-no-diagonals': 'counts',
  'counts-wrap-round': 'counts',
  'marked-mines-not-counted': 'counts',
  'no-flood': 'flood',
  'flood-no-diagonals': 'flood',
  'flood-one-ring': 'flood',
  'flood-only-zeros': 'flood',
  'flood-from-numbers': 'flood',
  'flood-recurses-for-ever': 'flood',
  'flood-clears-marks': 'flood-marks',
  'flood-clears-questions': 'flood-marks',
  'flood-passes-under-marks': 'flood-marks',
  'flood-skips-unmarked': 'flood-unmarked',
  'first-move-is-safe': 'lose',
  'last-tile-wins': 'lose',
  'marking-a-mine-loses': 'lose',
  'wins-without-marks': 'win',
  'wins-by-marks-alone': 'win',
  'questions-win': 'win',
  'wins-only-by-marking': 'win',
  'ending-keeps-mines-left': 'ending',
  'ending-stays-concealed': 'ending',
  'ending-misspelt': 'ending',
  'void-main': 'ending',
  'crashes-freeing-the-board': 'ending',
};

function makeRand(seed, mistake) {
  let state = BigInt(seed);
  if (mistake === 'macos-rand') {
    return () => Number((state = ((state || 123459876n) * 16807n) % 2147483647n));
  }
  if (mistake === 'windows-rand') {
    return () => Number(((state = (state * 214013n + 2531011n) % 2n ** 32n) >> 16n) % 32768n);
  }
  const r = [seed || 1];
  while (r.length < 31) r.push((16807 * r.at(-1)) % 2147483647);
  while (r.length < 34) r.push(r.at(-31));
  const next = () => r[r.push((r.at(-31) + r.at(-3)) % 2 ** 32) - 1] >>> 1;
  while (r.length < 344) next();
  return next;
}

export function play({ args, readInteger, print: write }, mistake) {
  const slip = (name) => mistake === name;
  const print = (text) => write(slip('windows-line-ends') ? text.replaceAll('\n', '\r\n') : text);
  if (args.length < 3 || (args.length > 4 && !slip('takes-five-arguments'))) {
    print(`${args.length < 3 ? 'Not enough' : 'Too many'} arguments. Usage:\n`);
    print('./mine_sweeper.out num_rows num_cols num_mines [seed]');
    print(slip('usage-without-bracket') ? '\n' : ')\n');
    return slip('usage-exits-1') ? 1 : 0;
  }

  const [rows, cols, mineCount, seed] = args.map(Number);
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => ({ row, col, mine: false, shown: '#' })),
  );
  const tiles = grid.flat();
  const rand = makeRand(slip('ignores-seed') ? 987 : seed, mistake);
  for (let placed = 0; placed < mineCount;) {
    const [a, b] = slip('column-first') ? [rand(), rand()].reverse() : [rand(), rand()];
    let tile = grid[a % rows][b % cols];
    if (tile.mine && slip('redraws-column-only')) tile = grid[tile.row][rand() % cols];
    const takes = !tile.mine || slip('stacks-mines');
    if ((takes && !slip('places-silently')) || slip('announces-every-draw')) {
      print(`Placing mine at ${tile.row}, ${tile.col}\n`);
    }
    if (takes) [tile.mine, placed] = [true, placed + 1];
  }

  const around = ({ row, col }, diagonals = true) =>
    tiles.filter((other) => {
      const [down, across] = [Math.abs(other.row - row), Math.abs(other.col - col)];
      return diagonals ? Math.max(down, across) === 1 : down + across === 1;
    });
  const isOpen = (tile) => !'#!?'.includes(tile.shown);
  function under(tile) {
    if (tile.mine) return '*';
    let near = around(tile, !slip('counts-no-diagonals'));
    if (slip('counts-wrap-round') && tile.col === 0) near.push(grid[tile.row].at(-1));
    if (slip('marked-mines-not-counted')) near = near.filter(({ shown }) => shown !== '!');
    return String(near.filter(({ mine }) => mine).length);
  }

  function reveal(tile, depth = 0, seen = new Set()) {
    seen.add(tile);
    if (tile.shown === '#' || !slip('flood-passes-under-marks')) tile.shown = under(tile);
    const spreads = under(tile) === '0' || (slip('flood-from-numbers') && !depth && !tile.mine);
    if (!spreads || slip('no-flood') || (slip('flood-one-ring') && depth)) return;
    for (const next of around(tile, !slip('flood-no-diagonals'))) {
      if (slip('flood-recurses-for-ever') && next.shown === '0') throw new RangeError('stack');
      if (next.mine || isOpen(next) || seen.has(next)) continue;
      if (slip('flood-only-zeros') && under(next) !== '0') continue;
      if (slip('flood-skips-unmarked') && next.wasMarked) continue;
      const clears = slip(next.shown === '!' ? 'flood-clears-marks' : 'flood-clears-questions');
      if (next.shown === '#' || clears || slip('flood-passes-under-marks'))
        reveal(next, depth + 1, seen);
    }
  }

  function printBoard(show) {
    const line = (words) => print(words.join(' ') + (slip('no-trailing-space') ? '\n' : ' \n'));
    for (let n = 0; n < rows; n++) {
      const label = slip('rows-ascend') ? n : rows - 1 - n;
      line([label, ...grid[slip('rows-under-wrong-labels') ? n : label].map(show)]);
    }
    line([' ', ...grid[0].keys()]);
    if (slip('blank-line-after-board')) print('\n');
  }

  function printMinesLeft() {
    const counted = ({ shown, mine, wasFlagged }) =>
      (shown === '!' && (mine || !slip('counts-only-right-marks'))) ||
      (shown === '?' && slip('questions-count')) ||
      (wasFlagged && slip('unmark-keeps-count'));
    const left = mineCount - tiles.filter(counted).length;
    print(`There are ${slip('stops-at-zero-left') ? Math.max(left, 0) : left} mines left\n`);
  }

  function askForTile() {
    for (;;) {
      const top = slip('prompt-range-too-high') ? 0 : 1;
      print(`Enter ${slip('prompt-typo-fixed') ? '' : 'row '}a row between 0-${rows - top} `);
      print(`and a column between 0-${cols - top}: ${slip('prompt-ends-line') ? '\n' : ''}`);
      let [row, col] = [readInteger(), readInteger()];
      if (slip('debug-print-after-reading')) print(`DEBUG r=${row} c=${col}\n`);
      if (slip('reads-column-first')) [row, col] = [col, row];
      if (slip('takes-negative-tiles') && row < 0) throw new RangeError('index');
      if (slip('takes-row-past-the-top') && row === rows) return { row, col, shown: '#' };
      const tile = slip('refuses-last-column') && col === cols - 1 ? undefined : grid[row]?.[col];
      if (!tile) print(slip('complains-off-board') ? 'Invalid location.\n' : '');
      else if (!isOpen(tile) || slip('menu-for-revealed')) return tile;
      else if (!slip('silent-on-revealed')) print('This tile is already revealed.\n');
    }
  }

  function askForAction({ shown }) {
    let actions = ['Reveal', 'Question', 'Mark'];
    if (shown === '!' && !slip('long-menu-always')) actions = ['UnMark'];
    if (shown === '?') actions = [slip('unmark-menu-for-questions') ? 'UnMark' : 'UnQuestion'];
    for (;;) {
      const menu = [...actions, 'Cancel'].map((action, n) => `${n}. ${action}\n`).join('');
      print(`Enter Action\n${slip('menu-misspelt') ? menu.replace('UnM', 'Unm') : menu}Action: `);
      const choice = readInteger();
      if (choice >= 0 && choice <= actions.length) return actions[choice];
      if (slip('unknown-action-reveals')) return actions[0];
      if (!slip('asks-again-for-action')) return undefined;
    }
  }

  function act(tile, action) {
    if (action === 'Reveal') return reveal(tile);
    tile.wasMarked = true;
    tile.wasFlagged ||= action === 'Mark';
    const [mark, question] = slip('mark-and-question-swapped') ? '?!' : '!?';
    if (action === 'UnQuestion' && slip('unquestion-does-nothing')) return;
    tile.shown = { Mark: mark, Question: question }[action] ?? '#';
    if (action === 'UnMark' && slip('unmark-reveals') && !tile.mine) tile.shown = under(tile);
  }

  function outcome(tile, action, turn) {
    if (slip('last-tile-wins') && tiles.every(({ shown }) => shown !== '#') && tile.mine) {
      if (action === 'Reveal') return 'won';
    }
    if (tile.shown === '*') return slip('first-move-is-safe') && turn === 1 ? undefined : 'lost';
    if (slip('marking-a-mine-loses') && tile.mine && action === 'Mark') return 'lost';
    const marks = slip('questions-win') ? '!?' : '!';
    const marked = tiles.every(({ mine, shown }) => !mine || marks.includes(shown));
    const cleared = tiles.every((each) => each.mine || isOpen(each));
    if (slip('wins-only-by-marking') && action !== 'Mark') return undefined;
    const won = (marked || slip('wins-without-marks')) && (cleared || slip('wins-by-marks-alone'));
    return won ? 'won' : undefined;
  }

  let result;
  for (let turn = 1; !result; turn++) {
    if (slip('debug-print')) print(`DEBUG turn ${turn}\n`);
    printMinesLeft();
    printBoard(({ shown }) => (shown === '#' && slip('other-concealed-symbol') ? '-' : shown));
    let tile, action;
    do action = askForAction((tile = askForTile()));
    while (!action && !slip('board-after-cancel'));
    if (!action) continue;
    act(tile, action);
    result = outcome(tile, action, turn);
  }

  if (slip('ending-keeps-mines-left')) printMinesLeft();
  printBoard((tile) => (slip('ending-stays-concealed') && !tile.mine ? tile.shown : under(tile)));
  print(result === 'won' ? 'You Won!!\n' : `You ${slip('ending-misspelt') ? 'lose' : 'Lost'} :(\n`);
  if (slip('crashes-freeing-the-board')) throw new RangeError('free');
  return slip('void-main') ? 12 : 0;
}
