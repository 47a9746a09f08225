// The page of patterns: one lesson at a time, with a board to try it on.
import { html, render, type TemplateResult } from 'lit';
import { GAMES } from '../games.ts';
import { showHeader } from '../page/header.ts';
import { renderHelp } from '../page/help.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { createBoard, focusBoard, type Board } from '../board/stage.ts';

const main = document.querySelector('main')!;
const solved = new Set<Lesson>();

/** The class of each sign of a pattern, and what it shows. A digit shows itself. */
const SIGNS: Readonly<Record<string, readonly [name: string, text: string]>> = {
  '*': ['mined', '✱'],
  s: ['safe', '✓'],
  F: ['flag', '⚑'],
  '#': ['unknown', ''],
  '.': ['', ''],
  '|': ['edge', ''],
};

/** The lesson's words say the same, so a screen reader skips the picture. */
function renderPattern({ pattern }: Lesson): TemplateResult {
  const tile = (sign: string): TemplateResult => {
    const [name, text] = SIGNS[sign] ?? [`count-${sign}`, sign];
    return html`<i class=${name} data-sign=${text}></i>`;
  };
  return html`<div class="pattern" aria-hidden="true">
    ${pattern.split('/').map((row) => html`<div>${Array.from(row, tile)}</div>`)}
  </div>`;
}

function renderLink(lesson: Lesson, current: Lesson): TemplateResult {
  return html`<li>
    <a href="#${lesson.id}" aria-current=${lesson === current ? 'step' : 'false'}>
      ${lesson.title} ${solved.has(lesson) ? html`<b role="img" aria-label="solved">✓</b>` : ''}
    </a>
  </li>`;
}

function renderNext(lesson: Lesson): TemplateResult {
  if (!solved.has(lesson)) return html`<b>Find it below, and clear the board.</b>`;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return next
    ? html`<a class="primary" href="#${next.id}">Next: ${next.title}</a>`
    : html`<a class="primary" href="./daily.html">Now try the daily board</a>`;
}

function update(lesson: Lesson, board: Board): void {
  const onEnd = ({ detail }: GlobalEventHandlersEventMap['game-end']): void => {
    if (detail.won) solved.add(lesson);
    update(lesson, board);
  };
  render(
    html`<div class="stage teaching" @game-end=${onEnd}>
        <div class="lesson">
          ${renderPattern(lesson)}
          <h1>${lesson.title}</h1>
          <p>${lesson.reason}</p>
          <div class="next" aria-live="polite">${renderNext(lesson)}</div>
        </div>
        ${board}
      </div>
      <div class="panel">
        <section>
          <h2>Patterns</h2>
          <ol class="lessons">
            ${LESSONS.map((each) => renderLink(each, lesson))}
          </ol>
          <p>Each one also works mirrored, or turned on its side.</p>
        </section>
        <div class="actions">${renderHelp(GAMES.mines.help, board)}</div>
      </div>`,
    main,
  );
}

function openLesson(): void {
  const lesson = LESSONS.find(({ id }) => `#${id}` === location.hash) ?? LESSONS[0]!;
  const controls = 'flag-mode hint undo restart';
  // `fit` would turn the board on a phone, and it would no longer look like the picture.
  const board = createBoard(
    'mines',
    { board: lesson.board, controls, fit: false },
    { result: 'Solved!', unranked: '', whySeed: '', whyRestart: '', whyUndo: '', whyHint: '' },
  );
  update(lesson, board);
  void focusBoard(board);
}

showHeader('learn');
openLesson();
addEventListener('hashchange', openLesson);
