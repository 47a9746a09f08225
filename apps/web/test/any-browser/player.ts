// What is in this folder runs in Chromium, Firefox and WebKit, and each of those has another driver. So
// it uses only what all their pages have: `goto`, `reload`, `evaluate`, `close`, `mouse` and `keyboard`.
// Here are the locators that they lack. A selector looks in the page and in its elements' shadow roots.
import { expect } from 'vitest';

export const tile = (row, col) => `[data-row="${row}"][data-col="${col}"]`;

export const part = (name) => `[part~="${name}"]`;

/** Runs in the page: the elements on show that match, and that have this text in them. */
function findAll(selector, text = '') {
  const games = document.querySelectorAll('mine-sweeper, fifteen-puzzle');
  return [document, ...Array.from(games, (game) => game.shadowRoot)]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .filter((element) => element.textContent.includes(text))
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
}

/** Runs in the page: the middle of an element, if it is at rest and nothing covers it. */
async function aimAt(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const middle = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [before, { x, y }] = [await middle(), await middle()];
  const isHit = element.contains(element.getRootNode().elementFromPoint?.(x, y));
  return isHit && before.x === x && before.y === y ? { x, y } : null;
}

/** A target is a selector, or a selector and a text. */
const matchesOf = (target) => `(${findAll})(...${JSON.stringify([target].flat())})`;

export const count = (page, target) => page.evaluate(`${matchesOf(target)}.length`);

/** Waits until `reader`, which runs in the page, makes something of the target's last match. */
export async function read(page, target, reader = (element) => element.textContent) {
  const script = `Promise.all(${matchesOf(target)}.slice(-1).map(${reader}))`;
  let value;
  const attempt = async () => ([value] = await page.evaluate(script));
  await expect.poll(attempt, { message: `${target}` }).toEqual([expect.anything()]);
  return value;
}

export const middleOf = (page, target) => read(page, target, aimAt);

export async function click(page, target, options) {
  const { x, y } = await middleOf(page, target);
  await page.mouse.click(x, y, options);
}

/** How far the page can be scrolled sideways. */
export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
