// Whatever is in a report has to keep working. To add to one: pnpm --filter @tilegames/checks test api -u
import { expect, test } from 'vitest';
import { reportOf } from './api-report.ts';
import { bash, read } from './project.ts';

test.each(['packages/engine', 'packages/conformance', 'apps/web'])(
  '%s offers what its report says',
  async (folder) => {
    await expect(reportOf(folder, ['packages/transcript'])).toMatchFileSnapshot(
      `../api/${folder.split('/')[1]}.txt`,
    );
  },
);

test('the elements have the attributes, events, parts and custom properties that their report says', async () => {
  const { declarations } = JSON.parse(read('apps/web/dist/custom-elements.json')).modules[0];
  const lines = declarations.flatMap((element) =>
    ['attributes', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'].flatMap((list) =>
      element[list].map(({ name }) => `${element.tagName} ${list} ${name}\n`),
    ),
  );
  await expect(lines.sort().join('')).toMatchFileSnapshot('../api/elements.txt');
});

test('the command line has the programs, commands and flags that its report says', async () => {
  async function describe(command) {
    const help = await bash(`${command} --help`);
    const listed = (title) =>
      new RegExp(`\n${title}:\n([^]*?)\n\n`).exec(help)?.[1].match(/(?<=^ {2})\S+( \S+)*/gm) ?? [];
    const commands = listed('Commands')
      .map((usage) => usage.split(' ')[0])
      .filter((name) => name !== 'help');
    const below = await Promise.all(commands.map((name) => describe(`${command} ${name}`)));
    return [
      /Usage: (.*)/.exec(help)[1],
      ...listed('Options').map((flag) => `  ${flag}`),
      ...below,
    ].join('\n');
  }
  const programs = Object.keys(JSON.parse(read('package.json')).bin).join(' ');
  await expect(`${programs}\n\n${await describe('tilegames')}\n`).toMatchFileSnapshot(
    '../api/cli.txt',
  );
});
