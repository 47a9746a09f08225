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

const [SCORE_COLUMN, FIRST_RULE_COLUMN] = [1, 2];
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
  const rank = (row) =>
    column === SCORE_COLUMN
      ? Number(row.dataset.score)
      : WORST_FIRST.indexOf(row.cells[column]?.className ?? '');
  const descends = heading.getAttribute('aria-sort') === 'ascending';
  const sorted = rows.toSorted((a, b) => rank(a) - rank(b));
  body.replaceChildren(...(descends ? sorted.reverse() : sorted));
  for (const each of headings) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', descends ? 'descending' : 'ascending');
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link) return;
  if (link.dataset.show !== undefined) {
    [search.value, show.value] = ['', link.dataset.show];
    filter();
  }
  const target = document.getElementById(link.hash.slice(1));
  const dialog = target?.closest('dialog');
  if (!target || !dialog) return;
  event.preventDefault();
  dialog.showModal();
  if (target === dialog) dialog.scrollTo(0, 0);
  else target.scrollIntoView();
}

// Only some downloads say who was late, and an empty list would claim that no one was.
if (!body.querySelector('.late')) find('[value=late]', HTMLOptionElement).remove();

form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
for (const heading of headings) heading.addEventListener('click', () => sortBy(heading));
document.addEventListener('click', follow);
