import type { Labels } from '@tilegames/engine/mines';
import {
  factsOf,
  wholePercent,
  type Hint,
  type HintFact,
  type LossReview,
} from '@tilegames/engine/mines/solver';
import type { TextValues } from '../game/texts.ts';
import type { ADVICE } from './advice-texts.ts';

const MOST_NAMED = 4;

/** The text that says each fact of a hint. */
const FACT_TEXTS: Readonly<Record<HintFact['kind'], keyof typeof ADVICE>> = {
  'has-all-mines': 'hintFull',
  'needs-all-tiles': 'hintNeeds',
  'shares-all-mines': 'hintPair',
  'needs-own-tiles': 'hintPair',
  chain: 'hintChain',
  total: 'hintTotal',
  'wrong-flag': 'hintWrongFlag',
  done: 'hintDone',
  'no-safe-tile': 'hintCertain',
  'too-hard': 'hintUnsure',
  'best-guess': 'hintGuess',
  'unavoidable-guess': 'hintUnavoidable',
  flagged: 'hintFlagged',
};

const LOSS_TEXTS: Readonly<Record<LossReview['kind'], keyof typeof ADVICE>> = {
  'forced-guess': 'lossForced',
  'safe-tile': 'lossGuess',
  'certain-mine': 'lossCertain',
  unknown: 'lossUnknown',
};

/** Puts the solver's findings about one board into sentences. */
export class AdviceWords {
  readonly #labels: Labels;
  readonly text: (key: keyof typeof ADVICE, values?: TextValues) => string;

  constructor(labels: Labels, text: AdviceWords['text']) {
    this.#labels = labels;
    this.text = text;
  }

  chance(risk: number, exact: boolean): string {
    const chance = this.text('percent', { percent: wholePercent(risk) });
    return exact ? chance : this.text('estimate', { chance });
  }

  hint(hint: Hint): string {
    return factsOf(hint)
      .map((fact) => this.#fact(fact))
      .join(' ');
  }

  /** @param safe The tiles that are marked as having been safe. */
  loss({ kind, risk, exact }: LossReview, safe: readonly number[]): string {
    return (
      this.text(LOSS_TEXTS[kind], { chance: this.chance(risk, exact) }) +
      this.#verdict('safeTiles', safe)
    );
  }

  #fact(fact: HintFact): string {
    const key = FACT_TEXTS[fact.kind];
    if ('risk' in fact) {
      const guess = { tile: this.#list([fact.index]), chance: this.chance(fact.risk, fact.exact) };
      const sentence = this.text(key, guess);
      // This text does not name the tile, so it follows the one that does.
      return key === 'hintUnavoidable' ? `${this.text('hintGuess', guess)} ${sentence}` : sentence;
    }
    if (fact.kind === 'wrong-flag') return this.text(key, { tile: this.#list(fact.safe) });
    return (
      this.text(key, { clues: this.#list(fact.clues) }) +
      this.#verdict('safeTiles', fact.safe) +
      this.#verdict('minedTiles', fact.mined)
    );
  }

  #verdict(key: 'safeTiles' | 'minedTiles', tiles: readonly number[]): string {
    return tiles.length > 0 ? ` ${this.text(key, { tiles: this.#list(tiles) })}` : '';
  }

  #list(tiles: readonly number[]): string {
    const names = tiles
      .slice(0, MOST_NAMED)
      .map((index) => this.text('place', this.#labels.of(index)));
    if (tiles.length > MOST_NAMED)
      names.push(this.text('more', { count: tiles.length - MOST_NAMED }));
    return names.join(', ');
  }
}
