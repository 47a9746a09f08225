// A class's report in every format, and the commands that reports give.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathOf, Piped, run } from '../../programs.ts';
import { bash, echoSuite, folderWith, gradeJson, installed } from '../../grade/cli.ts';

test('the command in a report shows the same failure again', async () => {
  const options = { cwd: folderWith({ ...echoSuite(2), "c/it's me/note": '' }), env: installed() };
  const { submissions } = await gradeJson(
    's --class c --match words',
    bash("sed 's/2/two/'"),
    options,
  );
  const again = await new Piped(
    'bash',
    ['-c', submissions[0].failures[0].reproduce],
    options,
  ).finish();
  expect(again).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/line two[^]*0 of 1 case passed/),
  });
});

test("the command for an assignment file has the flags that were typed, but no variable's value", async () => {
  const cwd = folderWith({
    ...echoSuite(2),
    'a.yaml': 'version: 2\nsuite: s\nrun: sed s/2/two/\nmatch: trim\ntimeout: 9',
    'c/ann/note': '',
    'more/data': '',
  });
  const options = { cwd, env: { ...installed(), KEY: 'mine' } };
  const typed = '--prompts any --timeout 8 --no-sandbox --allow more --env KEY=secret --files more';
  const flags = `grade a.yaml --class c ${typed} --format json`.split(' ');
  const { reproduce } = JSON.parse((await run('tilegames', flags, options)).stdout).submissions[0]
    .failures[0];
  expect(reproduce).toBe(
    `tilegames grade a.yaml --class c --only ann --case 2 ${typed.replace('=secret', '')}`,
  );
  const again = await new Piped('bash', ['-c', reproduce], options).finish();
  expect(again.stdout).toMatch(/line two[^]*0 of 1 case passed/);
});

describe('a class', () => {
  const HOSTILE = '=1+1,"<b>\x1b[2J';
  const gradeClass = async (format) => {
    const cwd = folderWith({
      ...echoSuite(2),
      'c/ann/source': '#!/bin/sh\ncat',
      'c/bob/readme': '',
      [`c/${HOSTILE}/source`]:
        "#!/bin/sh\nprintf '<script>]]>&\\033[2J\\302\\233 and more text\\n' | tee log >&2; cat log",
      'c/.git/config': '',
      'c/gina.zip': '',
      'c/hal.c': '',
      'c/.DS_Store': '',
    });
    const result = await new Piped(
      process.execPath,
      [
        pathOf('tilegames'),
        ...`grade s --class c --format ${format}`.split(' '),
        '--build',
        'cp source prog',
        '--',
        './prog',
      ],
      { cwd },
    ).finish();
    expect(readdirSync(join(cwd, 'c/ann'))).toEqual(['source']);
    expect(result.exitCode).toBe(1);
    expect(result.stderr).toMatch(/^tilegames: not graded, .*: gina\.zip, hal\.c\n$/);
    expect(result.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    return result.stdout;
  };

  test('in JSON', async () => {
    expect(JSON.parse(await gradeClass('json'))).toMatchObject({
      passed: 2,
      failed: 4,
      submissions: [
        { name: HOSTILE, score: 0 },
        { name: 'ann', score: 2, maxScore: 2 },
        { name: 'bob', obstacle: { kind: 'build', output: expect.stringMatching(/cp: .*source/) } },
      ],
    });
  });

  test('in text', async () => {
    expect(await gradeClass('text')).toMatch(
      /✓ ann +2\/2 +2\/2\n✗ bob .*build failed.*\n +cp: [^]*1 of 3 submissions/,
    );
  });

  test('in CSV', async () => {
    expect((await gradeClass('csv')).split('\n')).toEqual([
      'submission,score,max_score,passed,failed,1,2,note,untested',
      `"'=1+1,""<b>\\x1b[2J",0,2,0,2,0,0,,`,
      'ann,2,2,2,0,1,1,,',
      'bob,0,2,0,2,0,0,The build failed with exit code 1.,"1, 2"',
      '',
    ]);
  });

  test('in JUnit', async () => {
    const xml = await gradeClass('junit');
    expect(xml).toMatch(/<testsuites name="s" tests="6" failures="2" errors="2" time="[\d.]+">/);
    expect(xml).toMatch(/<system-out>Warning: not graded, .*hal\.c/);
    expect(xml).not.toMatch(/<b>|<script|]]>|&(?!#\d+;)/);
  });

  test('in HTML', async () => {
    const page = await gradeClass('html');
    expect(page).toContain('&#60;script&#62;');
    expect(page.match(/<script/g)).toEqual(['<script']);
    expect(page).not.toMatch(/"<b>|src=|href="[^#]/);
    const targets = [...page.matchAll(/href="#(.+?)"/g)].map(([, id]) => `id="${id}"`);
    expect(targets.length).toBeGreaterThan(3);
    for (const target of targets) expect(page).toContain(target);
  });
});
