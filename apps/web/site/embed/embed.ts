import { GAME_NAMES, type GameName } from '@tilegames/engine';
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import * as german from '../../src/texts/de.ts';
import { copy, field, toggle } from '../page/controls.ts';
import { renderGallery } from '../gallery.ts';
import { gamePicker, GAMES, type Options } from '../games.ts';
import { showHeader } from '../page/header.ts';
import { snippetOf, type Embed } from './snippet.ts';

const STYLES: Options = {
  'color-scheme': ['light dark', 'light', 'dark'],
  '--tile-size': ['default', '24px', '40px', '56px'],
  '--tile-radius': ['default', '0', '50%'],
  '--tile-background': 'color',
  '--game-background': 'color',
};

/** The page for embedding: options, the live element that they configure, its snippet, and a gallery. */
class EmbedPage {
  readonly #main = document.querySelector('main')!;
  /** The options that differ from their defaults. */
  readonly #values = new Map<string, string | true>();
  /** An element for each game, so that a game goes on when the visitor comes back to it. */
  readonly #elements = new Map(
    GAME_NAMES.map((game) => [game, document.createElement(GAMES[game].tag)]),
  );
  #game: GameName = GAME_NAMES[0];
  #german = false;
  #hasOwnCopy = false;
  /** Counts the times that the options were cleared, each of which makes their fields anew. */
  #clearings = 0;
  #notice = '';

  update(notice = ''): void {
    this.#notice = notice;
    const embed = this.#embed;
    const element = this.#elements.get(this.#game)!;
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, value] of embed.attributes)
      element.setAttribute(name, value === true ? '' : value);
    for (const [property, value] of embed.styles) element.style.setProperty(property, value);
    Object.assign(element, { texts: embed.german && german[embed.german] });
    render(this.#render(element, snippetOf(embed)), this.#main);
  }

  get #embed(): Embed {
    const among = (options: Options): [string, string | true][] =>
      [...this.#values].filter(([name]) => name in options);
    const game = GAMES[this.#game];
    return {
      tag: game.tag,
      script: this.#hasOwnCopy ? 'tilegames.js' : new URL('tilegames.js', location.href).href,
      attributes: [...among(game.attributes), ...(this.#german ? [['lang', 'de'] as const] : [])],
      styles: among(STYLES).map(([property, value]) => [property, String(value)]),
      german: this.#german ? game.german : undefined,
    };
  }

  #set(name: string, value: string | boolean): void {
    if (value) this.#values.set(name, value);
    else this.#values.delete(name);
    this.update();
  }

  #clear(): void {
    this.#values.clear();
    this.#german = false;
    this.#clearings++;
    this.update();
  }

  #renderOptions(options: Options): TemplateResult[] {
    return Object.entries(options).map(([name, type]) => {
      const value = this.#values.get(name);
      if (type === 'checkbox')
        return toggle(name, value === true, (checked) => this.#set(name, checked));
      if (type === 'color') {
        // A colour field cannot be emptied, so it needs a button for that.
        const clear = html`<button
          aria-label="Clear ${name}"
          @click=${() => this.#set(name, false)}
        >
          Clear
        </button>`;
        return html`<div class="colour">
          ${field(name, type, String(value ?? '#b4c3df'), (text) => this.#set(name, text))}
          ${value && clear}
        </div>`;
      }
      if (typeof type === 'string')
        return field(name, type, String(value ?? ''), (text) => this.#set(name, text));
      const onChange = (event: Event): void => {
        const select = event.target as HTMLSelectElement;
        this.#set(name, select.selectedIndex > 0 && select.value);
      };
      return html`<label class="field"
        >${name}<select @change=${onChange}>
          ${type.map((choice) => html`<option ?selected=${choice === value}>${choice}</option>`)}
        </select></label
      >`;
    });
  }

  #render(element: Element, snippet: string): TemplateResult {
    const onCopy = async (): Promise<void> =>
      this.update((await copy(snippet)) ? 'Copied.' : 'Select the text to copy it.');
    const chooseGame = (game: GameName): void => {
      this.#game = game;
      this.update();
    };
    const chooseGerman = (checked: boolean): void => {
      this.#german = checked;
      this.update();
    };
    const chooseOwnCopy = (checked: boolean): void => {
      this.#hasOwnCopy = checked;
      this.update();
    };
    return html`
      <h1>Put a game on your page</h1>
      <p class="lead">
        One script and one element. Change the options, try the result, and copy the HTML. Or start
        from <a href="#gallery">a whole project</a>.
      </p>
      <div class="workbench">
        <section>
          ${gamePicker(this.#game, chooseGame)}
          <h2>Attributes</h2>
          <div class="options">
            ${keyed(`${this.#game} ${this.#clearings}`, this.#renderOptions(GAMES[this.#game].attributes))}
          </div>
          <h2>Look</h2>
          <div class="options">
            ${keyed(this.#clearings, this.#renderOptions(STYLES))}
            ${toggle('In German', this.#german, chooseGerman)}
          </div>
          <div class="share"><button @click=${() => this.#clear()}>Clear all options</button></div>
        </section>
        <div>
          <div class="preview">${element}</div>
          <section>
            <h2>Snippet</h2>
            <pre><code>${snippet}</code></pre>
            <div class="share">
              <button @click=${() => void onCopy()}>Copy the snippet</button>
              <a href="tilegames.js" download>Download tilegames.js</a>
              <span role="status">${this.#notice}</span>
            </div>
            <p>
              The snippet works as it stands, saved alone in a file. Before you publish it, download
              the script, so that your page does not depend on this site.
            </p>
            ${toggle('I keep tilegames.js beside my page', this.#hasOwnCopy, chooseOwnCopy)}
          </section>
        </div>
      </div>
      ${renderGallery()}
    `;
  }
}

showHeader('embed');
new EmbedPage().update();
