// The counters and buttons around a board, for any game.
import { TileGamesError, type Game, type Session } from '@tilegames/engine';
import type { Counter, Tool } from './frame.ts';
import type { Translate } from './texts.ts';

const ICONS = {
  time: 'M12 6a7 7 0 1 0 .1 0M12 10v3l2 2M10 3h4',
  hint: 'M9 17q0-2-1-3a6 6 0 1 1 8 0q-1 1-1 3zm1 4h4',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10H9',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5v14l11-7z',
  restart: 'M6 6v12M19 6v12l-9-6z',
  newGame: 'M12 5v14M5 12h14',
};

/** What the buttons that every game has do. */
export type Commands = Readonly<
  Record<'hint' | 'undo' | 'pause' | 'resume' | 'restart' | 'newGame' | 'takeBack', () => unknown>
>;

/** A game's counter, and its buttons in the order in which they are shown. */
export interface Controls {
  readonly counter: Counter;
  readonly tools: readonly Tool[];
}

export function outcomeOf({ status, timedOut }: Session<Game>, text: Translate): string {
  return status === 'playing' ? '' : text(timedOut ? 'timedOut' : status);
}

/** The buttons that every game has. */
export function commonTools(
  { game, status, paused, timedOut }: Session<Game>,
  text: Translate,
  commands: Commands,
  canTakeBack: boolean,
): Tool[] {
  const tool = (
    name: Exclude<keyof Commands, 'takeBack'>,
    key: string,
    disabled: boolean,
  ): Tool => ({
    name: name === 'newGame' ? 'new-game' : name,
    label: text(name),
    icon: ICONS[name],
    act: () => commands[name === 'undo' && canTakeBack ? 'takeBack' : name](),
    key,
    disabled,
    onlyLooks: ['hint', 'pause', 'resume'].includes(name),
  });
  return [
    tool('hint', 'H', paused || status !== 'playing'),
    tool('undo', 'U', paused || timedOut || (game.moves.length === 0 && !canTakeBack)),
    tool(paused ? 'resume' : 'pause', 'P', status !== 'playing'),
    // These two need Shift because they throw a game away, and R is next to F.
    tool('restart', 'Shift+R', false),
    tool('newGame', 'Shift+N', false),
  ];
}

/** The names in a `controls` attribute. A pause and its end are one button. */
function namesIn(controls: unknown): string[] | undefined {
  // A framework may turn an attribute without a value into `true`.
  if (typeof controls !== 'string') return undefined;
  return (
    controls
      .toLowerCase()
      .replaceAll('resume', 'pause')
      .match(/[^\s,]+/g) ?? undefined
  );
}

const listedAs = ({ name }: Tool): string => (name === 'resume' ? 'pause' : name);

/** What is wrong with a `controls` attribute, if anything. */
export function faultIn(
  controls: string | undefined,
  tools: readonly Tool[],
): TileGamesError | undefined {
  const known = [...tools.map(listedAs), 'review', 'none'];
  const wrong = namesIn(controls)?.find((name) => !known.includes(name));
  if (wrong === undefined) return undefined;
  return new TileGamesError('invalid-setup', `controls takes ${known.join(', ')}, not "${wrong}"`);
}

/** Whether a `controls` attribute has a name, or nothing if it is not set. */
export function isListed(controls: string | undefined, name: string): boolean | undefined {
  return namesIn(controls)?.includes(name);
}

/** The buttons that the page has asked for. Under `readonly`, those that change the game are off. */
export function toolsOnOffer(
  tools: readonly Tool[],
  { controls, readonly }: { readonly controls: string | undefined; readonly readonly: boolean },
): Tool[] {
  return tools
    .filter((tool) => isListed(controls, listedAs(tool)) ?? !tool.onlyIfNamed)
    .map((tool) => (readonly && !tool.onlyLooks ? { ...tool, disabled: true } : tool));
}

/** The timer of a session. */
export function timerOf({ seconds }: Session<Game>, text: Translate): Counter {
  const value = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return { label: text('time'), icon: ICONS.time, value };
}
