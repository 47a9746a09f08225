// `npm run bench` runs every benchmark; `npm run bench -- exact` runs the ones named.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { wholeClass } from './class.ts';
import { elements } from './elements.ts';
import { exact } from './exact.ts';
import { fifteenSolver } from './fifteen-solver.ts';
import { grade } from './grade.ts';
import { longGames } from './long-games.ts';
import { ROOT } from './measure.ts';
import { minesMemory } from './mines-memory.ts';
import { minesAutoplay, minesPaired } from './mines-play.ts';
import { minesReview } from './mines-review.ts';
import { minesSolver } from './mines-solver.ts';
import { minesWeights } from './mines-weights/index.ts';
import { randomCases } from './random-cases.ts';
import { formatFigure, type Benchmark } from './report.ts';
import { scaling } from './scaling.ts';
import { suites } from './suites.ts';

const BENCHMARKS = new Map<string, Benchmark>(
  Object.entries({
    exact,
    elements,
    'mines-solver': minesSolver,
    'mines-memory': minesMemory,
    'mines-autoplay': minesAutoplay,
    'mines-paired': minesPaired,
    'mines-weights': minesWeights,
    'mines-review': minesReview,
    'fifteen-solver': fifteenSolver,
    grade,
    'random-cases': randomCases,
    class: wholeClass,
    suites,
    scaling,
    'long-games': longGames,
  }),
);

// The courses' and the solvers' reference files are kept outside the repository, as for .ci/run.
const DATA = join(ROOT, '../shared/data');
if (existsSync(DATA)) process.env.TILEGAMES_DATA ??= DATA;

// The fit takes about 25 minutes, so it runs only if it is named.
const usual = [...BENCHMARKS.keys()].filter((name) => name !== 'mines-weights');
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Try: ${[...BENCHMARKS.keys()].join(', ')}`);
  process.exit(2);
}

console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown'}`,
);
for (const name of names) {
  console.log(`\n${name}`);
  for await (const figure of BENCHMARKS.get(name)!()) console.log(formatFigure(figure));
}
