// What the visitor has chosen on the embedding page. It is kept in the tab, so that a reload finds it.
import { GAME_NAMES, type GameName } from '@tilegames/engine';
import { attempt } from '../../src/game/storage/local-storage.ts';

const KEY = 'tilegames-embed';

/** The options that differ from their defaults. `true` is an attribute without a value. */
export type Values = Readonly<Record<string, string | true>>;

export interface Chosen {
  readonly version: 1;
  readonly game: GameName;
  /** Each game has its own, since a value that suits one, such as that of `controls`, breaks the other. */
  readonly attributes: Readonly<Partial<Record<GameName, Values>>>;
  readonly styles: Values;
  readonly isGerman: boolean;
  readonly hasOwnCopy: boolean;
}

export const NO_OPTIONS = { attributes: {}, styles: {}, isGerman: false };

export function loadChosen(): Chosen {
  const stored = attempt(() => JSON.parse(sessionStorage.getItem(KEY)!) as Chosen | null);
  const isSound = stored?.version === 1 && GAME_NAMES.includes(stored.game);
  return {
    version: 1,
    game: GAME_NAMES[0],
    hasOwnCopy: false,
    ...NO_OPTIONS,
    ...(isSound && stored),
  };
}

export function saveChosen(chosen: Chosen): void {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(chosen)));
}

/** An option that is empty or off is left out. */
export function withValue(
  values: Values | undefined,
  name: string,
  value: string | boolean,
): Values {
  const entries = Object.entries({ ...values, [name]: value }).filter(([, each]) => each);
  return Object.fromEntries(entries) as Values;
}
