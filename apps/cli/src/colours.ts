import pc from 'picocolors';

export type Colours = ReturnType<typeof pc.createColors>;

/** Whether to colour what goes to a stream. picocolors itself would colour any pipe under CI. */
export function wantsColour(stream: { readonly isTTY?: boolean } = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
}

export function coloursFor(stream?: { readonly isTTY?: boolean }): Colours {
  return pc.createColors(wantsColour(stream));
}
