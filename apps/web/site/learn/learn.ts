// The page of patterns: one lesson at a time, with a board to try it on.
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderSettings } from '../board/settings-dialog.ts';
import type { Board } from '../board/board.ts';
import { createBoard, focusBoard } from '../board/stage.ts';
import { GAMES } from '../games.ts';
import { showHeader } from '../page/header.ts';
import { renderHelp } from '../board/help.ts';
import { StoredValues } from '../page/stored.ts';
import { answerTo, taskOf, type Answer } from './answers.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const main = document.querySelector('main')!;

/** `solved` has the ids of lessons. */
const PROGRESS = new StoredValues('tilegames-lessons', { version: 1, solved: [] as unknown });

function solvedIds(): unknown[] {
  const { solved } = PROGRESS.load();
  return Array.isArray(solved) ? solved : [];
}

/** What goes over a sign of a pattern: a class and a text. A number that plays no part is covered. */
const OVERLAYS: Readonly<Partial<Record<string, readonly [name: string, text: string]>>> = {
  '*': ['mined', '✱'],
  s: ['safe', '✓'],
  '.': ['covered', ''],
};

/** The lesson's words say the same, so it is `inert`, and a screen reader skips it. */
function renderPattern({ pattern }: Lesson): TemplateResult {
  const tiles = pattern.replaceAll('|', '');
  const overlays = tiles.split('/').flatMap((signs, row) =>
    Array.from(signs, (sign, col) => {
      const [name, text] = OVERLAYS[sign] ?? [];
      return name && html`<b slot="r${row}-c${col}" class=${name}>${text}</b>`;
    }),
  );
  // Two unknown tiles hold one mine between them.
  const board = tiles.replace(/[.\d]/g, 'o').replace('##', '*.').replaceAll('s', '.');
  return html`<mine-sweeper
    class="pattern ${pattern.includes('|') ? 'at-edge' : ''}"
    board=${board}
    controls="none"
    inert
    >${overlays}</mine-sweeper
  >`;
}

function renderLink(lesson: Lesson, current: Lesson): TemplateResult {
  const isSolved = solvedIds().includes(lesson.id);
  return html`<li>
    <a href="#${lesson.id}" aria-current=${lesson === current ? 'step' : 'false'}>
      ${lesson.title} ${isSolved ? html`<b role="img" aria-label="solved">✓</b>` : ''}
    </a>
  </li>`;
}

function renderNext(lesson: Lesson): TemplateResult {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return next
    ? html`<a class="primary" href="#${next.id}">Next: ${next.title}</a>`
    : html`<a class="primary" href="./daily.html">Now try the daily board</a>`;
}

function show(lesson: Lesson, board: Board, { tone, text, isSolved }: Answer): void {
  render(
    html`<div class="stage teaching">
        <div class="lesson">
          ${keyed(lesson, renderPattern(lesson))}
          <h1>${lesson.title}</h1>
          <p>${lesson.reason}</p>
          <div class="answer ${tone}" aria-live="polite">
            <b>${text}</b> ${isSolved ? renderNext(lesson) : ''}
          </div>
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
        <div class="actions">${renderHelp(GAMES.mines.help, board)} ${renderSettings(board)}</div>
      </div>`,
    main,
  );
}

/** The lesson in the address, or else the first that is not solved. */
function openLesson(): void {
  const lesson =
    LESSONS.find(({ id }) => `#${id}` === location.hash) ??
    LESSONS.find(({ id }) => !solvedIds().includes(id)) ??
    LESSONS[0]!;
  history.replaceState(null, '', `#${lesson.id}`);
  // `fit` would turn the board on a phone, and it would no longer look like the picture.
  const attributes = {
    board: lesson.board,
    controls: 'flag-mode hint undo restart',
    fit: false,
  } as const;
  const board = createBoard('mines', attributes);
  let before = board.state!;
  board.addEventListener('game-move', ({ detail }) => {
    const answer = answerTo(lesson, detail, before, board.state!);
    before = board.state!;
    if (answer.isSolved) PROGRESS.save({ solved: [...new Set([...solvedIds(), lesson.id])] });
    show(lesson, board, answer);
  });
  board.addEventListener('game-reset', () => {
    before = board.state!;
    show(lesson, board, taskOf(lesson));
  });
  show(lesson, board, taskOf(lesson));
  void focusBoard(board);
}

showHeader('learn');
openLesson();
addEventListener('hashchange', openLesson);
