// The page on one submission. It has no script, so that a course system's preview can show it.
import { printable } from '@tilegames/console/text';
import {
  earned,
  firstOf,
  isFaultless,
  penaltiesOf,
  tally,
  worth,
  type Report,
  type RuleResult,
} from '../../model/results.ts';
import { markup, type Markup } from '../markup.ts';
import { bar, formatPage, SIGNS, STATUS_WORDS, warningsBox } from './page.ts';
import STYLE from './student-page.css?raw';
import { byline, cards, markCard } from './submission.ts';

export function formatStudentPage(report: Report): Iterable<string> {
  const submission = firstOf(report);
  const { name, rules, failures, mark } = submission;
  const { score, maxScore } = tally(submission);
  const [got, most, unit] =
    mark?.final === undefined ? [score, maxScore, ' points'] : [mark.final, mark.outOf, ''];
  const row = (rule: RuleResult, points: string): Markup => {
    const {
      status,
      text,
      failures: [first],
    } = rule;
    const label = printable(rule.name);
    return markup`<li class="${status}"><span class="sign" role="img" aria-label="${STATUS_WORDS[status]}">${SIGNS[status]}</span>${first ? markup`<a href="#f${failures.indexOf(first)}">${label}</a>` : markup`<span>${label}</span>`}<span class="points">${points}</span>${status !== 'kept' && text && markup`<small>${printable(text)}</small>`}</li>\n`;
  };
  const body = markup`<main>
<header>
<div><p class="over">${printable(report.title)}</p><h1>${printable(name)}</h1>${byline(submission)}</div>
<p class="total"><b>${got}</b> / ${most}${unit}${bar(got / most)}</p>
</header>
${warningsBox(report.warnings)}
<div class="columns">
${mark && markup`<section class="marking"><h2>Your mark</h2>${markCard(mark)}</section>\n`}<section class="findings"><h2>${isFaultless(submission) ? 'Result' : 'What to fix'}</h2>\n${cards(submission, report, 'f')}</section>
<section><h2>Points</h2><ul class="card rules">\n${penaltiesOf(submission).map((each) => row(each, '−1'))}${rules.map((each) => row(each, `${earned(each)} / ${worth(each)}`))}</ul></section>
</div>
</main>\n`;
  return formatPage(`${report.title}: ${name}`, [body], { style: STYLE });
}
