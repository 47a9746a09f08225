// HTML and XML in which every value is text unless it is markup of our own making.

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Value = Markup | string | number | false | undefined | readonly Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === 'object') return value.map(render).join('');
  if (value === false || value === undefined) return '';
  return String(value)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** A template whose values are escaped. What XML cannot hold at all is replaced. */
export function markup(strings: TemplateStringsArray, ...values: readonly Value[]): Markup {
  return new Markup(strings.map((text, index) => text + render(values[index])).join(''));
}
