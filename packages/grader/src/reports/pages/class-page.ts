// The page on a class: an overview, a table of submissions by rules, and a dialog for each of them.
import { printable } from '@tilegames/console/text';
import SCRIPT from '../../../browser/class-page.js?raw';
import { hasMarks, markOf, tally, type Report, type Submission } from '../../model/results.ts';
import { failureGroups, identicalFiles, type FileGroup, type Member } from '../alike.ts';
import { markup, type Markup } from '../markup.ts';
import STYLE from './class-page.css?raw';
import { columnsOf, isBrokenIn, lostIn, type Column } from './columns.ts';
import { filesCard } from './files.ts';
import { inCommon } from './in-common.ts';
import { concernOf, overview } from './overview.ts';
import { bar, formatPage, SIGNS, STATUS_WORDS } from './page.ts';
import { byline, cards, markCard } from './submission.ts';

interface Table {
  readonly columns: readonly Column[];
  readonly withMarks: boolean;
}

export function formatClassPage(report: Report): Iterable<string> {
  return formatPage(`${report.title}: the class`, body(report), { style: STYLE, script: SCRIPT });
}

function* body(report: Report): Iterable<Markup> {
  const columns = columnsOf(report);
  const withMarks = hasMarks(report);
  const identical = identicalFiles(report.submissions);
  yield markup`<main>\n${overview(report, columns)}${inCommon(failureGroups(report.submissions), identical)}<section class="card" id="everyone">
${filters(columns)}
<div class="scroll"><table>
<thead><tr><th scope="col" aria-sort="ascending"><button>Name</button></th><th scope="col" class="score"><button>Score</button></th>${withMarks && markup`<th scope="col" class="mark"><button>Mark</button></th>`}${columns.map(
    ({ name, text }) =>
      markup`<th scope="col" class="rule" title="${printable(text || name)}"><button>${printable(name)}</button></th>`,
  )}</tr></thead>
<tbody>\n`;
  let place = 0;
  for (const submission of report.submissions)
    yield row(submission, `s${place++}`, { columns, withMarks });
  yield markup`</tbody></table></div>
<p class="legend soft small">${(['kept', 'broken', 'untested'] as const).map(
    (status) =>
      markup`<span class="${status}"><span class="sign">${SIGNS[status]}</span> ${STATUS_WORDS[status]}</span>`,
  )}<span>Choose a name or a cell to see what went wrong, and a heading to sort.</span></p>
</section>
<noscript><style>dialog { display: block; position: static; max-height: none; margin-top: 1rem } form { display: none !important }</style></noscript>\n`;
  const holders = holdersByDigest(identical);
  place = 0;
  for (const submission of report.submissions) yield dialog(submission, report, place++, holders);
  yield markup`</main>\n`;
}

function holdersByDigest(groups: readonly FileGroup[]): Map<string, readonly Member[]> {
  return new Map(
    groups.flatMap(({ digests, members }) => digests.map((each) => [each, members] as const)),
  );
}

/** The value of an option is a word of a row's `data-is`, or the number of a column that it breaks. */
function filters(columns: readonly Column[]): Markup {
  return markup`<form class="filters" autocomplete="off">
<input type="search" name="find" placeholder="Find a name or an ID" aria-label="Find a name or an ID">
<select name="show" aria-label="Show"><option value="">Everyone</option><option value="concern">Need a look</option><option value="unmarked">No final mark yet</option><option value="late">Late</option><option value="full">Full marks</option><optgroup label="Broke the rule">${columns.map(
    ({ name }, number) => markup`<option value="${number}">Broke ${printable(name)}</option>`,
  )}</optgroup></select>
<output name="count" class="soft"></output>
</form>`;
}

function row(submission: Submission, id: string, { columns, withMarks }: Table): Markup {
  const { name, students = [], late, failures } = submission;
  const { score, maxScore } = tally(submission);
  const [concern, mark] = [concernOf(submission), markOf(submission)];
  const is = [
    concern && 'concern',
    mark === undefined && 'unmarked',
    late && 'late',
    score === maxScore && 'full',
  ];
  const cell = (column: Column): Markup => {
    const lost = lostIn(submission, column);
    if (lost.length === 0) return markup`<td class="kept">${SIGNS.kept}</td>`;
    const {
      status,
      failures: [first],
    } = lost[0]!;
    const target = first ? `${id}-${failures.indexOf(first)}` : id;
    const isShared = column.rules.length > 1;
    const label = `${printable(column.name)}: ${isShared ? `${lost.length} of ${column.text} lost` : STATUS_WORDS[status]}`;
    return markup`<td class="${status}"><a class="sign" href="#${target}" title="${label}" aria-label="${label}">${isShared ? lost.length : SIGNS[status]}</a></td>`;
  };
  const words = printable([name, ...students.flatMap((each) => [each.name, each.id])].join(' '));
  const broken = columns
    .filter((column) => isBrokenIn(submission, column))
    .map((each) => each.name);
  return markup`<tr data-is="${is.filter(Boolean).join(' ')}" data-words="${words}"><th scope="row"><a href="#${id}">${printable(name)}</a>${late && markup` <span class="tag late">late</span>`}${concern && markup` <span class="tag">${concern}</span>`}<small>${printable(broken.join(', '))}</small></th><td class="score" data-rank="${score}">${bar(score / maxScore)}${score}</td>${withMarks && markup`<td class="mark" data-rank="${mark ?? -Infinity}">${mark ?? '–'}</td>`}${columns.map(cell)}</tr>\n`;
}

/** To a browser that runs scripts, what is in `noscript` is mere text, which takes no time to load. */
function dialog(
  submission: Submission,
  report: Report,
  place: number,
  holders: ReadonlyMap<string, readonly Member[]>,
): Markup {
  const { files = [], mark } = submission;
  const { score, maxScore } = tally(submission);
  const [name, id] = [printable(submission.name), `s${place}`];
  const source =
    files.length > 0 &&
    filesCard(
      files,
      ({ digest }) => holders.get(digest)?.filter((each) => each.place !== place) ?? [],
    );
  return markup`<noscript data-dialog="${id}"><dialog id="${id}" aria-label="${name}" closedby="any">
<header><h2>${name}</h2><p class="total"><b>${score}</b> / ${maxScore}</p><form method="dialog"><button>Close</button></form>${byline(submission)}</header>
<div class="panes"><div>${cards(submission, report, `${id}-`)}${mark && markCard(mark)}</div>${source}</div></dialog></noscript>\n`;
}
