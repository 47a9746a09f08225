// The classes alone. Import `@tilegames/web/mine-sweeper` or `/fifteen-puzzle` to register one.
import type { LitElement } from 'lit';
import type { FifteenPuzzleElement } from './fifteen-puzzle/element.ts';
import type { MineSweeperElement } from './mine-sweeper/element.ts';

export { FifteenPuzzleElement, type FifteenPuzzleState } from './fifteen-puzzle/element.ts';
export type { FifteenPuzzleTexts } from './fifteen-puzzle/texts.ts';
export type {
  GameEndDetail,
  GameErrorDetail,
  GameEventMap,
  GameIntentDetail,
  GameMoveDetail,
  GameResetDetail,
  GameStartDetail,
} from './game/events.ts';
export type { Standings } from './game/storage/standings.ts';
export { MineSweeperElement, type MineSweeperState } from './mine-sweeper/element.ts';
export type { MineSweeperTexts } from './mine-sweeper/texts.ts';

/** Whether two types are the same, down to `readonly`. */
type Same<A, B> =
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only this form sees `readonly`.
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** What a page can set on an element: what it adds to `LitElement`, less methods and what is read-only. */
type Props<Element> = {
  [
    Name in Exclude<keyof Element, keyof LitElement> as Element[Name] extends (
      ...args: never
    ) => unknown
      ? never
      : Same<Pick<Element, Name>, Readonly<Pick<Element, Name>>> extends true
        ? never
        : Name
  ]?: Element[Name];
};

/** What can be set on `<mine-sweeper>`, for a framework's types. */
export type MineSweeperProps = Props<MineSweeperElement>;

/** What can be set on `<fifteen-puzzle>`, for a framework's types. */
export type FifteenPuzzleProps = Props<FifteenPuzzleElement>;
