// The list of every game that has moves, from which each can be resumed or reviewed.
import type { CheckedRecord } from '@tilegames/engine';
import { html, type TemplateResult } from 'lit';
import { MOST_GAMES } from '../../src/game/storage/kept-games.ts';
import { attempt } from '../../src/game/storage/local-storage.ts';
import { playedGames, type PlayedGame } from '../board/played-games.ts';
import { formatTime } from '../board/scores.ts';
import { dayOf } from '../daily/days.ts';
import { GAMES, sessionOf } from '../games.ts';
import { countOf } from '../page/controls.ts';
import { settingsOf } from './guest.ts';
import { SETTINGS, type Settings } from './settings.ts';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** The choices under which an element finds this game. A custom board may have a level's size. */
export function settingsOfPlayed({ choices }: PlayedGame, record: CheckedRecord): Settings {
  const settings = { ...SETTINGS.load(), ...settingsOf(record.game, record) };
  if (record.game !== 'mines' || choices.rows === undefined) return settings;
  const { rows, cols, mineCount } = record.setup;
  return { ...settings, level: 'custom', rows: `${rows}`, cols: `${cols}`, mines: `${mineCount}` };
}

function titleOf(played: PlayedGame, record: CheckedRecord): string {
  if (played.source === 'daily') return `The daily board of ${dayOf(record)}`;
  const { title, describe } = GAMES[record.game];
  const origin = played.source === 'file' ? ' (from a file)' : played.choices.shared && ' (shared)';
  return `${title}, ${describe(settingsOfPlayed(played, record))}${origin ?? ''}`;
}

function renderGame(played: PlayedGame, open: (played: PlayedGame) => void): unknown {
  const record = played.load();
  const status = record && attempt(() => sessionOf(record).status);
  if (!status) return '';
  const outcome = { playing: 'Unfinished at', won: 'Won in', lost: 'Lost after' }[status];
  const facts = [
    `${outcome} ${formatTime(record.ms)}`,
    countOf(record.moves.length, 'move'),
    ...(played.at ? [WHEN.format(played.at)] : []),
  ];
  return html`<li class=${status}>
    <button data-id=${played.id} @click=${() => open(played)}>
      <span>${titleOf(played, record)} <small>${facts.join(' · ')}</small></span>
      <b>${status === 'playing' ? 'Resume' : 'Review'}</b>
    </button>
  </li>`;
}

export function renderRecentGames(open: (played: PlayedGame) => void): TemplateResult {
  const games = playedGames();
  return html`<p>
      ${games.length === 0 ? 'Every game comes here with its first move.' : ''} Up to ${MOST_GAMES}
      games of each kind are kept, and those of your best times. The oldest finished ones make room
      first.
    </p>
    <ol class="recent">
      ${games.map((played) => renderGame(played, open))}
    </ol>`;
}
