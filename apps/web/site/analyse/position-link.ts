// A position in the address of the Analyse page. docs/formats.md has its fields.
import { TileGamesError } from '@tilegames/engine';
import { MAX_PLAY_SIDE } from '@tilegames/engine/mines';
import { html, type TemplateResult } from 'lit';
import { MineSweeperElement } from '../../src/mine-sweeper/element.ts';
import type { Board } from '../board/board.ts';
import { signOf, type Diagram } from './diagram.ts';

const VERSION = 1;

export function fragmentOf({ cols, signs, mines }: Diagram): string {
  // The tiles come last, so that a link that was cut short is always noticed.
  return `#${new URLSearchParams({
    v: `${VERSION}`,
    size: `${signs.length / cols}x${cols}`,
    ...(mines !== undefined && { mines: `${mines}` }),
    tiles: signs.replaceAll('#', 'c').replaceAll('?', 'q'),
  })}`;
}

/** What a fragment holds, if it is not empty. Throws if it is damaged or too new. */
export function readFragment(hash: string): Diagram | undefined {
  if (!hash) return undefined;
  const fields = new URLSearchParams(hash.slice(1));
  const version = Number(fields.get('v'));
  if (version > VERSION) throw new TileGamesError('newer-version', `a link of version ${version}`);
  const [rows = 0, cols = 0] =
    /^(\d+)x(\d+)$/
      .exec(fields.get('size') ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  // A link that ends a sentence often takes the punctuation with it.
  const tiles = /^([0-8cqF]+)[.,;:!?)]{0,3}$/.exec(fields.get('tiles') ?? '')?.[1];
  const mines = fields.get('mines');
  const isSound =
    version === VERSION && Math.max(rows, cols) <= MAX_PLAY_SIDE && /^\d{1,5}$/.test(mines ?? '0');
  if (!isSound || tiles?.length !== rows * cols)
    throw new TileGamesError('invalid-record', 'a damaged link');
  return {
    cols,
    signs: tiles.replaceAll('c', '#').replaceAll('q', '?'),
    mines: mines === null ? undefined : Number(mines),
  };
}

/** The button in a review of Minesweeper that opens the Analyse page on the moment on show. */
export function renderAnalyseButton(board: Board): TemplateResult | undefined {
  if (!(board instanceof MineSweeperElement)) return undefined;
  const open = (): void => {
    const { state, record } = board;
    const { mineCount } = record!.setup as { mineCount: number };
    const signs = state!.tiles.map(signOf).join('');
    location.assign(`./analyse.html${fragmentOf({ cols: state!.cols, signs, mines: mineCount })}`);
  };
  return html`<button slot="review" @click=${open}>Analyse this position</button>`;
}
