import { html, type TemplateResult } from 'lit';

/** Paths on a 24 by 24 grid, drawn with a round pen. */
export const ICONS = {
  time: 'M12 6a7 7 0 1 0 .1 0M12 10v3l2 2M10 3h4',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10H9',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5v14l11-7z',
  restart: 'M6 6v12M19 6v12l-9-6z',
  newGame: 'M12 5v14M5 12h14',
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
