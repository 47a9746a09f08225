// A worker that places the mines of a no-guess board, which can take seconds if they are dense.
import { TileGamesError } from '@tilegames/engine';
import type { MinesSetup } from '@tilegames/engine/mines';
import { placeMinesNoGuess } from '@tilegames/engine/mines/solver';

addEventListener('message', ({ data: setup }: MessageEvent<MinesSetup>) => {
  try {
    const { mines, start } = placeMinesNoGuess(setup, setup.opened!);
    postMessage({ mines, start });
  } catch (error) {
    if (!(error instanceof TileGamesError)) throw error;
    postMessage(undefined);
  }
});
