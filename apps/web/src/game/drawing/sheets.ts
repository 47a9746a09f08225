import type { ReactiveController, ReactiveElement } from 'lit';

/** A constructed style sheet serves only the document that made it, so each has its own. */
const made = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetFor(view: typeof window, css: string): CSSStyleSheet {
  const sheets = made.get(view.document) ?? new Map<string, CSSStyleSheet>();
  made.set(view.document, sheets);
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** An element's styles. Unlike Lit's own, they follow it into another document, such as an iframe's. */
export class Sheets implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #texts: string[];

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#texts = (host.constructor as typeof ReactiveElement).elementStyles.map((style) =>
      'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join(''),
    );
    host.addController(this);
  }

  add(css: string): void {
    this.#texts.push(css);
    this.hostConnected();
  }

  hostConnected(): void {
    const { shadowRoot, ownerDocument } = this.#host;
    const view = ownerDocument.defaultView;
    if (!shadowRoot || !view) return;
    for (const css of this.#texts) {
      const sheet = sheetFor(view, css);
      if (!shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
    }
  }
}
