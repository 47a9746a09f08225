// The messages of a Game of Fifteen. A program may print anything else around them, as part of its drawing.
import type { RuleName } from '@tilegames/conformance';
import { linesOf, matches, normalise, type Blame, type Match } from '@tilegames/grader';
import { TEXTS } from '../../exact/fifteen.ts';
import { wording } from '../blame.ts';
import type { Reword } from '../wording.ts';
import type { Printed } from './turns.ts';

type Texts = Readonly<Record<keyof typeof TEXTS, string>>;

interface WrongMessage extends Blame {
  readonly summary: string;
  readonly expected: string;
  /** Without it, all the words of the turn are shown. */
  readonly actual?: string | undefined;
}

export function textsIn(reword: Reword): Texts {
  const entries = Object.entries(TEXTS).map(([name, text]) => [name, reword(text)]);
  return Object.fromEntries(entries) as Texts;
}

export class Messages {
  readonly texts: Texts;
  readonly #match: Match;

  constructor(texts: Texts, match: Match) {
    [this.texts, this.#match] = [texts, match];
  }

  refuses(text: string): boolean {
    return this.#count(text, 'size') > 0 || /usage:|must be/i.test(text);
  }

  complains(text: string): boolean {
    return this.#count(text, 'illegal') > 0 || /\b(illegal|invalid)\b/i.test(text);
  }

  claimsWin({ text, prompt }: Printed): boolean {
    if (prompt !== undefined)
      return linesOf(text).some((line) => line.trim() === this.texts.win.trim());
    return this.#count(text, 'win') > 0 || /\b(w[io]n\b|ftw|congrat|solved)/i.test(text);
  }

  /** What is wrong with a turn's messages. `rule` is that of its move, and `won` what follows a win. */
  check(printed: Printed, rule: RuleName, won: Printed | undefined): WrongMessage[] {
    const { text, prompt = '' } = printed;
    const wrong: WrongMessage[] = [];
    const expect = (name: keyof Texts, within: string, due: boolean, blamed: RuleName): void => {
      const expected = this.texts[name].trim();
      const count = this.#count(within, name);
      if (count === Number(due)) return;
      const summary =
        count === 0
          ? `The program does not print "${expected}".`
          : `The program prints "${expected}" once too often.`;
      wrong.push({ ...wording(blamed), summary, expected: due ? expected : '' });
    };

    expect('greeting', text, rule === 'fifteen-start', 'fifteen-dialogue');
    if (rule === 'fifteen-illegal') expect('illegal', text, true, rule);
    if (rule === 'fifteen-slide' && this.complains(text)) {
      wrong.push({
        ...wording(rule),
        summary: 'The program calls a legal move illegal.',
        expected: this.texts.prompt,
      });
    }
    if (won) {
      expect('win', won.text, true, 'fifteen-win');
    } else if (!matches(this.texts.prompt, prompt, this.#match)) {
      const summary = prompt
        ? 'The prompt is not worded as it should be.'
        : 'The program does not ask for a tile.';
      wrong.push({
        ...wording('fifteen-dialogue'),
        summary,
        expected: this.texts.prompt,
        actual: prompt || undefined,
      });
    }
    return wrong;
  }

  #count(text: string, name: keyof Texts): number {
    return (
      normalise(text, this.#match).split(normalise(this.texts[name].trim(), this.#match)).length - 1
    );
  }
}
