/**
 * Runs in the page. `view` is what a player sees, by the tiles' names and their places on the screen.
 * `places` has the middle of all that a move can be aimed at, and of the focus. It is all one text,
 * because a call to a browser is slow, and slower for each object in its answer.
 */
function survey() {
  const game = document.querySelector('mine-sweeper, fifteen-puzzle');
  const root = game.shadowRoot;
  const [status] = ['playing', 'won', 'lost'].filter((name) =>
    root.querySelector(`[part="status ${name}"]`),
  );
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const inOrder = (elements, axis) =>
    Array.from(elements, (element) => [element, middleOf(element)[axis]])
      .sort(([, a], [, b]) => a - b)
      .map(([element]) => element);
  const rows = inOrder(root.querySelectorAll('[role=row]:has([data-row])'), 'y');
  const cells = rows.map((row) => inOrder(row.querySelectorAll('[role=gridcell]'), 'x'));
  const isFifteen = game.localName === 'fifteen-puzzle';

  const places = { focus: root.activeElement && middleOf(root.activeElement) };
  for (const name of ['undo', 'restart'])
    places[name] = middleOf(root.querySelector(`[part~=${name}]`));
  for (const cell of cells.flat())
    places[isFifteen ? cell.textContent : `${cell.dataset.row} ${cell.dataset.col}`] =
      middleOf(cell);
  const { width } = cells[0][0].getBoundingClientRect();
  const answer = (view) => JSON.stringify({ view, places, width });

  if (isFifteen) {
    const board = cells.map((row) => row.map((cell) => cell.textContent || '_').join(' '));
    return answer({ status, board });
  }

  const symbols = {
    Concealed: '#',
    Flag: '!',
    'Question mark': '?',
    Mine: '*',
    'Exploded mine': '@',
    'Wrong flag': 'x',
  };
  const read = (cell) => {
    const [, content, row, col] = /^(.*), row (\d+), column (\d+)$/.exec(cell.ariaLabel);
    const symbol = symbols[content] ?? content;
    const drawn = cell.querySelector('svg') ? 'icon' : cell.textContent;
    const due = /[#0]/.test(symbol) ? '' : /\d/.test(symbol) ? symbol : 'icon';
    return { symbol: drawn === due ? symbol : `${symbol} drawn as ${drawn}`, row, col };
  };
  const board = rows.map((row, n) => {
    const tiles = cells[n].map(read);
    const label = row.querySelector('[role=rowheader]')?.textContent ?? tiles[0].row;
    return [label, ...tiles.map(({ symbol }) => symbol)].join(' ');
  });
  const headers = inOrder(root.querySelectorAll('[role=columnheader]'), 'x').map(
    (header) => header.textContent,
  );
  board.push((headers.length > 0 ? headers : cells[0].map((cell) => read(cell).col)).join(' '));
  const minesLeft = Number(root.querySelector('[part=counter]').textContent);
  return answer(status === 'playing' ? { status, board, minesLeft } : { status, board });
}

/** Runs in the page: puts a new element in it. */
async function deal(tag, attributes, withFocus) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.body.replaceChildren(element);
  await element.updateComplete;
  if (withFocus) element.focus();
}

/** Like a player, it aims each move by what it last saw. */
function driver(getPage, withFocus, play) {
  let seen;
  return {
    async start({ game, options }) {
      const tag = game === 'mines' ? 'mine-sweeper' : 'fifteen-puzzle';
      await getPage().evaluate(`(${deal})(...${JSON.stringify([tag, options, withFocus])})`);
    },
    play(move) {
      const { action, row, col, tile } = move;
      const target = seen.places[tile ?? (row === undefined ? action : `${row} ${col}`)];
      return play(getPage(), move, target, seen);
    },
    async look() {
      // Left in the page, it is compiled once, and not at every move.
      const look = async () => getPage().evaluate('window.survey?.()');
      seen = JSON.parse(
        (await look()) ?? (await getPage().evaluate(`(window.survey = ${survey})()`)),
      );
      return seen.view;
    },
  };
}

export const clickDriver = (getPage) =>
  driver(getPage, false, async ({ mouse, keyboard }, { action }, { x, y }) => {
    if (action === 'question') await keyboard.down('Shift');
    await mouse.click(x, y, { button: { flag: 'right', chord: 'middle' }[action] ?? 'left' });
    if (action === 'question') await keyboard.up('Shift');
  });

const KEYS = { reveal: 'Enter', chord: ' ', flag: 'f', question: 'q', undo: 'u', restart: 'R' };

export const keyDriver = (getPage) =>
  driver(getPage, true, async ({ keyboard }, { action, row }, target, { places, width }) => {
    // In Fifteen the focus is on the blank, and the arrow is the way that the tile goes.
    const sign = action === 'slide' ? -1 : 1;
    const arrows = (axis, back, forth) => {
      const steps = sign * Math.round((target[axis] - places.focus[axis]) / width);
      return Array(Math.abs(steps)).fill(steps > 0 ? forth : back);
    };
    const path = [
      ...arrows('x', 'ArrowLeft', 'ArrowRight'),
      ...arrows('y', 'ArrowUp', 'ArrowDown'),
    ];
    if (action === 'slide' || row !== undefined)
      for (const arrow of path) await keyboard.press(arrow);
    if (action === 'restart') await keyboard.down('Shift');
    if (action !== 'slide') await keyboard.press(KEYS[action]);
    if (action === 'restart') await keyboard.up('Shift');
  });
