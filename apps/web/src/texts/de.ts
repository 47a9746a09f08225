import type { FifteenPuzzleTexts } from '../fifteen-puzzle/texts.ts';
import type { GameTexts } from '../game/texts.ts';
import type { MineSweeperTexts } from '../mine-sweeper/texts.ts';

const game: GameTexts = {
  time: 'Zeit',
  hint: 'Tipp',
  undo: 'Rückgängig',
  pause: 'Pause',
  resume: 'Weiterspielen',
  restart: 'Von vorn',
  newGame: 'Neues Spiel',
  undone: 'Zug zurückgenommen',
  won: 'Gewonnen!',
  timedOut: 'Die Zeit ist um',
  result: '{score} Punkte in {seconds} s.',
  rank: 'Platz {rank}.',
  unranked: 'Ohne Wertung.',
  tile: '{content}, Zeile {row}, Spalte {col}',
  working: 'Einen Moment …',
  noSolver: 'Der Löser konnte nicht geladen werden.',
  error: 'Fehler: {message}',
};

/** `<mine-sweeper>` in German. */
export const mineSweeper: MineSweeperTexts = {
  ...game,
  name: 'Minesweeper',
  keys: 'Pfeiltasten bewegen, Eingabe deckt auf, F setzt eine Fahne, Q ein Fragezeichen.',
  minesLeft: 'Übrige Minen',
  flagMode: 'Fahnen setzen',
  questionMode: 'Fragezeichen setzen',
  odds: 'Wahrscheinlichkeiten für Minen',
  unfair: 'Hier muss man vielleicht raten.',
  lost: 'Mine getroffen',
  revealed: '{count} Felder aufgedeckt',
  concealed: 'Verdeckt',
  flag: 'Fahne',
  question: 'Fragezeichen',
  mine: 'Mine',
  exploded: 'Explodierte Mine',
  wrongFlag: 'Falsche Fahne',
  place: '({row},\xa0{col})',
  more: '{count} weitere',
  percent: '{percent} %',
  estimate: 'etwa {chance}',
  chance: 'Mine mit {chance}',
  hintStart: 'Beginne irgendwo: Der erste Klick ist sicher.',
  hintFull: 'Die Zahl bei {clues} hat schon alle ihre Minen.',
  hintNeeds: 'Die Zahl bei {clues} braucht jedes verdeckte Feld um sich.',
  hintPair:
    'Vergleiche die Zahlen bei {clues}: Ihre gemeinsamen Felder fassen nur so viele Minen, wie beide erlauben.',
  hintChain: 'Alle Wege, die Zahlen bei {clues} zu erfüllen, stimmen hier überein.',
  hintTotal: 'Zähle die übrigen Minen: Nur so geht die Summe auf.',
  hintWrongFlag: 'Die Fahne bei {tile} ist falsch: Dort passt keine Mine.',
  hintCertain: 'Kein Feld ist sicher.',
  hintUnsure: 'Die Stellung ist zu schwer, um sie ganz zu berechnen.',
  hintGuess: 'Rate am besten {tile}: Mine mit {chance}.',
  hintUnavoidable: 'Kein späterer Zug hilft dabei, also rate jetzt.',
  hintFlagged: 'Nimm zuerst die Fahne weg.',
  hintDone: 'Es bleibt nichts zu tun.',
  safeTiles: 'Sicher: {tiles}.',
  minedTiles: 'Vermint: {tiles}.',
  lossForced:
    'Hier musste man raten: Kein Feld war sicher, und dieses hatte eine Mine mit {chance}.',
  lossGuess: 'Raten war nicht nötig.',
  lossCertain: 'Dort musste eine Mine liegen.',
  lossUnknown: 'Die Stellung war zu schwer, um zu sagen, ob ein Feld sicher war.',
  layingOut: 'Suche ein Brett, auf dem man nie raten muss …',
  noFairBoard: 'Kein Brett ohne Raten gefunden. Versuche weniger Minen.',
};

/** `<fifteen-puzzle>` in German. */
export const fifteenPuzzle: FifteenPuzzleTexts = {
  ...game,
  name: 'Schiebepuzzle',
  keys: 'Pfeiltasten schieben einen Stein. Mit Umschalt wählen sie ein Feld, und Eingabe schiebt von dort.',
  moves: 'Züge',
  solve: 'Lösen',
  blank: 'Lücke',
  slid: '{tile} verschoben',
  next: 'Schiebe die {tile}.',
  fewest: 'Züge: {moves}. Mindestens nötig: {fewest}.',
};
