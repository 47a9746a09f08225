import type * as German from '../../src/texts/de.ts';

/** An element as the embedding page has configured it. */
export interface Embed {
  readonly tag: string;
  /** The address of tilegames.js. */
  readonly script: string;
  /** `true` is an attribute without a value. */
  readonly attributes: readonly (readonly [name: string, value: string | true])[];
  readonly styles: readonly (readonly [property: string, value: string])[];
  /** If it is in German, the name of its texts in `tilegames.de`. */
  readonly german: keyof typeof German | undefined;
}

function escape(text: string): string {
  return text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The HTML that gives the same element on another page. */
export function snippetOf({ tag, script, attributes, styles, german }: Embed): string {
  const written = attributes.map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escape(value)}"`,
  );
  const lines = [
    `<script src="${escape(script)}"></script>`,
    `<${tag}${written.join('')}></${tag}>`,
  ];
  if (styles.length > 0) {
    lines.push(
      '<style>',
      `  ${tag} {`,
      ...styles.map(([property, value]) => `    ${property}: ${value};`),
      '  }',
      '</style>',
    );
  }
  if (german) {
    lines.push(
      '<script>',
      `  document.querySelector('${tag}').texts = tilegames.de.${german};`,
      '</script>',
    );
  }
  return lines.join('\n');
}
