// The counters and buttons around a board, for any game.
import { TileGamesError, type Game } from '@tilegames/engine';
import type { Mode } from '../storage/dealer.ts';
import type { Gameplay } from '../gameplay.ts';
import type { Progress } from '../progress.ts';
import type { KeyTable } from './keys.ts';
import type { Translate } from '../texts.ts';

const ICONS = {
  time: 'M12 6a7 7 0 1 0 .1 0M12 10v3l2 2M10 3h4',
  hint: 'M9 17q0-2-1-3a6 6 0 1 1 8 0q-1 1-1 3zm1 4h4',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10H9',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5v14l11-7z',
  restart: 'M6 6v12M19 6v12l-9-6z',
  newGame: 'M12 5v14M5 12h14',
};

/** A button of the toolbar. */
export interface Tool {
  /** Its part name. */
  readonly name: string;
  readonly label: string;
  readonly icon: string;
  readonly act: () => unknown;
  /** Set only on a switch. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** It changes no tile, so it works under `readonly`. */
  readonly onlyLooks?: boolean;
  /** It is left out unless `controls` asks for it. */
  readonly onlyIfNamed?: boolean;
}

export interface Counter {
  readonly label: string;
  readonly icon: string;
  readonly value: string | number;
}

type Command = 'hint' | 'undo' | 'pause' | 'resume' | 'restart' | 'newGame';

/** A game's counter, and its buttons in the order in which they are shown. */
export interface Controls {
  /** A `position` without its number of mines has none. */
  readonly counter: Counter | undefined;
  readonly tools: readonly Tool[];
}

/** An element, as its buttons see it. */
export interface Controlled<G extends Game> extends Readonly<
  Record<Exclude<Command, 'undo'> | 'takeBack', () => unknown>
> {
  readonly controls: string | undefined;
  readonly readonly: boolean;
  readonly mode: Mode;
  readonly keyTable: KeyTable;
  readonly gameplay: Gameplay<G>;
  readonly text: Translate;
  ownControls(): Controls;
}

/** Every button, on offer or not: the game's own, and then those that every game has. */
export function toolsOf<G extends Game>(element: Controlled<G>): Tool[] {
  const { gameplay } = element;
  const { status, paused, timedOut } = gameplay.progress()!;
  const { session, replaced } = gameplay.dealer;
  const tool = (command: Command, disabled: boolean, act: () => unknown): Tool => {
    const name = command === 'newGame' ? 'new-game' : command;
    // Only the page can do this to a game that it holds.
    const asks = !session && name !== 'hint';
    return {
      name,
      label: element.text(command),
      icon: ICONS[command],
      act: asks ? () => gameplay.emit('game-intent', { action: name }) : act,
      disabled,
      onlyLooks: ['hint', 'pause', 'resume'].includes(name),
      onlyIfNamed: asks,
    };
  };
  const undo = (): unknown =>
    replaced ? element.takeBack() : gameplay.allows({ action: 'undo' }) && gameplay.undo('player');
  const pause = paused ? 'resume' : 'pause';
  return [
    ...element.ownControls().tools,
    tool('hint', paused || status !== 'playing', () => element.hint()),
    tool('undo', paused || timedOut || (session?.game.moves.length === 0 && !replaced), undo),
    tool(pause, status !== 'playing', () => element[pause]()),
    tool('restart', false, () => element.restart()),
    tool('newGame', false, () => element.newGame()),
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

/** A button's name in `controls` and in `keys`. */
export const listedAs = ({ name }: Tool): string => (name === 'resume' ? 'pause' : name);

/** Throws a `TileGamesError` if the `controls` attribute names no button of this element. */
export function checkControls<G extends Game>(element: Controlled<G>): void {
  const known = [...toolsOf(element).map(listedAs), 'review', 'none'];
  const wrong = namesIn(element.controls)?.find((name) => !known.includes(name));
  if (wrong)
    throw new TileGamesError('invalid-setup', `controls takes ${known.join(', ')}, not "${wrong}"`);
}

/** Whether a `controls` attribute has a name, or nothing if it is not set. */
export function isListed(controls: string | undefined, name: string): boolean | undefined {
  return namesIn(controls)?.includes(name);
}

/** The buttons that the page has asked for. Under `readonly`, those that change the game are off. */
export function toolsOnOffer<G extends Game>(element: Controlled<G>): Tool[] {
  const { controls, readonly, mode } = element;
  // A film has buttons of its own.
  if (mode === 'film') return [];
  return toolsOf(element)
    .filter((tool) => isListed(controls, listedAs(tool)) ?? !tool.onlyIfNamed)
    .map((tool) => (readonly && !tool.onlyLooks ? { ...tool, disabled: true } : tool));
}

export function timerOf({ seconds }: Progress, text: Translate): Counter | undefined {
  if (seconds === undefined) return undefined;
  const value = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return { label: text('time'), icon: ICONS.time, value };
}
