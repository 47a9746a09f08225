import type { MinesSetup } from '@tilegames/engine/mines';
import type { Hint, LossReview } from '@tilegames/engine/mines/solver';
import type { TextValues } from '../game/texts.ts';
import type { ADVICE } from './advice-texts.ts';

const MOST_NAMED = 4;

/** A chance in whole percent, which is 0 or 100 only if it is certain. */
export function toPercent(chance: number): number {
  return chance > 0 && chance < 1
    ? Math.min(99, Math.max(1, Math.round(100 * chance)))
    : 100 * chance;
}

/** Puts the solver's findings about one board into sentences. */
export class AdviceWords {
  readonly #setup: MinesSetup;
  readonly text: (key: keyof typeof ADVICE, values?: TextValues) => string;

  constructor(setup: MinesSetup, text: AdviceWords['text']) {
    this.#setup = setup;
    this.text = text;
  }

  chance(risk: number, exact: boolean): string {
    const chance = this.text('percent', { percent: toPercent(risk) });
    return exact ? chance : this.text('estimate', { chance });
  }

  hint(hint: Hint): string {
    if (hint.kind === 'guess') {
      const guess = { tile: this.#list([hint.index]), chance: this.chance(hint.risk, hint.exact) };
      return `${this.text(hint.exact ? 'hintCertain' : 'hintUnsure')} ${this.text('hintGuess', guess)}`;
    }
    if (hint.kind === 'wrong-flag')
      return this.text('hintWrongFlag', { tile: this.#list(hint.safe) });
    const single = hint.safe.length > 0 ? 'hintFull' : 'hintNeeds';
    const reason = (
      {
        single,
        pair: 'hintPair',
        chain: 'hintChain',
        total: 'hintTotal',
        done: 'hintDone',
      } as const
    )[hint.kind];
    return (
      this.text(reason, { clues: this.#list(hint.clues) }) +
      this.#verdict('safeTiles', hint.safe) +
      this.#verdict('minedTiles', hint.mined)
    );
  }

  loss({ kind, safe, risk, exact }: LossReview): string {
    const keys = {
      'forced-guess': 'lossForced',
      'safe-tile': 'lossGuess',
      'certain-mine': 'lossCertain',
      unknown: 'lossUnknown',
    } as const;
    return (
      this.text(keys[kind], { chance: this.chance(risk, exact) }) +
      this.#verdict('safeTiles', safe.slice(0, 1))
    );
  }

  #verdict(key: 'safeTiles' | 'minedTiles', tiles: readonly number[]): string {
    return tiles.length > 0 ? ` ${this.text(key, { tiles: this.#list(tiles) })}` : '';
  }

  #list(tiles: readonly number[]): string {
    const { cols, rules } = this.#setup;
    const first = rules === 'assignment' ? 0 : 1;
    const names = tiles
      .slice(0, MOST_NAMED)
      .map((index) =>
        this.text('place', { row: Math.floor(index / cols) + first, col: (index % cols) + first }),
      );
    if (tiles.length > MOST_NAMED)
      names.push(this.text('more', { count: tiles.length - MOST_NAMED }));
    return names.join(', ');
  }
}
