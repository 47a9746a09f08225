import { expect, test } from 'vitest';
import { EVERY_COUNT, useBrowser } from '../pages.ts';

const site = useBrowser();

/** Runs in the page: the least contrast of any text or icon with what is behind it, under a style. */
function leastContrast(style) {
  document.body.style = style;
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminance = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const shown = [...document.querySelectorAll('mine-sweeper, fifteen-puzzle')].flatMap((each) => [
    ...each.shadowRoot.querySelectorAll(
      '[part=frame], [part~=revealed], [part~=flag], [part=piece]',
    ),
  ]);
  return Math.min(
    ...shown.map((element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      const ratio = luminance(color) / luminance(backgroundColor);
      return Math.max(ratio, 1 / ratio);
    }),
  );
}

test.each(['light', 'dark'])('any background gives legible text in %s', async (colorScheme) => {
  const page = await site.open(
    `<mine-sweeper board="${EVERY_COUNT.replace('*', 'F')}"></mine-sweeper>
    <fifteen-puzzle tiles="1 2 3/4 5 6/0 7 8"></fifteen-puzzle>`,
    { colorScheme },
  );
  const properties = ['game', 'tile', 'tile-revealed', 'tile-placed'];
  for (const colour of '#000 #555 #777 silver #fff red blue gold'.split(' ')) {
    for (const property of properties) {
      const style = `--${property}-background:${colour}`;
      // Our own flag on our own tile has 3.6, which is enough for an icon.
      expect(await page.evaluate(leastContrast, style), style).toBeGreaterThan(3.5);
    }
  }
});
