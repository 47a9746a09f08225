// Judges a submission by the source rules that an assignment file asks for.
import type { SourceRule } from '../assignment-file/keys.ts';
import type { Copies } from '../model/course.ts';
import type { ProgramOptions } from '../model/options.ts';
import { isC, makeClean, noWarnings } from './build-rules.ts';
import { watchBuild } from './compilation.ts';
import { UNTESTED, type Offences } from './offences.ts';
import { mainOnlyCalls, noGlobals, twoFiles, unparsed, usesStruct } from './syntax-rules.ts';
import { withSyntax } from './syntax.ts';

const BY_SYNTAX = {
  struct: usesStruct,
  'no-globals': noGlobals,
  'main-only-calls': mainOnlyCalls,
  'two-files': twoFiles,
} as const;

/** These ask for something that a build may not have got to before it failed. */
const NEED_ALL_FILES: readonly SourceRule[] = ['struct', 'two-files'];

export interface Judged {
  readonly outcomes: ReadonlyMap<SourceRule, Offences>;
  readonly doubts: readonly string[];
}

export function judgeSource(
  wanted: readonly SourceRule[],
  { unbuilt, supplied }: Copies,
  { build, command }: Pick<ProgramOptions, 'build' | 'command'>,
): Promise<Judged> {
  return unbuilt(async (copy) => {
    const compilation = await watchBuild(copy, build);
    const { worked, units, isAssumed } = compilation;
    const outcomes = new Map<SourceRule, Offences>();
    const doubts = isAssumed
      ? [
          'It could not be seen which files the build compiles, so the source rules were held to all of them.',
        ]
      : [];
    const note = (rule: SourceRule, found: Offences): void => {
      const isEarly = !worked && NEED_ALL_FILES.includes(rule);
      if (!isEarly)
        outcomes.set(rule, { ...found, isUnsure: !worked || (found.isUnsure ?? false) });
      else outcomes.set(rule, found.offences.length > 0 ? UNTESTED : found);
    };

    if (worked || units.length > 0) note('c', isC(copy, compilation, supplied, command[0]));
    const bySyntax = wanted.filter((rule): rule is keyof typeof BY_SYNTAX => rule in BY_SYNTAX);
    if (units.length > 0 && bySyntax.length > 0) {
      await withSyntax(copy, compilation, supplied, (files) => {
        for (const rule of bySyntax) note(rule, BY_SYNTAX[rule](files));
        doubts.push(
          ...unparsed(files).map(
            (place) => `${place} cannot be parsed as C. Check the source rules by hand.`,
          ),
        );
      });
    }
    if (units.length > 0 && wanted.includes('no-warnings')) {
      note('no-warnings', await noWarnings(compilation, supplied));
    }
    if (wanted.includes('make-clean')) note('make-clean', await makeClean(copy, compilation));
    return { outcomes, doubts };
  });
}
