// The grades of a class are kept on disk, so that a large class takes no more memory than a small one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { inputOf } from '@tilegames/transcript';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { makeCase, type Case } from './model/assignment.ts';
import { mapFailures, type Submission } from './model/results.ts';

interface Shelved {
  readonly submission: Submission;
  /** For each failure, the place of its example in the suite, if it is one of the suite's own. */
  readonly examples: readonly (number | undefined)[];
}

/** Gives the submissions back in the order of their places, once every place is filled. */
export class Shelf implements Iterable<Submission> {
  readonly #folder: string;
  readonly #cases: readonly Case[];
  readonly #placeOf: ReadonlyMap<Case, number>;
  #count = 0;

  constructor(folder: string, cases: readonly Case[]) {
    this.#folder = folder;
    this.#cases = cases;
    this.#placeOf = new Map(cases.map((each, place) => [each, place]));
  }

  put(place: number, submission: Submission): void {
    const shelved: Shelved = {
      examples: submission.failures.map(({ example }) => this.#placeOf.get(example)),
      submission: mapFailures(submission, ({ example, ...failure }) => ({
        ...failure,
        example: this.#placeOf.has(example) ? makeCase('', {}) : asReported(example),
      })),
    };
    try {
      writeFileSync(this.#fileOf(place), serialize(shelved));
    } catch (error) {
      throw new Stop(2, `cannot keep the grades in ${this.#folder}: ${systemReason(error)}`);
    }
    this.#count++;
  }

  *[Symbol.iterator](): Iterator<Submission> {
    for (let place = 0; place < this.#count; place++) {
      const { submission, examples } = this.#take(place);
      yield mapFailures(submission, (failure, index) => {
        const inSuite = examples[index];
        return inSuite === undefined ? failure : { ...failure, example: this.#cases[inSuite]! };
      });
    }
  }

  #take(place: number): Shelved {
    try {
      return deserialize(readFileSync(this.#fileOf(place))) as Shelved;
    } catch (error) {
      throw new Stop(2, `the grades in ${this.#folder} are lost: ${systemReason(error)}`);
    }
  }

  #fileOf(place: number): string {
    return join(this.#folder, String(place));
  }
}

/** What reports tell of a case. Its assignment has functions, which cannot be stored. */
function asReported(testCase: Case): Case {
  const { name, title, rule, args, env, hidden, flags } = testCase;
  const dialogue = [{ output: '', input: inputOf(testCase) }];
  return makeCase(name, { title, rule, args, env, hidden, flags, dialogue });
}
