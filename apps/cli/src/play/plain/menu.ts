import type { Io } from '../../io.ts';
import { MENU_FOOTER, menuEntries } from '../menu.ts';
import type { Opener } from '../open.ts';
import type { Lines } from './lines.ts';

/** Asks which game to play, by its number or its name. Gives nothing if the player leaves. */
export function choosePlain(io: Io, lines: Lines): Opener | undefined {
  const entries = menuEntries((message) => io.warn(message));
  const list = entries.map(
    ({ group, label, detail }, n) => `${n + 1}. ${group} ${label}: ${detail}\n`,
  );
  const ask = `Type a number from 1 to ${entries.length}, or quit.\n`;
  io.write(`tilegames\n${list.join('')}${MENU_FOOTER}\n${ask}`);

  for (let words; (words = lines.ask());) {
    const answer = words.join(' ');
    if (['quit', 'q', 'exit'].includes(answer)) break;
    const chosen = entries.find(({ label }, n) => answer === label || answer === String(n + 1));
    if (chosen) return chosen.open;
    if (answer) io.write(ask);
  }
  return undefined;
}
