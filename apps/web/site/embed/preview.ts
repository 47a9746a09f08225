// The live element of the embedding page.
import type { ReactiveElement } from 'lit';
import * as german from '../../src/texts/de.ts';
import type { Embed } from './snippet.ts';

/** Where each colour that can be chosen is to be seen. */
const COLOURED: Readonly<Record<string, string>> = {
  '--tile-background': '[part~=concealed], [part~=misplaced] > [part=piece]',
  '--game-background': '[part=frame]',
};

/** An element for each tag, so that a game goes on when the visitor comes back to it, or restyles it. */
const made = new Map<string, { readonly attributes: string; readonly element: ReactiveElement }>();

/** Other attributes get a new element, since one that a page starts with can differ from one set later. */
export function previewOf(embed: Embed): ReactiveElement {
  const attributes = JSON.stringify(embed.attributes);
  if (made.get(embed.tag)?.attributes !== attributes) {
    const element = new (customElements.get(embed.tag) as new () => ReactiveElement)();
    for (const [name, value] of embed.attributes)
      element.setAttribute(name, value === true ? '' : value);
    Object.assign(element, { texts: embed.german && german[embed.german] });
    made.set(embed.tag, { attributes, element });
  }
  const { element } = made.get(embed.tag)!;
  element.style.cssText = '';
  for (const [property, value] of embed.styles) element.style.setProperty(property, value);
  return element;
}

/** The colour that a property has on show, as a colour field takes it. */
export function colourOf(element: ReactiveElement, property: string): string {
  const part = element.shadowRoot?.querySelector(COLOURED[property]!);
  const channels = part && getComputedStyle(part).backgroundColor.match(/\d+/g)?.slice(0, 3);
  return `#${(channels ?? [0, 0, 0]).map((n) => Number(n).toString(16).padStart(2, '0')).join('')}`;
}

export async function canShowPicture(url: string): Promise<boolean> {
  return Object.assign(new Image(), { src: url })
    .decode()
    .then(
      () => true,
      () => false,
    );
}
