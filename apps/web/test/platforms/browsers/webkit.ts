// WebKitGTK's own small browser, in an X server with no screen, driven by WebDriver.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { ensure, fromDebian, onPath } from '../../../../../scripts/install.js';
import { openWindow } from './webkit-window.ts';

const PACKAGES = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', xdotool: 'xdotool' };

const GTK_FILES = {
  'settings.ini': '[Settings]\ngtk-enable-animations=false\n',
  // The toolbar's buttons would keep the window wider than a phone.
  'gtk.css': 'button { min-width: 0; padding: 0; }\n',
};

function ensurePrograms() {
  const packages = Object.values(PACKAGES).join(' ');
  for (const name of Object.keys(PACKAGES)) {
    ensure({
      name,
      find: () => onPath(name),
      installers: fromDebian(packages),
      advice: `WebKit is tested only on Linux. On Debian or Ubuntu: sudo apt-get install ${packages}`,
    });
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** This browser fetches nothing for itself, so it needs no proxy. It has one window at a time. */
export async function launchWebKit(_origin, onError, downloads) {
  ensurePrograms();
  const home = mkdtempSync(join(tmpdir(), 'tilegames-webkit-'));
  const settings = join(home, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  for (const [name, text] of Object.entries(GTK_FILES)) writeFileSync(join(settings, name), text);
  writeFileSync(join(home, '.config/user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const screen = spawn('Xvfb', '-displayfd 1 -noreset -screen 0 1600x1200x24'.split(' '), {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  // None of the user's own desktop: not its display, its bus, its theme or its proxy.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${Number(display)}`,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
    // With no graphics card, compositing is only slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    // When the browser fails at a command, the driver may never answer.
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(40_000) };
    const { value } = await (await fetch(url, request)).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  const xdotool = (line) => promisify(execFile)('xdotool', line.split(' '), { env });

  return {
    async newPage({ viewport = { width: 1280, height: 720 } } = {}) {
      await vi.waitFor(() => send('GET', '/status'), 20_000);
      const { sessionId } = await send('POST', '/session', { capabilities: {} });
      const session = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
      return openWindow({ session, xdotool, viewport, onError });
    },
    async close() {
      for (const child of [driver, screen]) if (child.kill()) await once(child, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
