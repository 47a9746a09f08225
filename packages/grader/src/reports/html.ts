// One page with no script and nothing to fetch: a table of submissions by rules, whose cells
// open onto each submission's failures.
import { plural, printable } from '@tilegames/console/text';
import { tally, type Report, type RuleResult, type Submission } from '../results.ts';
import { describeFailure, printableLines, UNTESTED, type FailureText } from './failure-text.ts';
import STYLE from './html.css?raw';
import { Markup, markup } from './markup.ts';

const SIGNS = { kept: '✓', broken: '✗', untested: '–' } as const;

const OBSTACLES = {
  copy: 'not copied',
  build: 'build failed',
  start: 'cannot start',
  hang: 'hangs',
} as const;

export function formatHtml(report: Report): string {
  const { submissions } = report;
  const title = printable(report.title);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Grades: ${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
<header><p class="over">tilegames grade</p><h1>${title}</h1>${figures(report)}</header>
${table(report)}
${submissions.map((submission, index) => section(submission, index, report))}
</main>
</body>
</html>
`.source;
}

function figures({ submissions, isClass }: Report): Markup {
  const tallies = submissions.map(tally);
  const { passed, failed, score, maxScore } = tallies[0]!;
  const mean = tallies.reduce((sum, each) => sum + each.score, 0) / tallies.length;
  const entries: Record<string, string | number> = isClass
    ? {
        Submissions: tallies.length,
        'Pass every case': tallies.filter((each) => each.failed === 0).length,
        'Mean score': `${+mean.toFixed(1)} / ${maxScore}`,
        'Cases each': passed + failed,
      }
    : { Score: `${score} / ${maxScore}`, 'Cases passed': `${passed} / ${passed + failed}` };
  return markup`<dl class="figures">${Object.entries(entries).map(
    ([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

function table({ submissions, isClass }: Report): Markup {
  const { rules } = submissions[0]!;
  const rows = submissions.map((submission, index) => {
    const { score, maxScore } = tally(submission);
    const { obstacle } = submission;
    const cell = ({ name, status, failures: [first] }: RuleResult): Markup => {
      const label = `${printable(name)}: ${status}`;
      const target = first ? `s${index}-${submission.failures.indexOf(first)}` : `s${index}-top`;
      return status === 'kept'
        ? markup`<td class="kept"><span title="${label}">${SIGNS.kept}</span></td>`
        : markup`<td class="${status}"><a href="#${target}" title="${label}" aria-label="${label}">${SIGNS[status]}</a></td>`;
    };
    return markup`<tr><th scope="row"><a href="#s${index}-top">${printable(submission.name)}</a>${obstacle && markup` <small class="bad">${OBSTACLES[obstacle.kind]}</small>`}</th><td class="score"><meter value="${score}" max="${maxScore}" aria-hidden="true"></meter> ${score}</td>${submission.rules.map(cell)}</tr>\n`;
  });
  const keptBy = rules.map(
    (_, n) => submissions.filter((each) => each.rules[n]!.status === 'kept').length,
  );
  return markup`<div class="card scroll"><table class="matrix">
<thead><tr><th scope="col">Submission</th><th scope="col" class="score">Score</th>${rules.map(
    ({ name, text }) =>
      markup`<th scope="col" class="rule" title="${printable(text)}"><span>${printable(name)}</span></th>`,
  )}</tr></thead>
<tbody>${rows}</tbody>
${isClass && markup`<tfoot><tr><th scope="row">Kept by</th><td></td>${keptBy.map((count) => markup`<td>${count}</td>`)}</tr></tfoot>`}
</table></div>
<p class="legend"><span class="kept"><span>✓</span> kept</span> <span class="broken"><span>✗</span> broken</span> <span class="untested"><span>–</span> not tested</span> Choose a cell to see what went wrong.</p>`;
}

function section(submission: Submission, index: number, report: Report): Markup {
  const { name, obstacle, failures, rules } = submission;
  const { passed, failed, score, maxScore } = tally(submission);
  const untested = rules.filter(({ status }) => status === 'untested');
  return markup`<details class="card"${!report.isClass && markup` open`}>
<summary><b>${printable(name)}</b><span class="${failed ? 'bad' : 'good'}">${score} / ${maxScore}</span><small>${passed} of ${plural(passed + failed, 'case')}</small></summary>
<div id="s${index}-top">
${!failed && markup`<article><p>Every case passed.</p></article>`}
${obstacle && markup`<article><h2>${printable(obstacle.summary)}</h2>${obstacle.output && markup`<pre>${printableLines(obstacle.output)}</pre>`}</article>`}
${failures.map((failure, n) => article(describeFailure(failure, submission, report), `s${index}-${n}`))}
${!obstacle && untested.length > 0 && markup`<article><p>${untested.map((rule) => markup`<span class="tag plain">${printable(rule.name)}</span> `)}</p><p class="words">${UNTESTED}</p></article>`}
</div>
</details>\n`;
}

function article(failure: FailureText, id: string): Markup {
  const { heading, rule, summary, facts, sides, rows, notes, stderr, reproduce } = failure;
  const side = (n: 0 | 1): Markup =>
    markup`<figure class="${n ? 'actual' : 'expected'}"><figcaption>${sides[n]}</figcaption><pre>\n${rows.map(
      (row) =>
        markup`${row[n].map(({ text, marked }) => (marked ? markup`<mark>${text}</mark>` : text))}\n`,
    )}</pre></figure>`;
  return markup`<article id="${id}">
<h2><span class="tag">${heading}</span> ${summary}</h2>
${rule && markup`<p class="words">${rule}</p>`}
<dl class="facts">${facts.map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>
${rows.length > 0 && markup`<div class="sides">${side(0)}${side(1)}</div>`}
${stderr && markup`<figure><figcaption>Standard error</figcaption><pre>${stderr}</pre></figure>`}
${notes.map((note) => markup`<p class="note">${note}</p>`)}
<figure><figcaption>Reproduce</figcaption><pre class="command">${reproduce}</pre></figure>
</article>\n`;
}
