/** Runs in the page: what a player sees, by the tiles' names and their places on the screen. */
function look() {
  const root = game.shadowRoot;
  const [status] = ['playing', 'won', 'lost'].filter((name) =>
    root.querySelector(`[part="status ${name}"]`),
  );
  const inOrder = (elements, side) =>
    [...elements].sort((a, b) => a.getBoundingClientRect()[side] - b.getBoundingClientRect()[side]);
  const rows = inOrder(root.querySelectorAll('[role=row]:has([data-row])'), 'top');
  const cellsOf = (row) => inOrder(row.querySelectorAll('[role=gridcell]'), 'left');
  if (game.localName === 'fifteen-puzzle') {
    return {
      status,
      board: rows.map((row) =>
        cellsOf(row)
          .map((cell) => cell.textContent || '_')
          .join(' '),
      ),
    };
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
  const board = rows.map((row) => {
    const cells = cellsOf(row).map(read);
    const label = row.querySelector('[role=rowheader]')?.textContent ?? cells[0].row;
    return [label, ...cells.map(({ symbol }) => symbol)].join(' ');
  });
  const headers = inOrder(root.querySelectorAll('[role=columnheader]'), 'left').map(
    (header) => header.textContent,
  );
  board.push(
    (headers.length > 0 ? headers : cellsOf(rows[0]).map((cell) => read(cell).col)).join(' '),
  );
  const minesLeft = Number(root.querySelector('[part=counter]').textContent);
  return status === 'playing' ? { status, board, minesLeft } : { status, board };
}

/** Runs in the page: where the thing that a move is aimed at is, and where the focus is. */
function locate({ action, row, col, tile }) {
  const root = game.shadowRoot;
  const target = tile
    ? [...root.querySelectorAll('[role=gridcell]')].find((cell) => cell.textContent === `${tile}`)
    : root.querySelector(
        row === undefined ? `[part~=${action}]` : `[data-row="${row}"][data-col="${col}"]`,
      );
  const [{ x, y, width, height }, from] = [target, root.activeElement ?? target].map((each) =>
    each.getBoundingClientRect(),
  );
  const steps = (distance) => Math.round(distance / width);
  return {
    x: x + width / 2,
    y: y + height / 2,
    across: steps(x - from.x),
    down: steps(y - from.y),
  };
}

function driver(getPage, play, afterStart) {
  return {
    async start({ game, options }) {
      await getPage().evaluate(
        ([tag, attributes]) => {
          const element = document.createElement(tag);
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
          document.body.replaceChildren(element);
        },
        [game === 'mines' ? 'mine-sweeper' : 'fifteen-puzzle', options],
      );
      await afterStart?.(getPage());
    },
    play: async (move) => play(getPage(), move, await getPage().evaluate(locate, move)),
    look: () => getPage().evaluate(look),
  };
}

export const clickDriver = (getPage) =>
  driver(getPage, async ({ mouse, keyboard }, { action }, { x, y }) => {
    if (action === 'question') await keyboard.down('Shift');
    await mouse.click(x, y, { button: { flag: 'right', chord: 'middle' }[action] ?? 'left' });
    if (action === 'question') await keyboard.up('Shift');
  });

const KEYS = {
  reveal: 'Enter',
  chord: 'Space',
  flag: 'f',
  question: 'q',
  undo: 'u',
  restart: 'Shift+R',
};

export const keyDriver = (getPage) =>
  driver(
    getPage,
    async ({ keyboard }, { action, row }, { across, down }) => {
      // In Fifteen the focus is on the blank, and the arrow is the way that the tile goes.
      const sign = action === 'slide' ? -1 : 1;
      const arrows = [
        ...Array(Math.abs(across)).fill(sign * across > 0 ? 'ArrowRight' : 'ArrowLeft'),
        ...Array(Math.abs(down)).fill(sign * down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ];
      if (action === 'slide' || row !== undefined)
        for (const arrow of arrows) await keyboard.press(arrow);
      if (action !== 'slide') await keyboard.press(KEYS[action]);
    },
    (page) => page.evaluate(() => game.focus()),
  );
