import { stripVTControlCharacters } from 'node:util';
import { wantsColour } from '@tilegames/console/display';

/** Colours are from xterm's 256, which look the same under a light theme and a dark one. */
export interface Style {
  readonly fore?: number;
  readonly back?: number;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
}

/** Without colour, bold, dim and inverse still show. */
export function styled(text: string, { fore, back, bold, dim, inverse }: Style): string {
  const colour = wantsColour();
  const codes = [
    bold && '1',
    dim && '2',
    inverse && '7',
    colour && fore !== undefined && `38;5;${fore}`,
    colour && back !== undefined && `48;5;${back}`,
  ].filter(Boolean);
  return codes.length > 0 ? `\x1b[${codes.join(';')}m${text}\x1b[m` : text;
}

/** Fills lines of at most `width` with whole pieces, which may be styled. */
export function flow(pieces: readonly string[], separator: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${separator}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

export function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}

export function centred(text: string, width: number): string {
  return ' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text;
}

/** The key legend, in as many lines as it needs. */
export function legendLines(
  legend: readonly (readonly [keys: string, action: string])[],
  width: number,
): string[] {
  const pieces = legend.map(
    ([keys, action]) => `${styled(keys, { bold: true })} ${styled(action, { dim: true })}`,
  );
  return flow(pieces, '  ', width).map((line) => centred(line, width));
}
