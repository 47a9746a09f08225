// The page on one submission. It has no script, so that a course system's preview can show it.
import { printable } from '@tilegames/console/text';
import {
  earned,
  firstOf,
  tally,
  worth,
  type Report,
  type RuleResult,
} from '../../model/results.ts';
import { markup, type Markup } from '../markup.ts';
import { bar, formatPage, SIGNS, STATUS_WORDS, warningsBox } from './page.ts';
import STYLE from './student-page.css?raw';
import { byline, cards } from './submission.ts';

export function formatStudentPage(report: Report): Iterable<string> {
  const submission = firstOf(report);
  const { name, rules, failures } = submission;
  const { score, maxScore, failed } = tally(submission);
  const row = (rule: RuleResult): Markup => {
    const {
      status,
      text,
      failures: [first],
    } = rule;
    const label = printable(rule.name);
    return markup`<li class="${status}"><span class="sign" role="img" aria-label="${STATUS_WORDS[status]}">${SIGNS[status]}</span>${first ? markup`<a href="#f${failures.indexOf(first)}">${label}</a>` : markup`<span>${label}</span>`}<span class="points">${earned(rule)} / ${worth(rule)}</span>${status !== 'kept' && text && markup`<small>${printable(text)}</small>`}</li>\n`;
  };
  const body = markup`<main>
<header>
<div><p class="over">${printable(report.title)}</p><h1>${printable(name)}</h1>${byline(submission)}</div>
<p class="total"><b>${score}</b> / ${maxScore} points${bar(score / maxScore)}</p>
</header>
${warningsBox(report.warnings)}
<div class="columns">
<section><h2>${failed > 0 ? 'What to fix' : 'Result'}</h2>\n${cards(submission, report, 'f')}</section>
<section><h2>Points</h2><ul class="card rules">\n${rules.map(row)}</ul></section>
</div>
</main>\n`;
  return formatPage(`${report.title}: ${name}`, [body], { style: STYLE });
}
