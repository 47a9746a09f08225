// The top of a class's page: how the scores are spread, what went wrong most, and whom to look at.
import { plural, printable } from '@tilegames/console/text';
import {
  firstOf,
  namesOf,
  tally,
  type Obstacle,
  type Report,
  type Submission,
} from '../../model/results.ts';
import { markup, type Markup } from '../markup.ts';
import { isBrokenIn, type Column } from './columns.ts';
import { bar, warningsBox } from './page.ts';

const MAX_BARS = 20;
const SHOWN = 6;

const OBSTACLES: Readonly<Record<Obstacle['kind'], string>> = {
  empty: 'no files',
  unpack: 'not unpacked',
  copy: 'not copied',
  build: 'not built',
  start: 'not started',
};

/** Why a score may say too little about the work, so that a person should look at it. */
export function concernOf(submission: Submission): string | undefined {
  if (submission.obstacle) return OBSTACLES[submission.obstacle.kind];
  if (submission.doubts?.length) return 'in doubt';
  const untested = namesOf(submission, 'untested').length;
  return untested > 0 ? `${plural(untested, 'rule')} not tested` : undefined;
}

interface Concerned {
  readonly place: number;
  readonly name: string;
  readonly concern: string;
  readonly doubt: string | undefined;
  readonly score: number;
}

export function overview(report: Report, columns: readonly Column[]): Markup {
  const first = firstOf(report);
  const { maxScore } = tally(first);
  const scores: number[] = [];
  const brokenBy = columns.map(() => 0);
  const concerned: Concerned[] = [];
  for (const submission of report.submissions) {
    const [{ score }, concern] = [tally(submission), concernOf(submission)];
    const { name, doubts: [doubt] = [] } = submission;
    if (concern) concerned.push({ place: scores.length, name, concern, doubt, score });
    scores.push(score);
    columns.forEach((column, at) => (brokenBy[at]! += Number(isBrokenIn(submission, column))));
  }

  const count = plural(scores.length, 'submission');
  const { outOf = scores.length } = report;
  const whose = outOf === scores.length ? count : `Only ${count} of the class's ${outOf}`;
  return markup`<header><p class="over">Class report</p><h1>${printable(report.title)}</h1>
<p class="soft">${whose} · ${first.cases.length > 0 && `${plural(first.cases.length, 'case')} · `}${plural(maxScore, 'point')}</p></header>
${report.alert && markup`<p class="note alert">${printable(report.alert)}</p>`}${warningsBox(report.warnings)}
<div class="overview">
<section class="card"><h2>Scores</h2>${figures(scores, maxScore)}${histogram(scores, maxScore)}</section>
<section class="card"><h2>Most often broken</h2>${mostBroken(columns, brokenBy, scores.length)}</section>
<section class="card"><h2>Need a look</h2>${toLookAt(concerned)}</section>
</div>\n`;
}

function figures(scores: readonly number[], maxScore: number): Markup {
  const sorted = scores.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const entries = {
    Median: +((sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2).toFixed(2),
    Mean: +(sorted.reduce((sum, score) => sum + score) / sorted.length).toFixed(1),
    'Full marks': sorted.filter((score) => score === maxScore).length,
  };
  return markup`<dl class="figures">${Object.entries(entries).map(
    ([label, value]) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

/** The last bar is for full marks alone. */
function histogram(scores: readonly number[], maxScore: number): Markup {
  const step = Math.ceil(maxScore / MAX_BARS) || 1;
  const last = Math.ceil(maxScore / step);
  const counts = Array.from({ length: last + 1 }, () => 0);
  for (const score of scores) counts[score === maxScore ? last : Math.floor(score / step)]!++;
  const most = Math.max(...counts);
  const labelEvery = Math.ceil(counts.length / 7);
  return markup`<ol class="histogram${most > 99 && counts.length > 12 && ' crowded'}">${counts.map(
    (count, index) => {
      const from = Math.min(index * step, maxScore);
      const range = index === last ? from : `${from} to under ${Math.min(from + step, maxScore)}`;
      const isLabelled =
        index === last || (index % labelEvery === 0 && last - index >= labelEvery - 1);
      return markup`<li title="Score ${range}: ${plural(count, 'submission')}" style="--share:${(count / most).toFixed(3)}"><b>${count > 0 && count}</b><i></i><small>${isLabelled && from}</small></li>`;
    },
  )}</ol>`;
}

function mostBroken(columns: readonly Column[], brokenBy: readonly number[], size: number): Markup {
  const worst = [...brokenBy.entries()]
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN);
  if (worst.length === 0) return markup`<p class="soft">No rule is broken.</p>`;
  return markup`<ol class="ranking">${worst.map(([rule, count]) => {
    const { name, text } = columns[rule]!;
    return markup`<li><a href="#everyone" data-show="${rule}" title="${printable(text)}">${printable(name)}</a>${bar(count / size)}<span>${count}</span></li>`;
  })}</ol>`;
}

function toLookAt(concerned: readonly Concerned[]): Markup {
  if (concerned.length === 0) {
    return markup`<p class="soft">No one: every program ran, and every rule was tested.</p>`;
  }
  const shown = concerned.length > SHOWN ? SHOWN - 1 : SHOWN;
  return markup`<ol class="concerns">${concerned
    .toSorted((a, b) => a.score - b.score)
    .slice(0, shown)
    .map(
      ({ place, name, concern, doubt }) =>
        markup`<li><a href="#s${place}">${printable(name)}</a><span>${concern}</span>${doubt && markup`<small>${printable(doubt)}</small>`}</li>`,
    )}${concerned.length > shown && markup`<li><a href="#everyone" data-show="concern">Show all ${concerned.length}</a></li>`}</ol>`;
}
