// Zooming a board: by a pinch, by Ctrl and the wheel, by + and -, or by two buttons. The element then
// scrolls what does not fit, and takes neither a pinch nor a drag for a move.
import { html, type TemplateResult } from 'lit';

const LARGEST = 72;
const STEP = 1.25;
const KEYS: Readonly<Partial<Record<string, number>>> = { '+': STEP, '=': STEP, '-': 1 / STEP };

interface Point {
  readonly x: number;
  readonly y: number;
}

const partOf = (board: HTMLElement, name: string): HTMLElement | null | undefined =>
  board.shadowRoot?.querySelector<HTMLElement>(`[part~=${name}]`);

const tileSizeOf = (board: HTMLElement): number => partOf(board, 'tile')?.offsetWidth ?? 0;

/** Gives the tiles this width, and keeps what is at `from` in place, or brings it to `to`. */
function zoomTo(board: HTMLElement, wanted: number, from?: Point, to = from): void {
  const [scroller, grid] = [partOf(board, 'scroller'), partOf(board, 'board')];
  if (!scroller || !grid) return;
  const view = scroller.getBoundingClientRect();
  from ??= to = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  const before = grid.getBoundingClientRect();

  // The size at which the whole board is in sight.
  const whole = parseFloat(grid.style.getPropertyValue('--_fitted'));
  const least = Math.min(whole, tileSizeOf(board));
  const size = Math.round(Math.max(least, Math.min(wanted, Math.max(whole, LARGEST))));
  board.style.setProperty('--zoomed-size', `${size}px`);

  const after = grid.getBoundingClientRect();
  const scale = after.width / before.width;
  scroller.scrollBy(
    after.x + (from.x - before.x) * scale - to!.x,
    after.y + (from.y - before.y) * scale - to!.y,
  );
}

function zoomBy(board: HTMLElement, factor: number, at?: Point): void {
  const size = tileSizeOf(board);
  // Sizes are whole pixels, and the least turn of a wheel has to count.
  zoomTo(board, factor > 1 ? Math.ceil(size * factor) : Math.floor(size * factor), at);
}

/** The middle of two fingers, and how far apart they are. */
function pinchOf({ touches }: TouchEvent): (Point & { readonly span: number }) | undefined {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  const [across, down] = [b.clientX - a.clientX, b.clientY - a.clientY];
  return { x: a.clientX + across / 2, y: a.clientY + down / 2, span: Math.hypot(across, down) };
}

export function listenForZoom(board: HTMLElement): void {
  const isOnTiles = (event: Event): boolean =>
    event.composedPath().includes(partOf(board, 'scroller')!);
  let pinch: { last: Point; readonly sizePerSpan: number } | undefined;

  const onTouch = (event: TouchEvent): void => {
    const now = isOnTiles(event) ? pinchOf(event) : undefined;
    if (now && event.cancelable) event.preventDefault();
    if (now && pinch && event.type === 'touchmove') {
      zoomTo(board, now.span * pinch.sizePerSpan, pinch.last, now);
      pinch.last = now;
    } else {
      pinch = now && { last: now, sizePerSpan: tileSizeOf(board) / now.span };
    }
  };
  board.addEventListener('touchstart', onTouch, { passive: false });
  board.addEventListener('touchmove', onTouch, { passive: false });

  // A pinch on a touchpad comes as this too.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey || !event.deltaY || !isOnTiles(event)) return;
    event.preventDefault();
    zoomBy(board, Math.max(1 / STEP, Math.min(Math.exp(-event.deltaY / 100), STEP)), event);
  };
  board.addEventListener('wheel', onWheel, { passive: false });

  board.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (KEYS[key] && !ctrlKey && !metaKey) zoomBy(board, KEYS[key]);
  });
}

/** Goes back to the size that the window and the settings give. */
export function resetZoom(board: HTMLElement): void {
  board.style.removeProperty('--zoomed-size');
}

export function renderZoomButtons(board: HTMLElement): TemplateResult {
  const button = (label: string, sign: string, factor: number): TemplateResult => {
    const onClick = ({ detail }: MouseEvent): void => {
      zoomBy(board, factor);
      // After a click by a pointer, which has a count, the keys go back to the board.
      if (detail) board.focus();
    };
    return html`<button aria-label=${label} title=${label} @click=${onClick}>${sign}</button>`;
  };
  return html`<div class="zoom">
    ${button('Zoom out', '−', 1 / STEP)} ${button('Zoom in', '+', STEP)}
  </div>`;
}
