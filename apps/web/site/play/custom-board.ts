// The fields for a board of Minesweeper that is none of the levels.
import { checkSetup, MAX_PLAY_SIDE, type MinesOptions } from '@tilegames/engine/mines';
import { html, type TemplateResult } from 'lit';
import { attempt } from '../../src/game/storage/local-storage.ts';
import { countOf } from '../page/controls.ts';
import type { Settings } from './settings.ts';

type Fields = Pick<Settings, 'rows' | 'cols' | 'mines'>;

const LABELS = { rows: 'Rows', cols: 'Columns', mines: 'Mines' };
const NAMES = Object.keys(LABELS) as (keyof Fields)[];

const fits = (options: MinesOptions): boolean => !!attempt(() => checkSetup(options));

/** The first field that is wrong, and why. */
function faultIn(fields: Fields): readonly [keyof Fields, string] | undefined {
  const [rows, cols, mineCount] = NAMES.map((name) =>
    /^\s*\d+\s*$/.test(fields[name]) ? Number(fields[name]) : NaN,
  ) as [number, number, number];
  const side = `must be a whole number from 1 to ${MAX_PLAY_SIDE}.`;
  if (!(rows >= 1 && rows <= MAX_PLAY_SIDE)) return ['rows', `Rows ${side}`];
  if (!(cols >= 1 && cols <= MAX_PLAY_SIDE)) return ['cols', `Columns ${side}`];
  if (Number.isNaN(mineCount)) return ['mines', 'Mines must be a whole number, 0 or more.'];
  if (fits({ rows, cols, mineCount })) return undefined;
  // The engine knows how many tiles the first click keeps free.
  let most = rows * cols;
  while (!fits({ rows, cols, mineCount: most })) most--;
  return ['mines', `That is too many: ${rows}×${cols} has room for ${countOf(most, 'mine')}.`];
}

/** Nothing changes until the fields are sent, and make a board. */
export function renderCustomBoard(
  fields: Fields,
  choose: (fields: Fields) => void,
): TemplateResult {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const inputs = [...form.querySelectorAll('input')];
    const typed = Object.fromEntries(inputs.map(({ name, value }) => [name, value])) as Fields;
    const [wrong, message = ''] = faultIn(typed) ?? [];
    form.querySelector('output')!.value = message;
    for (const input of inputs) input.ariaInvalid = String(input.name === wrong);
    if (wrong) inputs.find(({ name }) => name === wrong)!.focus();
    else choose({ rows: `${+typed.rows}`, cols: `${+typed.cols}`, mines: `${+typed.mines}` });
  };
  // The settings may hold bad fields too, since they were once stored unchecked.
  return html`<form class="custom" @submit=${onSubmit}>
    ${NAMES.map(
      (name) =>
        html`<label class="field"
          >${LABELS[name]}<input name=${name} inputmode="numeric" .value=${fields[name]}
        /></label>`,
    )}
    <button class="primary">Play</button>
    <output .value=${faultIn(fields)?.[1] ?? ''}></output>
  </form>`;
}
