// The part of a class's page on who fails in the same way, and who handed in the same files.
import { printable } from '@tilegames/console/text';
import type { FailureGroup, FileGroup, Member } from '../alike.ts';
import { markup, type Markup } from '../markup.ts';

const MAX_GROUPS = 100;
const SHOWN_PATHS = 4;

export function linksTo(members: readonly (Member & { failure?: number })[]): Markup {
  return markup`<ul class="names">${members.map(
    ({ place, name, failure }) =>
      markup`<li><a href="#s${place}${failure !== undefined && `-${failure}`}">${printable(name)}</a></li>`,
  )}</ul>`;
}

export function inCommon(failing: readonly FailureGroup[], files: readonly FileGroup[]): Markup {
  const ways = failing.map(({ rule, summary, members }) => ({
    members,
    title: markup`${rule && markup`<span class="tag broken">${printable(rule)}</span> `}${printable(summary)}`,
  }));
  const same = files.map(({ paths, members }) => {
    const more = paths.length > SHOWN_PATHS && ` and ${paths.length - SHOWN_PATHS} more`;
    return { members, title: markup`${printable(paths.slice(0, SHOWN_PATHS).join(', '))}${more}` };
  });
  return markup`<div class="in-common">${card('Fail in the same way', ways)}${card('Identical files', same)}</div>\n`;
}

function card(
  heading: string,
  groups: readonly { title: Markup; members: readonly Member[] }[],
): Markup | false {
  const more = groups.length - MAX_GROUPS;
  return (
    groups.length > 0 &&
    markup`<section class="card"><h2>${heading}</h2><div class="groups">${groups
      .slice(0, MAX_GROUPS)
      .map(
        ({ title, members }) =>
          markup`<details${members.length <= 3 && ' open'}><summary><span>${title}</span><b>${members.length}</b></summary>${linksTo(members)}</details>\n`,
      )}${more > 0 && markup`<p class="soft">And ${more} more.</p>`}</div></section>`
  );
}
