// A record as a film: the element's session is then a playback, which takes no moves.
import type { Game, GameRecord, TileGamesError } from '@tilegames/engine';
import { actionOf } from '../input/keys.ts';
import type { Advised } from './advisor-host.ts';
import { fetchRecord } from './fetch-record.ts';
import { TimedPlayback } from './replay.ts';

/** The actions whose keys play and pause a film while the focus is on its board. */
const TOGGLES = ['pause', 'reveal', 'slide'];

/**
 * Puts a film on show, unless the page has asked for something else meanwhile, and says whether it
 * did. As on a video, a click on the board calls `toggle`, so a film with no buttons can be paused too.
 */
export async function presentFilm<G extends Game>(
  element: Advised<G>,
  source: string | GameRecord,
  toggle: () => void,
): Promise<boolean> {
  const { gameplay } = element;
  const isWanted = (): boolean => element.mode === 'film' && element.film === source;
  const isUrl = typeof source === 'string';
  try {
    const record = isUrl ? await fetchRecord(new URL(source, element.baseURI)) : source;
    if (!isWanted()) return false;
    const film = new TimedPlayback(gameplay.maker.kind, record);
    if (element.autoplay) film.seek(0);
    gameplay.dealer.follow();
    gameplay.present(film);
  } catch (error) {
    const { code, message } = error as Partial<TileGamesError> & Error;
    if (isWanted())
      gameplay.fail({
        code: typeof code === 'string' ? code : 'invalid-record',
        message: isUrl ? `src "${source.slice(0, 100)}" cannot be played: ${message}` : message,
      });
    return false;
  }
  element.notice.say('');
  const board = gameplay.grid!.element;
  board.addEventListener('click', toggle);
  board.addEventListener('keydown', (event) => {
    if (event.altKey || !TOGGLES.includes(actionOf(element.keyTable, event) ?? '')) return;
    event.preventDefault();
    toggle();
  });
  return true;
}
