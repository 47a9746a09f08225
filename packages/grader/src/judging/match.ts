/** From the strictest to the loosest. */
export const MATCHES = ['exact', 'trim', 'words'] as const;
export type Spacing = (typeof MATCHES)[number];

/** What a comparison overlooks. */
export interface Match {
  readonly spacing: Spacing;
}

export function matchOf({ match }: { readonly match: Spacing }): Match {
  return { spacing: match };
}

const NORMAL_FORMS: Readonly<Record<Spacing, (text: string) => string>> = {
  exact: (text) => text,
  trim: (text) =>
    text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd())
      .join('\n'),
  words: (text) => text.trim().replace(/\s+/g, ' '),
};

/** What is left of a text once all that `match` ignores is gone. */
export function normalise(text: string, match: Match): string {
  return NORMAL_FORMS[match.spacing](text);
}

export function matches(expected: string, actual: string, match: Match): boolean {
  return expected === actual || normalise(expected, match) === normalise(actual, match);
}
