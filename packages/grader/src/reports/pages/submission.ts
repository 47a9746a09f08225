// What a page tells of one submission: what stopped it, each failure, and what was done to it.
import { inputOf } from '@tilegames/transcript';
import { plural, printable } from '@tilegames/console/text';
import { toBytes } from '../../host/bytes.ts';
import {
  namesOf,
  tally,
  type Failure,
  type Mark,
  type Report,
  type Submission,
} from '../../model/results.ts';
import { describeFailure, printableLines, type FailureText } from '../failure-text.ts';
import { markup, type Markup } from '../markup.ts';
import { INPUT_FILE } from '../shells.ts';
import { sumOf } from '../text.ts';

const SIDE_WIDTH = 40;
const LEGEND = { '↵': 'a line end', '·': 'a space', '→': 'a tab', '␍': 'a carriage return' };

/** Its students and their ids, whether it was late, and how many cases it passed. */
export function byline(submission: Submission): Markup {
  const { passed, failed } = tally(submission);
  const { name, students = [] } = submission;
  const ids = students.map(({ id }) => id).filter(Boolean);
  const members = students.map((each) => each.name).filter((each) => !name.includes(each));
  const facts = [
    members.join(', '),
    ids.length > 0 && `ID ${ids.join(', ')}`,
    passed + failed > 0 && `${passed} of ${plural(passed + failed, 'case')} passed`,
  ];
  return markup`<p class="soft">${printable(facts.filter(Boolean).join(' · '))}${submission.late && markup` <span class="tag late">late</span>`}</p>`;
}

/** The sum that gives the mark, line by line, and the instructor's comment. */
export function markCard(mark: Mark): Markup {
  const lines = sumOf(mark).map(
    ([label, amount]) => markup`<div><dt>${printable(label)}</dt><dd>${amount}</dd></div>`,
  );
  return markup`<article class="card"><dl class="sum">${lines}</dl>${mark.comment && markup`<p class="note"><b>Comment:</b> ${printableLines(mark.comment)}</p>`}</article>\n`;
}

/** The id of each failure is `prefix` and its number. */
export function cards(submission: Submission, report: Report, prefix: string): Markup {
  const { obstacle, failures, notes = [], doubts = [], buildWarnings } = submission;
  const ran = submission.cases.some(({ status }) => status !== 'not-run');
  const untested = ran ? namesOf(submission, 'untested') : [];
  return markup`${[
    doubts.length > 0 &&
      markup`<article class="card"><h3>Needs a look</h3>${doubts.map((doubt) => markup`<p class="note">${printable(doubt)}</p>`)}</article>\n`,
    tally(submission).failed === 0 &&
      submission.cases.length > 0 &&
      markup`<article class="card"><h3 class="good">✓ Every case passed.</h3></article>\n`,
    obstacle &&
      markup`<article class="card"><h3 class="bad">${printable(obstacle.summary)}</h3>${obstacle.output && markup`<pre>\n${printableLines(obstacle.output)}</pre>`}</article>\n`,
    failures.map((each, number) => failureCard(each, submission, report, `${prefix}${number}`)),
    untested.length > 0 &&
      markup`<article class="card"><h3>Not tested</h3><p class="soft">The runs do not show whether the program keeps these rules, so they earn nothing yet.</p><p>${untested.map((name) => markup`<span class="tag">${printable(name)}</span> `)}</p></article>\n`,
    buildWarnings &&
      markup`<article class="card"><h3>The compiler warned</h3><pre>\n${printableLines(buildWarnings)}</pre></article>\n`,
    notes.length > 0 &&
      markup`<article class="card"><h3>How the submission was prepared</h3><ul>${notes.map((note) => markup`<li>${printable(note)}</li>`)}</ul></article>\n`,
  ]}`;
}

function failureCard(failure: Failure, submission: Submission, report: Report, id: string): Markup {
  const text = describeFailure(failure, submission, report);
  const { heading, rule, summary, facts, before, notes, stderr, reproduce } = text;
  const input = report.isClass ? '' : inputOf(failure.example);
  const download =
    input &&
    markup`<a download="${INPUT_FILE}" href="data:text/plain;base64,${toBytes(input).toString('base64')}">Save the input</a>`;
  return markup`<article class="card" id="${id}">
<h3><span class="tag broken">${heading}</span> ${summary}</h3>
${rule && markup`<p class="soft">The rule: ${rule}</p>`}
<dl class="facts">${facts.map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>
${before && markup`<figure><figcaption>Until then</figcaption><pre>\n${before}</pre></figure>`}
${text.rows.length > 0 && sides(text)}
${stderr && markup`<figure><figcaption>Standard error</figcaption><pre>\n${stderr}</pre></figure>`}
${notes.map((note) => markup`<p class="note">${note}</p>`)}
${reproduce && markup`<figure><figcaption>${report.isClass ? 'Reproduce' : 'See it yourself'}${download}</figcaption><pre class="command">${unbroken(reproduce)}</pre></figure>`}
</article>\n`;
}

/** A browser would wrap a line in the middle of a flag, after its dashes. */
function unbroken(command: string): (Markup | string)[] {
  return command
    .split(/(?<= )(--[a-z-]*)/)
    .map((piece, index) => (index % 2 ? markup`<span>${piece}</span>` : piece));
}

/** Sides with long lines go one above the other. What is still too long wraps, and is never cut. */
function sides({ sides: headings, rows }: FailureText): Markup {
  const side = (n: 0 | 1): Markup =>
    markup`<figure class="${n ? 'actual' : 'expected'}"><figcaption>${headings[n]}</figcaption>${rows.map(
      (row) =>
        markup`<samp>${row[n].map(({ text, marked }) => (marked ? markup`<mark>${text}</mark>` : text))}</samp>`,
    )}</figure>`;
  const signs = Object.entries(LEGEND)
    .filter(([sign]) => rows.flat(2).some(({ text }) => text.includes(sign)))
    .map(([sign, meaning]) => `${sign} is ${meaning}`);
  const isNarrow = rows
    .flat()
    .every((spans) => spans.map(({ text }) => text).join('').length <= SIDE_WIDTH);
  return markup`<div class="sides${isNarrow && ' narrow'}" style="--rows:${rows.length + 1}">${side(0)}${side(1)}</div>${signs.length > 0 && markup`<p class="soft small">${signs.join(', ')}.</p>`}`;
}
