import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { movesOf, SMALL } from '../pages.ts';
import { middleOf, tile } from './player.ts';

/** Runs in the page: sends the first tile a `contextmenu`, straight after the next event of a type. */
function sendMenuAfter(type) {
  const send = () => {
    const menu = new MouseEvent('contextmenu', { bubbles: true, cancelable: true, composed: true });
    window.menuOpened = game.shadowRoot.querySelector('[role=gridcell]').dispatchEvent(menu);
  };
  addEventListener(type, () => queueMicrotask(send), { once: true });
}

/**
 * For a long press, iOS sends no `contextmenu`. Android sends one during the press, before or after
 * our own timer rings, and Windows as the finger lifts. No browser sends one for a driver's finger,
 * so here the press is real, and that event is made by script.
 *
 * `open(html)` gives a `page`, and a `finger` with `down(point)`, `up()` and `tap(point)`.
 */
export function testLongPress(open) {
  test.each([
    ['no contextmenu', undefined],
    ['a contextmenu before the timer', 'pointerdown'],
    ['a contextmenu after the timer', 'game-move'],
    ['a contextmenu on release', 'pointerup'],
  ])('a long press with %s flags once, and the next tap reveals', async (_, cue) => {
    const { page, finger } = await open(`<mine-sweeper ${SMALL}></mine-sweeper>`);
    const [held, tapped] = [await middleOf(page, tile(0, 0)), await middleOf(page, tile(1, 1))];
    if (cue) await page.evaluate(sendMenuAfter, cue);
    await finger.down(held);
    await expect.poll(() => movesOf(page)).toEqual(['flag 0 0']);
    if (cue === 'pointerdown') await sleep(600);
    await finger.up();
    await finger.tap(tapped);
    await expect.poll(() => movesOf(page)).toEqual(['flag 0 0', 'reveal 1 1']);
    expect(await page.evaluate(() => [window.menuOpened ?? null, `${getSelection()}`])).toEqual([
      cue ? false : null,
      '',
    ]);
  });
}
