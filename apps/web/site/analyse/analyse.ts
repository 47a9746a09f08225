// The page that analyses a position, which is pasted, drawn, or comes in the link.
import type { ReadOptions } from '@tilegames/boards/mines';
import type { TileGamesError } from '@tilegames/engine';
import { MAX_PLAY_SIDE } from '@tilegames/engine/mines';
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createBoard } from '../board/stage.ts';
import { renderZoomButtons } from '../board/zoom.ts';
import { askWorker } from '../page/background.ts';
import { countOf } from '../page/controls.ts';
import { onFileDrop, renderFileInput } from '../page/file-input.ts';
import { showHeader } from '../page/header.ts';
import { share, tellOfBadLink } from '../page/toast.ts';
import type { Question, Reading } from './board-reader.ts';
import { rowsOf, withSign, withSize, type Diagram } from './diagram.ts';
import { FIRST_BRUSH, renderBrushes, signAfterTap, signOfKey } from './drawing.ts';
import { fragmentOf, readFragment } from './position-link.ts';

const BLANK: Diagram = { cols: 9, signs: '#'.repeat(81) };
const EXAMPLE: Diagram = { cols: 7, signs: '#'.repeat(21) + '1212221' + '0'.repeat(7), mines: 6 };

class AnalysePage {
  readonly #main = document.querySelector('main')!;
  readonly #board = createBoard(
    'mines',
    {
      position: '#',
      odds: '',
      coordinates: '',
      controls: 'hint',
    },
    { hint: 'Why safe?' },
  );
  #diagram = BLANK;
  #brush = FIRST_BRUSH;
  /** What is in the text box. */
  #text = '';
  /** What was last given to the reader, unless the board has been drawn on since. */
  #question: Question | undefined;
  #reading: Reading | undefined;
  #reader = new AbortController();
  /** A total that the visitor has typed, as opposed to one that came with an earlier board. */
  #typedMines: number | undefined;
  #summary = '';

  constructor() {
    this.#board.addEventListener('game-intent', (event) => {
      event.preventDefault();
      const move = event.detail;
      if ('row' in move && move.action !== 'question')
        this.#tap(
          move.row * this.#diagram.cols + move.col,
          move.action === 'flag' ? 'F' : this.#brush,
        );
    });
    this.#board.addEventListener('keydown', (event) => {
      const sign = signOfKey(event);
      const index = this.#board.gameplay.grid?.indexOf(event) ?? -1;
      if (sign && index >= 0) this.#draw(withSign(this.#diagram, index, sign));
    });
  }

  /** Shows the position in the address. */
  open(): void {
    let diagram: Diagram | undefined;
    try {
      diagram = readFragment(location.hash);
    } catch (error) {
      tellOfBadLink(error);
    }
    if (diagram) this.#draw(diagram);
    else void this.#analyse();
  }

  async read(input: string | File, options: ReadOptions = {}): Promise<void> {
    this.#text = typeof input === 'string' ? input : '';
    this.#forgetReading();
    this.#update();
    if (typeof input === 'string' && !input.trim()) return;
    const { signal } = this.#reader;
    this.#question = { input, options };
    const worker = new Worker(new URL('./board-reader.ts', import.meta.url), { type: 'module' });
    const question: Question = { input, options: { mineCount: this.#typedMines, ...options } };
    const reading = await askWorker<Reading>(worker, question, signal);
    if (signal.aborted) return;
    this.#reading = reading ?? { message: 'The reader of boards could not be loaded.' };
    if (reading?.diagram) this.#show(reading.diagram);
    else this.#update();
  }

  #forgetReading(): void {
    this.#reader.abort();
    this.#reader = new AbortController();
    this.#question = this.#reading = undefined;
  }

  #tap(index: number, brush: string): void {
    this.#draw(withSign(this.#diagram, index, signAfterTap(this.#diagram.signs[index]!, brush)));
  }

  /** Shows a position that has not come from the text box, and writes it there. */
  #draw(diagram: Diagram): void {
    this.#forgetReading();
    this.#text = rowsOf(diagram).join('\n');
    this.#show(diagram);
  }

  #show(diagram: Diagram): void {
    this.#diagram = diagram;
    history.replaceState(null, '', fragmentOf(diagram));
    void this.#analyse();
  }

  async #analyse(): Promise<void> {
    const [board, diagram] = [this.#board, this.#diagram];
    Object.assign(board, { position: rowsOf(diagram).join('/'), mines: diagram.mines });
    this.#summary = '';
    this.#update();
    await board.updateComplete;
    try {
      const analysis = await board.analyze();
      if (!analysis || diagram !== this.#diagram) return;
      const { safe, mined, exact } = analysis;
      this.#summary =
        `Certain: ${countOf(safe.length, 'safe tile')} and ${countOf(mined.length, 'mine')}.` +
        (exact ? '' : ' The position is too hard to work out fully, so there may be more.');
      this.#update();
      await board.advisor?.explainNextStep(false);
    } catch (error) {
      // The element itself points out numbers that no mines fit.
      if ((error as TileGamesError).code !== 'impossible-position') throw error;
    }
  }

  #setMines(mines: number | undefined): void {
    this.#typedMines = mines;
    if (this.#question) void this.read(this.#question.input, this.#question.options);
    else this.#show({ ...this.#diagram, mines });
  }

  #start(diagram: Diagram): void {
    this.#typedMines = undefined;
    this.#draw(diagram);
  }

  #renderText(): TemplateResult {
    const question = this.#question;
    const { message, diagram, choices = [] } = this.#reading ?? {};
    const boxOf = ({ target }: Event): HTMLTextAreaElement => target as HTMLTextAreaElement;
    return html`<label class="field"
        >Paste a board<textarea
          spellcheck="false"
          wrap="off"
          placeholder=${'####\n1121'}
          aria-invalid=${!!message && !diagram}
          .value=${live(this.#text)}
          @focus=${(event: Event) => question ?? boxOf(event).select()}
          @input=${(event: Event) => void this.read(boxOf(event).value)}
        ></textarea>
      </label>
      <div class="reading ${diagram ? '' : 'refused'}" role="status">
        ${message}
        ${choices.map(
          ({ label, options }) =>
            html`<button
              @click=${() => void this.read(question!.input, { ...question!.options, ...options })}
            >
              Read ${label}
            </button>`,
        )}
      </div>`;
  }

  #renderNumbers(): TemplateResult {
    const diagram = this.#diagram;
    const { cols, signs, mines } = diagram;
    const rows = signs.length / cols;
    const side = { min: 1, max: MAX_PLAY_SIDE, isNeeded: true };
    return html`<div class="numbers">
      ${numberField('Rows', rows, side, (rows) => this.#draw(withSize(diagram, rows!, cols)))}
      ${numberField('Columns', cols, side, (cols) => this.#draw(withSize(diagram, rows, cols!)))}
      ${numberField('Mines', this.#typedMines ?? mines, { min: 0, max: MAX_PLAY_SIDE ** 2 }, (mines) => this.#setMines(mines))}
    </div>`;
  }

  #update(): void {
    const chooseBrush = (brush: string): void => {
      this.#brush = brush;
      this.#update();
    };
    const { cols, signs } = this.#diagram;
    const clear = (): void => this.#start({ cols, signs: '#'.repeat(signs.length) });
    const onShare = (): void =>
      void share(
        'The link gives this position.',
        new URL(fragmentOf(this.#diagram), location.href).href,
      );
    render(
      html`<div
          class="stage analysing ${this.#reading && !this.#reading.diagram ? 'is-stale' : ''}"
        >
          <div class="strip">
            ${renderBrushes(this.#brush, chooseBrush)} ${renderZoomButtons(this.#board)}
          </div>
          ${this.#board}
        </div>
        <div class="panel">
          <section>
            <h1>Analyse a position</h1>
            <p>Tap tiles to draw one, or paste it as text. The odds need the number of mines.</p>
            ${this.#renderText()} ${this.#renderNumbers()}
            <p class="summary">${this.#summary}</p>
          </section>
          <div class="actions">
            <button @click=${() => this.#start(EXAMPLE)}>Example</button>
            <button @click=${clear}>Clear</button>
            ${renderFileInput((file) => void this.read(file))}
            <button @click=${onShare}>Share</button>
          </div>
        </div>`,
      this.#main,
    );
  }
}

/** A field for a whole number. The browser says what is wrong with any other value. */
function numberField(
  label: string,
  value: number | undefined,
  { min, max, isNeeded = false }: { min: number; max: number; isNeeded?: boolean },
  set: (value: number | undefined) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) set(input.value ? input.valueAsNumber : undefined);
  };
  // A side that is being typed would cut the board off at its first digit.
  return html`<label class="field"
    >${label}<input
      type="number"
      min=${min}
      max=${max}
      ?required=${isNeeded}
      .value=${`${value ?? ''}`}
      @change=${isNeeded ? onChange : undefined}
      @input=${isNeeded ? undefined : onChange}
  /></label>`;
}

showHeader('analyse');
const page = new AnalysePage();
page.open();
addEventListener('hashchange', () => page.open());
onFileDrop((file) => void page.read(file));
