import { html, nothing, render } from 'lit';
import icon from '../icon.svg';
import { keepOffline } from './offline.ts';

const PAGES = { index: 'Play', daily: 'Daily', learn: 'Learn', analyse: 'Analyse', embed: 'Embed' };

/** Shows what every page has: the links to the others and, when there is one, the offer of a new release. */
export function showHeader(current: keyof typeof PAGES): void {
  const links = Object.entries(PAGES).map(
    ([page, title]) =>
      html`<a href="./${page}.html" aria-current=${page === current ? 'page' : nothing}
        >${title}</a
      >`,
  );
  const show = (isOutdated: boolean): void => {
    render(
      html`<span class="brand"
          ><img src=${icon} alt="" width="28" height="28" /><b>tile<i>games</i></b></span
        >
        <nav aria-label="Pages">${links}</nav>
        ${isOutdated ? html`<button class="primary update" @click=${() => location.reload()}>Load the new version</button>` : nothing}`,
      document.querySelector('header')!,
    );
  };
  show(false);
  void keepOffline(() => show(true));
}
