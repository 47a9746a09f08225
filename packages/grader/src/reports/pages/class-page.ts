// The page on a class: an overview, a table of submissions by rules, and a dialog for each of them.
import { printable } from '@tilegames/console/text';
import SCRIPT from '../../../browser/class-page.js?raw';
import {
  firstOf,
  namesOf,
  tally,
  type Report,
  type RuleResult,
  type Submission,
} from '../../model/results.ts';
import { markup, type Markup } from '../markup.ts';
import STYLE from './class-page.css?raw';
import { concernOf, overview } from './overview.ts';
import { bar, formatPage, SIGNS, STATUS_WORDS } from './page.ts';
import { byline, cards } from './submission.ts';

export function formatClassPage(report: Report): Iterable<string> {
  return formatPage(`${report.title}: the class`, body(report), { style: STYLE, script: SCRIPT });
}

function* body(report: Report): Iterable<Markup> {
  const { rules } = firstOf(report);
  yield markup`<main>\n${overview(report)}<section class="card" id="everyone">
${filters(rules)}
<div class="scroll"><table>
<thead><tr><th scope="col" aria-sort="ascending"><button>Name</button></th><th scope="col" class="score"><button>Score</button></th>${rules.map(
    ({ name, text }) =>
      markup`<th scope="col" class="rule" title="${printable(text || name)}"><button>${printable(name)}</button></th>`,
  )}</tr></thead>
<tbody>\n`;
  let place = 0;
  for (const submission of report.submissions) yield row(submission, `s${place++}`);
  yield markup`</tbody></table></div>
<p class="legend soft small">${(['kept', 'broken', 'untested'] as const).map(
    (status) =>
      markup`<span class="${status}"><span class="sign">${SIGNS[status]}</span> ${STATUS_WORDS[status]}</span>`,
  )}<span>Choose a name or a cell to see what went wrong, and a heading to sort.</span></p>
</section>
<noscript><style>dialog { display: block; position: static; max-height: none; margin-top: 1rem } form { display: none !important }</style></noscript>\n`;
  place = 0;
  for (const submission of report.submissions) yield dialog(submission, report, `s${place++}`);
  yield markup`</main>\n`;
}

/** The value of an option is a word of a row's `data-is`, or the number of a rule that it breaks. */
function filters(rules: readonly RuleResult[]): Markup {
  return markup`<form class="filters" autocomplete="off">
<input type="search" name="find" placeholder="Find a name or an ID" aria-label="Find a name or an ID">
<select name="show" aria-label="Show"><option value="">Everyone</option><option value="concern">Need a look</option><option value="late">Late</option><option value="full">Full marks</option><optgroup label="Broke the rule">${rules.map(
    ({ name }, number) => markup`<option value="${number}">Broke ${printable(name)}</option>`,
  )}</optgroup></select>
<output name="count" class="soft"></output>
</form>`;
}

function row(submission: Submission, id: string): Markup {
  const { name, students = [], late, rules, failures } = submission;
  const { score, maxScore } = tally(submission);
  const concern = concernOf(submission);
  const is = [concern && 'concern', late && 'late', score === maxScore && 'full'].filter(Boolean);
  const cell = ({ status, failures: [first], ...rule }: RuleResult): Markup => {
    if (status === 'kept') return markup`<td class="kept">${SIGNS.kept}</td>`;
    const target = first ? `${id}-${failures.indexOf(first)}` : id;
    const label = `${printable(rule.name)}: ${STATUS_WORDS[status]}`;
    return markup`<td class="${status}"><a class="sign" href="#${target}" title="${label}" aria-label="${label}">${SIGNS[status]}</a></td>`;
  };
  const words = printable([name, ...students.map((each) => each.id)].join(' '));
  return markup`<tr data-is="${is.join(' ')}" data-words="${words}" data-score="${score}"><th scope="row"><a href="#${id}">${printable(name)}</a>${late && markup` <span class="tag late">late</span>`}${concern && markup` <span class="tag">${concern}</span>`}<small>${printable(namesOf(submission, 'broken').join(', '))}</small></th><td class="score">${bar(score / maxScore)}${score}</td>${rules.map(cell)}</tr>\n`;
}

function dialog(submission: Submission, report: Report, id: string): Markup {
  const { score, maxScore } = tally(submission);
  const name = printable(submission.name);
  return markup`<dialog id="${id}" aria-label="${name}" closedby="any">
<header><h2>${name}</h2><p class="total"><b>${score}</b> / ${maxScore}</p><form method="dialog"><button>Close</button></form>${byline(submission)}</header>
${cards(submission, report, `${id}-`)}</dialog>\n`;
}
