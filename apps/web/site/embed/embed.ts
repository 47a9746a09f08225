import { html, render, type TemplateResult } from 'lit';
import { renderGallery } from '../gallery.ts';
import { gamePicker, GAMES, type Options } from '../games.ts';
import { copy, field, menu, toggle } from '../page/controls.ts';
import { showHeader } from '../page/header.ts';
import {
  loadChosen,
  NO_OPTIONS,
  saveChosen,
  withValue,
  type Chosen,
  type Values,
} from './options.ts';
import { canShowPicture, colourOf, previewOf } from './preview.ts';
import { snippetOf, type Embed } from './snippet.ts';

const STYLES: Options = {
  'color-scheme': ['light dark', 'light', 'dark'],
  '--tile-size': ['default', '24px', '40px', '56px'],
  '--tile-radius': ['default', '0', '50%'],
  '--tile-background': 'color',
  '--game-background': 'color',
};

function embedOf({ game, attributes, styles, isGerman, hasOwnCopy }: Chosen): Embed {
  const { tag, german } = GAMES[game];
  return {
    tag,
    script: hasOwnCopy ? 'tilegames.js' : new URL('tilegames.js', location.href).href,
    attributes: Object.entries({ ...attributes[game], ...(isGerman && { lang: 'de' }) }),
    styles: Object.entries(styles).map(([property, value]) => [property, String(value)]),
    german: isGerman ? german : undefined,
  };
}

/** The page for embedding: options, the live element that they configure, its snippet, and a gallery. */
class EmbedPage {
  readonly #main = document.querySelector('main')!;
  #chosen = loadChosen();
  #copyNotice = '';
  #pictureNotice = '';

  async choose(change: Partial<Chosen>): Promise<void> {
    const chosen = (this.#chosen = { ...this.#chosen, ...change });
    saveChosen(chosen);
    this.#copyNotice = this.#pictureNotice = '';
    this.#update();
    // The colour fields show what the element has drawn.
    await previewOf(embedOf(chosen)).updateComplete;
    this.#update();

    const image = chosen.attributes[chosen.game]?.image;
    if (!image || (await canShowPicture(String(image))) || chosen !== this.#chosen) return;
    this.#pictureNotice = `No picture could be loaded from ${image}.`;
    this.#update();
  }

  #update(): void {
    render(this.#render(), this.#main);
  }

  #renderOptions(
    options: Options,
    values: Values | undefined,
    choose: (values: Values) => Partial<Chosen>,
  ): TemplateResult[] {
    return Object.entries(options).map(([name, type]) => {
      const set = (value: string | boolean): void =>
        void this.choose(choose(withValue(values, name, value)));
      const value = String(values?.[name] ?? '');
      const withButton = (input: TemplateResult, label: string, to: string): TemplateResult =>
        html`<div class="with-button">
          ${input}
          <button aria-label="${label} ${name}" ?hidden=${value === to} @click=${() => set(to)}>
            ${label}
          </button>
        </div>`;

      if (type === 'checkbox') return toggle(name, !!value, set);
      if (type === 'color') {
        const shown = value || colourOf(previewOf(embedOf(this.#chosen)), name);
        // A colour field cannot be emptied, so it needs a button for that.
        return withButton(field(name, type, shown, set), 'Clear', '');
      }
      if (typeof type === 'string') return field(name, type, value, set);
      if ('example' in type)
        return withButton(field(name, 'text', value, set, type), 'Example', type.example);
      const choices = type.map((choice) => [choice, choice] as const);
      return menu(name, choices, value || type[0]!, (choice) => set(choice !== type[0] && choice));
    });
  }

  #render(): TemplateResult {
    const { game, attributes, styles, isGerman, hasOwnCopy } = this.#chosen;
    const embed = embedOf(this.#chosen);
    const snippet = snippetOf(embed);
    const onCopy = async (): Promise<void> => {
      this.#copyNotice = (await copy(snippet)) ? 'Copied.' : 'Select the text to copy it.';
      this.#update();
    };
    return html`
      <h1>Put a game on your page</h1>
      <p class="lead">
        One script and one element. Change the options, try the result, and copy the HTML. Or start
        from <a href="#gallery">a whole project</a>.
      </p>
      <div class="workbench">
        <section>
          ${gamePicker(game, (game) => void this.choose({ game }))}
          <h2>Attributes</h2>
          <div class="options">
            ${this.#renderOptions(GAMES[game].attributes, attributes[game], (values) => ({
              attributes: { ...attributes, [game]: values },
            }))}
          </div>
          <h2>Look</h2>
          <div class="options">
            ${this.#renderOptions(STYLES, styles, (styles) => ({ styles }))}
            ${toggle('In German', isGerman, (isGerman) => void this.choose({ isGerman }))}
          </div>
          <div class="share">
            <button @click=${() => void this.choose(NO_OPTIONS)}>Clear all options</button>
          </div>
        </section>
        <div>
          <div class="preview">
            ${previewOf(embed)}
            <div role="status">${this.#pictureNotice}</div>
          </div>
          <section>
            <h2>Snippet</h2>
            <pre><code>${snippet}</code></pre>
            <div class="share">
              <button @click=${() => void onCopy()}>Copy the snippet</button>
              <a href="tilegames.js" download>Download tilegames.js</a>
              <span role="status">${this.#copyNotice}</span>
            </div>
            <p>
              The snippet works as it stands, saved alone in a file. Before you publish it, download
              the script, so that your page does not depend on this site.
            </p>
            ${toggle('I keep tilegames.js beside my page', hasOwnCopy, (hasOwnCopy) => void this.choose({ hasOwnCopy }))}
          </section>
        </div>
      </div>
      ${renderGallery()}
    `;
  }
}

showHeader('embed');
void new EmbedPage().choose({});
