// A WebDriver session as the page that the tests know.
import { prepare } from '../../pages.ts';

/** WebDriver's codes for the keys that are not letters. */
const KEYS = {
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

/** X's numbers for the other buttons. */
const BUTTONS = { middle: 2, right: 3 };

/** WebDriver cannot run a script as a page starts, so every call begins by seeing to that. */
const EVALUATE = `
  if (!window.errors) {
    (${prepare})();
    window.errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  }
  return Promise.resolve((0, eval)(arguments[0])).then((value) => [errors.splice(0), value]);`;

/** Runs in the page. The driver does not wait this long by itself. */
function untilLoaded() {
  if (document.readyState !== 'complete')
    return new Promise((resolve) => addEventListener('load', () => resolve()));
}

/** `session` sends a command to WebDriver, and `xdotool` one to the X server. Gives the first tab. */
export async function openWindow({ session, xdotool, viewport, onError }) {
  let current = await session('GET', '/window');
  let tabs = 0;
  function tabOf(handle) {
    const place = tabs++;
    async function command(method, path, body) {
      if (current !== handle) await session('POST', '/window', { handle: (current = handle) });
      return session(method, path, body);
    }
    return {
      ...pageOf({ command, xdotool, onError }),
      newTab: async () => tabOf((await session('POST', '/window/new', { type: 'tab' })).handle),
      // WebDriver's own switch shows no other tab, so this clicks on the strip under the toolbar.
      bringToFront() {
        const x = Math.round((viewport.width * (place + 0.5)) / tabs);
        return xdotool(`mousemove ${x} ${toolbar + 10} click 1`);
      },
    };
  }
  const page = tabOf(current);

  const toolbar = await page.evaluate(() => outerHeight - innerHeight);
  await session('POST', '/window/rect', { ...viewport, height: viewport.height + toolbar });
  // There is no window manager to give it the focus.
  await xdotool('search --sync --onlyvisible --class MiniBrowser windowfocus --sync');
  return page;
}

function pageOf({ command, xdotool, onError }) {
  const post = (path, body = {}) => command('POST', path, body);

  async function evaluate(script, argument) {
    const source = typeof script === 'string' ? script : `(${script})(${JSON.stringify(argument)})`;
    const [errors, value] = await post('/execute/sync', { script: EVALUATE, args: [source] });
    for (const error of errors) onError(error);
    return value;
  }
  const navigate = (path, body) => post(path, body).then(() => evaluate(untilLoaded));

  const keys = (key, ...types) => {
    const actions = types.map((type) => ({ type, value: KEYS[key] ?? key }));
    return post('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  };
  const point = (pointerType, ...actions) =>
    post('/actions', {
      actions: [{ type: 'pointer', id: pointerType, parameters: { pointerType }, actions }],
    });
  const to = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

  /** Whichever button is down, this driver releases the left one. So the others are the X server's. */
  async function clickInX(x, y, button) {
    const top = await evaluate(() => {
      window.released = new Promise((resolve) => addEventListener('mouseup', () => resolve()));
      return outerHeight - innerHeight;
    });
    const place = `${Math.round(x)} ${Math.round(top + y)}`;
    await xdotool(`mousemove ${place} mousedown ${button} mouseup ${button}`);
    await evaluate(() => window.released);
  }

  return {
    goto: (url) => navigate('/url', { url }),
    reload: () => navigate('/refresh'),
    evaluate,
    mouse: {
      click: (x, y, { button = 'left' } = {}) =>
        button === 'left'
          ? point('mouse', to({ x, y }), down, up)
          : clickInX(x, y, BUTTONS[button]),
    },
    keyboard: {
      down: (key) => keys(key, 'keyDown'),
      up: (key) => keys(key, 'keyUp'),
      press: (key) => keys(key, 'keyDown', 'keyUp'),
    },
    // This driver turns a finger into a mouse. To the elements, a pen is as good as a finger.
    finger: {
      down: (place) => point('pen', to(place), down),
      up: () => point('pen', up),
      tap: (place) => point('pen', to(place), down, up),
    },
    close: () => evaluate('').finally(() => command('DELETE', '')),
  };
}
