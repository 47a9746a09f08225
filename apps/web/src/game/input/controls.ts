// The counters and buttons around a board, for any game.
import { TileGamesError, type Game, type Session } from '@tilegames/engine';
import type { Gameplay } from '../gameplay.ts';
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
  /** The letter that does the same while the game has the focus. */
  readonly key?: string;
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
  readonly counter: Counter;
  readonly tools: readonly Tool[];
}

/** An element, as its buttons see it. */
export interface Controlled<G extends Game> extends Readonly<
  Record<Command | 'takeBack', () => unknown>
> {
  readonly controls: string | undefined;
  readonly readonly: boolean;
  readonly gameplay: Gameplay<G>;
  readonly text: Translate;
  ownControls(session: Session<G>): Controls;
}

/** Every button, on offer or not: the game's own, and then those that every game has. */
export function toolsOf<G extends Game>(element: Controlled<G>, session: Session<G>): Tool[] {
  const { game, status, paused, timedOut } = session;
  const canTakeBack = element.gameplay.dealer.replaced;
  const tool = (name: Command, key: string, disabled: boolean): Tool => ({
    name: name === 'newGame' ? 'new-game' : name,
    label: element.text(name),
    icon: ICONS[name],
    act: () => element[name === 'undo' && canTakeBack ? 'takeBack' : name](),
    key,
    disabled,
    onlyLooks: ['hint', 'pause', 'resume'].includes(name),
  });
  return [
    ...element.ownControls(session).tools,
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
export function faultIn<G extends Game>(
  element: Controlled<G>,
  session: Session<G>,
): TileGamesError | undefined {
  const known = [...toolsOf(element, session).map(listedAs), 'review', 'none'];
  const wrong = namesIn(element.controls)?.find((name) => !known.includes(name));
  if (wrong === undefined) return undefined;
  return new TileGamesError('invalid-setup', `controls takes ${known.join(', ')}, not "${wrong}"`);
}

/** Whether a `controls` attribute has a name, or nothing if it is not set. */
export function isListed(controls: string | undefined, name: string): boolean | undefined {
  return namesIn(controls)?.includes(name);
}

/** The buttons that the page has asked for. Under `readonly`, those that change the game are off. */
export function toolsOnOffer<G extends Game>(element: Controlled<G>, session: Session<G>): Tool[] {
  const { controls, readonly } = element;
  return toolsOf(element, session)
    .filter((tool) => isListed(controls, listedAs(tool)) ?? !tool.onlyIfNamed)
    .map((tool) => (readonly && !tool.onlyLooks ? { ...tool, disabled: true } : tool));
}

/** The timer of a session. */
export function timerOf({ seconds }: Session<Game>, text: Translate): Counter {
  const value = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return { label: text('time'), icon: ICONS.time, value };
}
