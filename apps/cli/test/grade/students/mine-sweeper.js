// A Minesweeper as a student might write it, from the assignment alone. It shares no code with
// the product. `switches` names the mistakes and habits that it has, with + between them.

/** Each mistake, and the one rule that it has to be blamed on. */
export const MISTAKES = {
  'usage-without-bracket': 'usage',
  'usage-exits-1': 'usage',
  'takes-five-arguments': 'usage',
  'needs-a-seed': 'usage',
  'crashes-without-a-seed': 'usage',
  'column-first': 'placement',
  'announces-in-its-own-words': 'placement',
  'announces-column-first': 'placement',
  'macos-rand': 'placement',
  'windows-rand': 'placement',
  'ignores-seed': 'placement',
  'places-silently': 'placement',
  'takes-seed-0-for-the-clock': 'placement',
  'stacks-mines': 'placement-retry',
  'draws-again-only-once': 'placement-retry',
  'redraws-column-only': 'placement-retry',
  'announces-every-draw': 'placement-retry',
  'skips-a-mine-that-hits': 'placement-retry',
  'welcomes-the-player': 'board',
  'boxed-board': 'board',
  'sign-after-each-count': 'board',
  'coloured-marks': 'board',
  'mines-left-in-its-own-words': 'board',
  'shows-the-mines-first': 'board',
  'footer-too-long': 'board',
  'mines-in-sight': 'board',
  'one-mine-is-singular': 'board',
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
  'no-line-of-mines-left': 'mines-left',
  'prompt-of-its-own': 'prompt',
  'prompt-of-two-lines': 'prompt',
  'prompt-is-an-arrow': 'prompt',
  'no-prompt': 'prompt',
  'second-prompt-differs': 'prompt',
  'first-prompt-differs': 'prompt',
  'counts-from-one': 'prompt',
  'prompt-typo-fixed': 'prompt',
  'prompt-range-too-high': 'prompt',
  'prompt-ends-line': 'prompt',
  'reads-column-first': 'prompt',
  'takes-row-past-the-top': 'off-board',
  'takes-negative-tiles': 'off-board',
  'complains-off-board': 'off-board',
  'refuses-only-the-next-row': 'off-board',
  'asks-again-in-other-words': 'off-board',
  'board-after-off-board': 'off-board',
  'refuses-last-column': 'off-board',
  'silent-on-revealed': 'already-revealed',
  'swallows-a-line-after-a-bad-choice': 'already-revealed',
  'menu-for-revealed': 'already-revealed',
  'revealed-in-its-own-words': 'already-revealed',
  'menu-of-its-own': 'menu',
  'menu-without-numbers': 'menu',
  'menu-counts-from-one': 'menu',
  'menu-misspelt': 'menu',
  'debug-print-after-reading': 'menu',
  'unmark-menu-for-questions': 'menu',
  'long-menu-always': 'menu',
  'shows-the-long-menu-always': 'menu',
  'board-after-cancel': 'cancel',
  'asks-again-for-action': 'cancel',
  'unknown-action-reveals': 'cancel',
  'negative-action-is-zero': 'cancel',
  'says-cancelled': 'cancel',
  'negative-action-reveals-a-mine': 'cancel',
  'acts-on-the-tile-of-a-bad-choice': 'cancel',
  'cancel-unmarks-in-silence': 'cancel',
  'signs-of-its-own': 'marks',
  'mark-and-question-swapped': 'marks',
  'unmark-reveals': 'marks',
  'unquestion-does-nothing': 'marks',
  'zero-is-a-space': 'counts',
  'counts-no-diagonals': 'counts',
  'counts-wrap-round': 'counts',
  'marked-mines-not-counted': 'counts',
  'no-flood': 'flood',
  'flood-no-diagonals': 'flood',
  'flood-misses-one-diagonal': 'flood',
  'flood-misses-row-0': 'flood',
  'flood-one-ring': 'flood',
  'flood-only-zeros': 'flood',
  'flood-from-numbers': 'flood',
  'flood-recurses-for-ever': 'flood',
  'flood-clears-marks': 'flood-marks',
  'flood-clears-questions': 'flood-marks',
  'flood-passes-under-marks': 'flood-marks',
  'flood-gives-up-at-a-mark': 'flood-marks',
  'flood-skips-unmarked': 'flood-unmarked',
  'flood-remembers-marks': 'flood-unmarked',
  'first-move-is-safe': 'lose',
  'last-tile-wins': 'lose',
  'marking-a-mine-loses': 'lose',
  'wins-without-marks': 'win',
  'wins-by-marks-alone': 'win',
  'questions-win': 'win',
  'win-overlooks-the-last-tile': 'win',
  'wins-only-by-marking': 'win',
  'ending-keeps-mines-left': 'ending',
  'ending-stays-concealed': 'ending',
  'ending-misspelt': 'ending',
  'result-of-its-own': 'ending',
  'void-main': 'ending',
  'crashes-freeing-the-board': 'ending',
};

