// Sorts and filters the table of a class's page, and opens its dialogs.
// It is JavaScript because it goes into the page just as it is written.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}

const form = find('.filters', HTMLFormElement);
const search = find('[name=find]', HTMLInputElement);
const show = find('[name=show]', HTMLSelectElement);
const count = find('[name=count]', HTMLOutputElement);
const body = find('tbody', HTMLTableSectionElement);
const headings = [...find('thead tr', HTMLTableRowElement).cells];
/** In the order of their names. */
const rows = [...body.rows];

const FIRST_RULE_COLUMN = headings.findIndex((heading) => heading.className === 'rule');
const WORST_FIRST = ['broken', 'untested', 'kept'];

/** @type {(text: string) => string} */
const withoutAccents = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function filter() {
  const words = withoutAccents(search.value).split(/\s+/);
  const wanted = show.value;
  for (const row of rows) {
    const own = withoutAccents(row.dataset.words ?? '');
    const isWanted = /\d/.test(wanted)
      ? row.cells[FIRST_RULE_COLUMN + Number(wanted)]?.className === 'broken'
      : row.dataset.is?.includes(wanted);
    row.hidden = !isWanted || !words.every((word) => own.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  count.value = shown < rows.length ? `${shown} of ${rows.length}` : '';
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const column = heading.cellIndex;
  /** @type {(row: HTMLTableRowElement) => number} */
  const rank = ({ cells }) =>
    Number(cells[column]?.dataset.rank ?? WORST_FIRST.indexOf(cells[column]?.className ?? ''));
  const descends = heading.getAttribute('aria-sort') === 'ascending';
  const sorted = rows.toSorted((a, b) => rank(a) - rank(b));
  body.replaceChildren(...(descends ? sorted.reverse() : sorted));
  for (const each of headings) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', descends ? 'descending' : 'ascending');
}

/**
 * A dialog is only text until it is first wanted, so that a large class's page opens quickly.
 * @param {string} id
 */
function load(id) {
  const holder = document.querySelector(`noscript[data-dialog="${id}"]`);
  holder?.insertAdjacentHTML('afterend', holder.textContent);
  holder?.remove();
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  if (link.dataset.show !== undefined) {
    [search.value, show.value] = ['', link.dataset.show];
    filter();
  }
  const id = link.hash.slice(1);
  load(id.replace(/-.*/, ''));
  const target = document.getElementById(id);
  const dialog = target?.closest('dialog');
  if (!target || !dialog) return;
  event.preventDefault();
  link.closest('dialog')?.close();
  dialog.showModal();
  if (target === dialog) dialog.scrollTo(0, 0);
  else target.scrollIntoView();
}

// Only some downloads say who was late, and an empty list would claim that no one was.
for (const word of ['late', 'unmarked']) {
  if (!body.querySelector(`[data-is~=${word}]`))
    find(`[value=${word}]`, HTMLOptionElement).remove();
}

form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
for (const heading of headings) heading.addEventListener('click', () => sortBy(heading));
document.addEventListener('click', follow);
