// The page holds no game. It sends the server what the player wants, and shows what comes back.
const board = /** @type {import('@tilegames/web').MineSweeperElement} */ (
  document.querySelector('mine-sweeper')
);
const form = /** @type {HTMLFormElement} */ (document.querySelector('form'));
const input = /** @type {HTMLInputElement} */ (document.querySelector('input'));
const section = /** @type {HTMLElement} */ (document.querySelector('section'));
const trouble = /** @type {HTMLElement} */ (document.querySelector('[role=alert]'));

/** @type {EventSource | undefined} */
let views;
/**
 * Moves are sent one after another, so that they arrive in order.
 * @type {Promise<unknown>}
 */
let sending = Promise.resolve();

const gameUrl = () => `games/${encodeURIComponent(location.hash.slice(1))}`;

/**
 * Gives the server's answer. If there is none, it says why, and gives nothing.
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
async function ask(url, body) {
  const headers = { 'content-type': 'application/json' };
  try {
    const response = await fetch(
      url,
      body && { method: 'POST', headers, body: JSON.stringify(body) },
    );
    /** @type {unknown} */
    const answer = await response.json();
    if (response.ok) return answer;
    trouble.textContent = /** @type {{ message: string }} */ (answer).message;
  } catch {
    trouble.textContent = 'The server cannot be reached.';
  }
  return undefined;
}

async function showLeaders() {
  const leaders = /** @type {{ name: string, ms: number }[]} */ ((await ask('leaderboard')) ?? []);
  const items = leaders.map(({ name, ms }) =>
    // A name is someone else's text, and must never become HTML.
    Object.assign(document.createElement('li'), {
      textContent: `${name}: ${(ms / 1000).toFixed(2)} s`,
    }),
  );
  document.querySelector('ol')?.replaceChildren(...items);
}

/** Shows the game that the address names. */
function watch() {
  views?.close();
  section.hidden = true;
  if (!location.hash) return;
  views = new EventSource(`${gameUrl()}/views`);
  views.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    /** @type {unknown} */
    const view = JSON.parse(data);
    board.view = /** @type {import('@tilegames/engine/mines').MinesView} */ (view);
    section.hidden = false;
    trouble.textContent = '';
  };
  views.onerror = () => (trouble.textContent = 'This game cannot be reached.');
}

board.addEventListener('game-intent', ({ detail }) => {
  const url = `${gameUrl()}/moves`;
  sending = sending.then(() => ask(url, detail));
});
board.addEventListener('game-end', () => void showLeaders());

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void ask('games', { name: input.value }).then((game) => {
    if (game) location.hash = /** @type {{ id: string }} */ (game).id;
  });
});

addEventListener('hashchange', watch);
watch();
void showLeaders();
