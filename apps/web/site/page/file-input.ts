// The two ways in which a visitor hands a page a file.
import { html, type TemplateResult } from 'lit';

export function renderFileInput(open: (file: File) => void): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // Otherwise the same file could not be chosen twice in a row.
    input.value = '';
  };
  return html`<label class="file">Open a file<input type="file" @change=${onChange} /></label>`;
}

/** Hears of a file that is dropped anywhere on the page. */
export function onFileDrop(open: (file: File) => void): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
