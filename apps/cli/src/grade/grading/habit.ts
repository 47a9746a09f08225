// A program that draws its mines in another way fails every game at once. If the way is one
// that we know, it is named, and the other rules are tried on seeds that suit it.
import { ASSIGNED, type Habit } from '../assignments/mines/placement.ts';
import { reseed } from '../assignments/mines/reseed.ts';
import type { Case } from '../case.ts';
import type { Verdict } from '../judging/verdict.ts';
import { fittingHabit, misplaced } from './seed.ts';

const SYSTEMS = { glibc: 'Linux', macos: 'macOS', windows: 'Windows' } as const;

/** The habit that explains every mine that the program placed, if it is not the one expected. */
export function findHabit(verdicts: readonly Verdict[]): Habit | undefined {
  return fittingHabit(misplaced(verdicts));
}

/** Says what the habit is, in each finding that it explains. */
export function explainHabit(verdict: Verdict, { rand, columnFirst }: Habit): Verdict {
  const notes = [
    ...(columnFirst ? ['The program draws the column before the row. Draw the row first.'] : []),
    ...(rand === (verdict.case.habit ?? ASSIGNED).rand
      ? []
      : [
          `These are the mines that rand gives on ${SYSTEMS[rand]}. To grade against that, add --rand ${rand}.`,
        ]),
  ];
  return explainPlacement(verdict, notes);
}

export function explainPlacement(verdict: Verdict, notes: readonly string[]): Verdict {
  const findings = verdict.findings.map((finding) =>
    finding.cause === 'placement' ? { ...finding, notes } : finding,
  );
  return { ...verdict, findings };
}

/** The cases that failed on their mines, made again so that the habit gives their layouts. */
export function casesForHabit(verdicts: readonly Verdict[], habit: Habit): Case[] {
  return verdicts
    .filter(
      ({ case: { game }, findings }) => !game && findings.at(-1)?.cause.startsWith('placement'),
    )
    .flatMap((verdict) => reseed(verdict.case, habit) ?? []);
}
