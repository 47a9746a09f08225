import type { Labels } from '@tilegames/engine/mines';
import {
  factsOf,
  wholePercent,
  type ExplainedHint,
  type ExplainedLoss,
  type GameReview,
  type HintFact,
  type MoveReview,
  type Role,
  type Verdict,
} from '@tilegames/engine/mines/solver';
import type { TextValues } from '../game/texts.ts';
import type { ADVICE } from './advice-texts.ts';
import type { ShownHint } from './shown-hints.ts';

type Key = keyof typeof ADVICE;

/** A marked tile's part name. `shared` is for the tiles that both numbers of a pair touch. */
export type Mark = Role | 'shared';

const MOST_NAMED = 4;

/** The text that says each fact of a hint. */
const FACT_TEXTS: Readonly<Record<HintFact['kind'], Key>> = {
  'has-all-mines': 'hintFull',
  'needs-all-tiles': 'hintNeeds',
  'shares-all-mines': 'hintShares',
  'needs-own-tiles': 'hintPair',
  chain: 'hintChain',
  total: 'hintTotal',
  'wrong-flag': 'hintWrongFlag',
  done: 'hintDone',
  'needs-total': 'hintNeedsTotal',
  'no-safe-tile': 'hintCertain',
  'too-hard': 'hintUnsure',
  'best-guess': 'hintGuess',
  'unavoidable-guess': 'hintUnavoidable',
  flagged: 'hintFlagged',
};

const LOSS_TEXTS: Readonly<Record<ExplainedLoss['kind'], Key>> = {
  'forced-guess': 'lossForced',
  'safe-tile': 'lossGuess',
  'certain-mine': 'lossCertain',
  unknown: 'lossUnknown',
};

const MOVE_TEXTS: Readonly<Record<Verdict, Key>> = {
  certain: 'moveCertain',
  'forced-guess': 'moveForced',
  'needless-guess': 'moveNeedless',
  'certain-mine': 'moveMine',
  unknown: 'moveUnknown',
};

const MARK_TEXTS: Readonly<Record<Mark, Key>> = {
  clue: 'clueTiles',
  shared: 'sharedTiles',
  safe: 'safeTiles',
  mined: 'minedTiles',
  guess: 'guessTiles',
};

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

/** Puts the solver's findings about one board into sentences, which point by the marks on it. */
export class AdviceWords {
  readonly #labels: Labels;
  readonly text: (key: Key, values?: TextValues) => string;

  constructor(labels: Labels, text: AdviceWords['text']) {
    this.#labels = labels;
    this.text = text;
  }

  chance(risk: number, exact: boolean): string {
    const chance = this.text('percent', { percent: wholePercent(risk) });
    return exact ? chance : this.text('estimate', { chance });
  }

  /** The reason, with its numbers, and then what is left to do. */
  hint(hint: ShownHint, { mined, safe }: ShownHint): string {
    const reasons = [
      this.#count(hint.found.length, 'foundOne', 'foundSome'),
      ...factsOf(hint).map((fact) => this.#fact(fact, hint)),
    ];
    if (hint.kind === 'wrong-flag') return sentences(...reasons, this.text('unflag'));
    return sentences(
      ...reasons,
      this.#count(mined.length, 'flagOne', 'flagSome'),
      this.#count(safe.length, 'revealOne', 'revealSome'),
    );
  }

  loss({ kind, risk, exact, safe, clues, wrongFlags }: ExplainedLoss): string {
    const proof = this.#count(clues.length, 'lossProofOne', 'lossProof');
    const wasSafe = safe.length > 0 && this.text('wasSafe');
    return sentences(
      this.#count(wrongFlags.length, 'lossWrongFlag', 'lossWrongFlags'),
      this.text(LOSS_TEXTS[kind], { chance: this.chance(risk, exact) }),
      ...(kind === 'certain-mine' ? [proof, wasSafe] : [wasSafe, proof]),
    );
  }

  move({ verdict, risk, exact, tiles, safeTile }: MoveReview): string {
    const isChord = verdict === 'needless-guess' && tiles.length > 1;
    return sentences(
      this.text(isChord ? 'moveNeedlessSome' : MOVE_TEXTS[verdict], {
        chance: this.chance(risk, exact),
      }),
      safeTile !== undefined && this.text('wasSafe'),
    );
  }

  sum({ counts, chance, exact }: GameReview): string {
    const guesses = [
      this.#count(counts['forced-guess'], 'oneForced', 'someForced'),
      this.#count(counts['needless-guess'], 'oneNeedless', 'someNeedless'),
      this.#count(counts.unknown, 'oneUnknown', 'someUnknown'),
      // The first one ends the game.
      counts['certain-mine'] > 0 && this.text('certainMine'),
    ].filter(Boolean);
    if (guesses.length === 0) return this.text('sumCertain');
    return this.text('sum', { guesses: guesses.join(', '), chance: this.chance(chance, exact) });
  }

  /** Where the marks are, for someone who cannot see them. */
  places(marks: ReadonlyMap<number, Mark>, [a, b]: readonly number[]): string {
    return sentences(
      b !== undefined && this.text('letteredTiles', { a: this.#list([a!]), b: this.#list([b]) }),
      ...Object.entries(MARK_TEXTS).map(([mark, key]) => {
        const tiles = [...marks.keys()].filter(
          (index) => marks.get(index) === mark && index !== a && index !== b,
        );
        return tiles.length > 0 && this.text(key, { tiles: this.#list(tiles) });
      }),
    );
  }

  #fact(fact: HintFact, { numbers, shared, minesLeft }: ExplainedHint): string {
    const key = FACT_TEXTS[fact.kind];
    if ('risk' in fact) {
      const guess = { chance: this.chance(fact.risk, fact.exact) };
      // This text does not name the tile, so it follows the one that does.
      return sentences(
        key === 'hintUnavoidable' && this.text('hintGuess', guess),
        this.text(key, guess),
      );
    }
    const [first, second] = numbers;
    const values = {
      total: minesLeft,
      ...(first && {
        number: first.shows,
        needs: this.#needs(first),
        tiles: this.#count(shared.length || first.tiles, 'oneTile', 'someTiles'),
      }),
      ...(second && {
        other: second.shows,
        allows: second.needs,
        otherNeeds: this.#needs(second),
        shaded: this.#count(shared.length, 'oneShaded', 'someShaded'),
      }),
    };
    const fills = fact.kind === 'needs-own-tiles' && fact.safe.length > 0;
    return sentences(this.text(key, values), fills && this.text('hintFills', values));
  }

  #needs({ needs, shows }: ExplainedHint['numbers'][number]): string {
    return needs < shows
      ? this.#count(needs, 'oneMoreMine', 'moreMines')
      : this.#count(needs, 'oneMine', 'someMines');
  }

  /** Nothing for none. */
  #count(count: number, one: Key, some: Key): string {
    return count === 0 ? '' : this.text(count === 1 ? one : some, { count });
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
