import leven from 'leven';

/** The choice that a mistyped word was most likely meant to be, if any is close. */
export function suggest<Choice extends string>(
  word: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = word.toLowerCase().slice(0, 40);
  const distance = (choice: string): number =>
    typed && choice.startsWith(typed) ? 0 : leven(typed, choice);
  return choices
    .filter((choice) => distance(choice) <= Math.max(1, Math.floor(choice.length / 2)))
    .sort((a, b) => distance(a) - distance(b))[0];
}
