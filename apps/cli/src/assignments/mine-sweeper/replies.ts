// Reads the output of any Minesweeper, right or not, as a row of replies. It goes by loose
// signs, so that a typo in one line does not hide whether the rest of the game is right.

export type Kind =
  'placing' | 'left' | 'board' | 'revealed' | 'result' | 'usage' | 'prompt' | 'menu' | 'other';

/** What a program prints between one reading of input and the next. */
export interface Reply {
  readonly text: string;
  /** The text of each kind of thing in it, in order of first appearance. */
  readonly parts: ReadonlyMap<Kind, string>;
  /** What it ends by asking for. The last reply asks for nothing. */
  readonly asks: 'prompt' | 'menu' | undefined;
}

const SIGNS: readonly (readonly [Kind, RegExp])[] = [
  ['usage', /usage|arguments|num_rows/i],
  ['placing', /plac(ing|ed) /i],
  ['left', /mines? (left|remain)|remaining/i],
  ['revealed', /already/i],
  ['result', /\b(won|win|lost|lose)\b|game over/i],
  ['prompt', /\b(enter|between)\b.*\b(row|col)|\brow\b.*\bcol.*[:?>] ?$/i],
  ['menu', /^\s*(enter.*action|action\W*$|\d\W+(un)?\W?(reveal|question|mark|cancel))/i],
  ['board', /^(?!.*[a-z]{2}).*[\d#]/is],
];

/** A prompt has no line end, so a piece also ends at its colon, or where a known text starts. */
const PIECE =
  /[^\n:]{0,100}?(?:col[^\n:]{0,30}|action ?):(?: *\n| ?)|[^\n]{1,200}?(?=Enter |There are|This tile|You [WL])|[^\n]*\n|[^\n]+/giy;

export function readReplies(output: string): Reply[] {
  const pieces: { kind: Kind; text: string }[] = [];
  for (const [text] of output.matchAll(PIECE)) {
    const last = pieces.at(-1);
    if (last && !text.trim()) last.text += text;
    else pieces.push({ kind: kindOf(text), text });
  }

  const replies: Reply[] = [];
  let text = '';
  let parts = new Map<Kind, string>();
  for (const [index, piece] of pieces.entries()) {
    const { kind } = piece;
    text += piece.text;
    parts.set(kind, (parts.get(kind) ?? '') + piece.text);
    const goesOn = pieces[index + 1]?.kind === 'menu' && !/^\s*action/i.test(piece.text);
    if (kind === 'prompt' || (kind === 'menu' && !goesOn)) {
      replies.push({ text, parts, asks: kind });
      [text, parts] = ['', new Map<Kind, string>()];
    }
  }
  return [...replies, { text, parts, asks: undefined }];
}

function kindOf(piece: string): Kind {
  const start = piece.slice(0, 200);
  return SIGNS.find(([, sign]) => sign.test(start))?.[0] ?? 'other';
}