/** Ways of writing a right program. */
export const HABITS = ['reads-by-line', 'quits-at-end-of-input'];

function makeRand(seed, slip) {
  let state = BigInt(seed);
  if (slip('macos-rand')) {
    return () => Number((state = ((state || 123459876n) * 16807n) % 2147483647n));
  }
  if (slip('windows-rand')) {
    return () => Number(((state = (state * 214013n + 2531011n) % 2n ** 32n) >> 16n) % 32768n);
  }
  const r = [seed || 1];
  while (r.length < 31) r.push((16807 * r.at(-1)) % 2147483647);
  while (r.length < 34) r.push(r.at(-31));
  const next = () => r[r.push((r.at(-31) + r.at(-3)) % 2 ** 32) - 1] >>> 1;
  while (r.length < 344) next();
  return next;
}

export function play({ args, read, print: write }, switches = '') {
  const chosen = new Set(switches.split('+'));
  const slip = (name) => chosen.has(name);
  const readNumbers = (count) => read(count, slip('reads-by-line'), slip('quits-at-end-of-input'));
  const print = (text) => write(slip('windows-line-ends') ? text.replaceAll('\n', '\r\n') : text);
  const fewest = slip('needs-a-seed') ? 4 : 3;
  if (args.length < fewest || (args.length > 4 && !slip('takes-five-arguments'))) {
    print(`${args.length < fewest ? 'Not enough' : 'Too many'} arguments. Usage:\n`);
    print('./mine_sweeper.out num_rows num_cols num_mines [seed]');
    print(slip('usage-without-bracket') ? '\n' : ')\n');
    return slip('usage-exits-1') ? 1 : 0;
  }

  if (args.length === 3 && slip('crashes-without-a-seed')) throw new RangeError('argv');
  if (slip('welcomes-the-player')) print('Welcome to Minesweeper!\n\n');
  const [rows, cols, mineCount, seed = 20_150_301] = args.map(Number);
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => ({ row, col, mine: false, shown: '#' })),
  );
  const tiles = grid.flat();
  const isUnseeded = slip('ignores-seed') || (seed === 0 && slip('takes-seed-0-for-the-clock'));
  const rand = makeRand(isUnseeded ? 987 : seed, slip);
  for (let placed = 0; placed < mineCount;) {
    const [a, b] = slip('column-first') ? [rand(), rand()].reverse() : [rand(), rand()];
    let tile = grid[a % rows][b % cols];
    if (tile.mine && slip('redraws-column-only')) tile = grid[tile.row][rand() % cols];
    if (tile.mine && slip('draws-again-only-once')) tile = grid[rand() % rows][rand() % cols];
    const takes = !tile.mine || slip('stacks-mines') || slip('draws-again-only-once');
    if ((takes && !slip('places-silently')) || slip('announces-every-draw')) {
      const [first, second] = slip('announces-column-first')
        ? [tile.col, tile.row]
        : [tile.row, tile.col];
      print(
        slip('announces-in-its-own-words')
          ? `Bomb ${placed + 1} is at (${first},${second})\n`
          : `Placing mine at ${first}, ${second}\n`,
      );
    }
    if (takes) tile.mine = true;
    if (takes || slip('skips-a-mine-that-hits')) placed++;
  }

  function around({ row, col }, diagonals = true) {
    const near = [];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const other = grid[row + down]?.[col + across];
        if (other && (down || across) && (diagonals || !down || !across)) near.push(other);
      }
    }
    return near;
  }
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
    if (tile.metUnderMark && slip('flood-remembers-marks')) return;
    if (!spreads || slip('no-flood') || (slip('flood-one-ring') && depth)) return;
    for (const next of around(tile, !slip('flood-no-diagonals'))) {
      if (slip('flood-recurses-for-ever') && next.shown === '0') throw new RangeError('stack');
      if ('!?'.includes(next.shown)) next.metUnderMark = true;
      if ('!?'.includes(next.shown) && slip('flood-gives-up-at-a-mark')) return;
      if (slip('flood-misses-one-diagonal') && next.row < tile.row && next.col > tile.col) continue;
      if (slip('flood-misses-row-0') && next.row === 0) continue;
      if (next.mine || isOpen(next) || seen.has(next)) continue;
      if (slip('flood-only-zeros') && under(next) !== '0') continue;
      if (slip('flood-skips-unmarked') && next.wasMarked) continue;
      const clears = slip(next.shown === '!' ? 'flood-clears-marks' : 'flood-clears-questions');
      if (next.shown === '#' || clears || slip('flood-passes-under-marks'))
        reveal(next, depth + 1, seen);
    }
  }

  function printBoard(show) {
    const end = slip('no-trailing-space') ? '\n' : ' \n';
    const line = (words) => print(words.join(slip('boxed-board') ? ' | ' : ' ') + end);
    if (slip('boxed-board')) print(`${'----'.repeat(cols)}-\n`);
    for (let n = 0; n < rows; n++) {
      const label = slip('rows-ascend') ? n : rows - 1 - n;
      line([label, ...grid[slip('rows-under-wrong-labels') ? n : label].map(show)]);
    }
    line([' ', ...grid[0].keys(), ...(slip('footer-too-long') ? [cols] : [])]);
    if (slip('blank-line-after-board')) print('\n');
  }

  function printMinesLeft() {
    const counted = ({ shown, mine, wasFlagged }) =>
      (shown === '!' && (mine || !slip('counts-only-right-marks'))) ||
      (shown === '?' && slip('questions-count')) ||
      (wasFlagged && slip('unmark-keeps-count'));
    const left = mineCount - tiles.filter(counted).length;
    const shown = slip('stops-at-zero-left') ? Math.max(left, 0) : left;
    if (slip('no-line-of-mines-left')) return;
    if (shown === 1 && slip('one-mine-is-singular')) return print('There is 1 mine left\n');
    print(
      slip('mines-left-in-its-own-words')
        ? `Bombs remaining: ${shown}\n`
        : `There are ${shown} mines left\n`,
    );
  }

  function printTurn() {
    printMinesLeft();
    printBoard(({ shown, mine }) => {
      if (shown === '#' && mine && slip('mines-in-sight')) return '*';
      if (shown === '0' && slip('zero-is-a-space')) return ' ';
      if (/\d/.test(shown) && slip('sign-after-each-count')) return `${shown}%`;
      if (shown === '#') return slip('other-concealed-symbol') ? '-' : shown;
      if (shown === '!' && slip('coloured-marks')) return `\x1b[31m${shown}\x1b[0m`;
      return (slip('signs-of-its-own') && { '!': 'F', '?': 'Q' }[shown]) || shown;
    });
  }

  let [isFirstTry, badChoiceAt] = [true, undefined];

  function prompt() {
    if (slip(isFirstTry ? 'first-prompt-differs' : 'second-prompt-differs'))
      return 'Row and column: ';
    if (slip('no-prompt')) return '';
    if (slip('prompt-of-its-own')) return 'Pick a tile: ';
    if (slip('prompt-of-two-lines'))
      return `Your move.\nEnter a row (0-${rows - 1}), then a column? `;
    if (slip('prompt-is-an-arrow')) return '> ';
    const top = slip('prompt-range-too-high') ? 0 : 1;
    const start = `Enter ${slip('prompt-typo-fixed') ? '' : 'row '}a row between 0-${rows - top}`;
    return `${start} and a column between 0-${cols - top}: ${slip('prompt-ends-line') ? '\n' : ''}`;
  }

  function askForTile() {
    for (let offBoard = false; ;) {
      print(offBoard && slip('asks-again-in-other-words') ? 'No such tile, try again: ' : prompt());
      let [row, col] = readNumbers(2);
      isFirstTry = false;
      if (slip('debug-print-after-reading')) print(`DEBUG r=${row} c=${col}\n`);
      if (slip('reads-column-first')) [row, col] = [col, row];
      if (slip('counts-from-one')) [row, col] = [row - 1, col - 1];
      if (slip('takes-negative-tiles') && row < 0) throw new RangeError('index');
      if (slip('refuses-only-the-next-row') && row > rows) throw new RangeError('index');
      if (slip('takes-row-past-the-top') && row === rows) return { row, col, shown: '#' };
      const tile = slip('refuses-last-column') && col === cols - 1 ? undefined : grid[row]?.[col];
      offBoard = !tile;
      if (!tile && slip('board-after-off-board')) printTurn();
      if (!tile) print(slip('complains-off-board') ? 'Invalid location.\n' : '');
      else if (!isOpen(tile) || slip('menu-for-revealed')) return tile;
      else if (slip('revealed-in-its-own-words')) print('You have been here before!\n');
      else if (!slip('silent-on-revealed')) print('This tile is already revealed.\n');
      if (tile && badChoiceAt && slip('swallows-a-line-after-a-bad-choice')) read(1, true);
    }
  }

  function menuOf(actions, first) {
    if (slip('menu-without-numbers')) return `Will you ${actions.join(' or ').toLowerCase()}? `;
    const items = [...actions, 'Cancel'].map((action, n) => [n + first, action]);
    if (slip('menu-of-its-own'))
      return `Options: ${items.map(([n, action]) => `[${n}] ${action}`).join(', ')}\n> `;
    const lines = items.map(([n, action]) => `${n}. ${action}\n`).join('');
    return `Enter Action\n${slip('menu-misspelt') ? lines.replace('UnM', 'Unm') : lines}Action: `;
  }

  function askForAction(tile) {
    const { shown } = tile;
    let actions = ['Reveal', 'Question', 'Mark'];
    if (shown === '!' && !slip('long-menu-always')) actions = ['UnMark'];
    if (shown === '?') actions = [slip('unmark-menu-for-questions') ? 'UnMark' : 'UnQuestion'];
    const first = slip('menu-counts-from-one') ? 1 : 0;
    for (;;) {
      print(
        menuOf(
          slip('shows-the-long-menu-always') ? ['Reveal', 'Question', 'Mark'] : actions,
          first,
        ),
      );
      const choice = readNumbers(1)[0] - first;
      if (choice >= 0 && choice < actions.length) return actions[choice];
      if (choice === actions.length) {
        if (slip('says-cancelled')) print('Cancelled.\n');
        if (slip('cancel-unmarks-in-silence') && shown === '!') tile.shown = '#';
        return undefined;
      }
      if (slip('unknown-action-reveals') || (choice < 0 && slip('negative-action-is-zero')))
        return actions[0];
      if (choice < 0 && tile.mine && slip('negative-action-reveals-a-mine')) return actions[0];
      badChoiceAt ??= tile;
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
    const checked = slip('win-overlooks-the-last-tile') ? tiles.slice(0, -1) : tiles;
    const cleared = checked.every((each) => each.mine || isOpen(each));
    if (slip('wins-only-by-marking') && action !== 'Mark') return undefined;
    const won = (marked || slip('wins-without-marks')) && (cleared || slip('wins-by-marks-alone'));
    return won ? 'won' : undefined;
  }

  if (slip('shows-the-mines-first')) printBoard(under);
  let result;
  for (let turn = 1; !result; turn++) {
    if (slip('debug-print')) print(`DEBUG turn ${turn}\n`);
    printTurn();
    [isFirstTry, badChoiceAt] = [true, undefined];
    let tile, action;
    do action = askForAction((tile = askForTile()));
    while (!action && !slip('board-after-cancel'));
    if (!action) continue;
    if (slip('acts-on-the-tile-of-a-bad-choice')) tile = badChoiceAt ?? tile;
    act(tile, action);
    result = outcome(tile, action, turn);
  }

  if (slip('ending-keeps-mines-left')) printMinesLeft();
  printBoard((tile) => (slip('ending-stays-concealed') && !tile.mine ? tile.shown : under(tile)));
  if (slip('result-of-its-own')) print(result === 'won' ? 'Well done.\n' : 'BOOM! Game over.\n');
  else if (result === 'won') print('You Won!!\n');
  else print(`You ${slip('ending-misspelt') ? 'lose' : 'Lost'} :(\n`);
  if (slip('crashes-freeing-the-board')) throw new RangeError('free');
  return slip('void-main') ? 12 : 0;
}
