// Follows the turns of one run, beside a right game on the program's own mines. Wrong text is noted,
// and the game goes on. Wrong play ends it, as the two games are no longer the same.
import type { RuleName } from '@tilegames/conformance';
import {
  hasWords,
  linesOf,
  matches,
  placeAfter,
  shapeOf,
  type Blame,
  type Match,
} from '@tilegames/grader';
import type { Exchange } from '@tilegames/transcript';
import { TEXTS } from '../../exact/mine-sweeper.ts';
import { behaviour, unclear, wording } from '../blame.ts';
import { patternOf, type Reword } from '../wording.ts';
import {
  differences,
  isCount,
  isCovered,
  readScreen,
  upsideDown,
  type Screen,
  type Signs,
} from './printed-board.ts';
import type { DueMove, RightGame } from './right-game.ts';
import { actionFor, ASSIGNED_TYPING, type Typing } from './typing.ts';
import { blameOutcome, describeOutcome, outcomeOf } from './wrong-ending.ts';
import { rulesAtWork, type MinesFinding, type WrongTiles } from './wrong-flood.ts';
import {
  isMenu,
  lineOfMinesLeft,
  misprint,
  wrongScreen,
  wrongText,
  type Fault,
} from './wrong-text.ts';
import { describeTiles, wrongLastBoard, wrongTiles } from './wrong-tiles.ts';

export interface Setting {
  readonly typing: Typing;
  readonly reword: Reword;
  readonly match: Match;
}

/** Whether the two games are still the same. */
type GoesOn = boolean;

const STOPS = 'The output stops here, too early.';

export class MinesReferee {
  readonly findings: MinesFinding[] = [];
  readonly tested: RuleName[] = [];
  /** Whether the very first board is wrong, or cannot be read. */
  opensBadly = false;
  readonly #game: RightGame;
  readonly #turns: readonly Exchange[];
  readonly #setting: Setting;
  /** The number of this turn, what it should print, what it does print, and whether the program then reads. */
  #at = -1;
  #due = '';
  #text = '';
  #reads = false;
  #screen!: Screen;
  /** What the program printed below its last board. */
  #prompt = '';
  /** The assignment's sign for each one of the program's own. */
  readonly #signs = new Map<string, string>();
  /** The turns since the last board. They should have changed nothing, and nothing has yet shown that. */
  #unseen: { rule: RuleName; tile?: number | undefined }[] = [];
  /** Whether a move has gone by without a board that could be read. */
  #blind = false;
  /** Whether the mines are in sight from the start, as they often are for debugging. */
  #showsMines = false;

  constructor(game: RightGame, turns: readonly Exchange[], setting: Setting) {
    [this.#game, this.#turns, this.#setting] = [game, turns, setting];
  }

  /** Says whether the game was followed to its end. The lines that place the mines are judged elsewhere. */
  follow(placing: { due: string; printed: readonly string[] }): boolean {
    let goesOn = this.#followOpening(placing.due, placing.printed);
    while (goesOn && this.#game.status === 'playing') goesOn = this.#followTile();
    return goesOn;
  }

  /** The numbers of the line that ends this turn, if it is the answer that the question asks for. */
  #typed(count: number): number[] | undefined {
    const numbers = this.#turns[this.#at]!.input.match(/[+-]?\d+/g)?.map(Number);
    return numbers?.length === count && this.#at + 1 < this.#turns.length ? numbers : undefined;
  }

  #nextTurn(due: string): void {
    const { output, input } = this.#turns[++this.#at]!;
    // A program that asks for more than the case types may go on to print anything.
    const asked = input
      ? undefined
      : [this.#prompt, this.#game.prompt]
          .filter((each) => each.trim())
          .map((each) => patternOf(each).exec(output))
          .find(Boolean);
    this.#text = asked ? output.slice(0, asked.index + asked[0].length) : output;
    const breaksOff =
      /[^\s:?>] ?$/.test(output) && this.#turns.slice(this.#at + 1).every((each) => !each.output);
    this.#reads = (input !== '' && !breaksOff) || Boolean(asked);
    this.#screen = readScreen(this.#text, this.#game.size);
    this.#due = due;
  }

  get #dueScreen(): string {
    return this.#game.head + this.#game.format(this.#game.board) + this.#game.tail;
  }

  #followOpening(placing: string, placed: readonly string[]): GoesOn {
    const { board, truth } = this.#game;
    this.#nextTurn(placing + this.#dueScreen);
    const shown = this.#tiles();
    const indices = differences(shown ?? [], board);
    const [sign, other] = new Set(shown?.filter((each) => each !== '*'));
    if (sign && sign !== '#' && !other && !isCount(sign)) this.#signs.set(sign, '#');
    const showsMines = differences(this.#tiles() ?? [], board).every(
      (at) => truth[at] === '*' && shown![at] === '*',
    );
    this.#noteTiles({ ...(showsMines ? wording : behaviour)('board'), indices }, board);
    this.#showsMines = showsMines && shown?.includes('*') === true;
    this.opensBadly = !shown || !showsMines;
    if (!this.#reads) return this.#derail(unclear(), STOPS);
    const head = linesOf(this.#screen.head).filter((line) => !placed.includes(line));
    this.#checkScreen(head.join(''));
    return true;
  }

  #followTile(): GoesOn {
    const typed = this.#typed(2) as [number, number] | undefined;
    if (!typed) return false;
    const { order, choices } = this.#setting.typing;
    const found = this.#game.find(...order.read(typed));
    if (!found) this.#nextTurn(this.#game.prompt);
    else this.#nextTurn(found.menu ?? this.#setting.reword(TEXTS.revealed) + this.#game.prompt);
    if (order.mistake && String(order.read(typed)) !== String(typed))
      this.#note({ ...behaviour('prompt'), summary: order.mistake }, false);
    if (!found)
      return this.#followNothing(
        'off-board',
        'This tile is off the board, and the program should just ask again.',
      );
    const { index, tile, menu } = found;
    if (menu === undefined)
      return this.#followNothing(
        'already-revealed',
        'This tile is already revealed, and the program should just ask again.',
      );
    if (!this.#followMenu(menu)) return false;

    const [choice] = this.#typed(1) ?? [];
    if (choice === undefined) return false;
    const action = actionFor(choices, tile, choice);
    const move = action && this.#game.play(index, action);
    this.#nextTurn(move ? this.#dueScreen : this.#game.prompt);
    if (choices.mistake && action !== actionFor(ASSIGNED_TYPING.choices, tile, choice))
      this.#note({ ...behaviour('marks'), summary: choices.mistake }, false);
    if (move) return this.#followMove(move);
    // On a menu that is not this tile's, the choice may have been an action.
    if (this.#unseen[0]?.rule === 'menu' && this.#screen.tiles && choices.concealed[choice])
      return false;
    return this.#followNothing(
      'cancel',
      `After the choice ${choice}, the program should ask for a tile again.`,
      index,
    );
  }

  /** Where this turn's prompt for a tile starts, if it ends in the program's or the assignment's. */
  #promptAt(): number | undefined {
    const known = [this.#prompt.trimStart(), this.#game.prompt].find(
      (each) => each && this.#text.endsWith(each),
    );
    return known === undefined ? undefined : this.#text.length - known.length;
  }

  #showsMenu(): boolean {
    const at = this.#promptAt();
    return (at === undefined || !hasWords(this.#text.slice(at))) && isMenu(this.#screen.tail);
  }

  #followMenu(menu: string): GoesOn {
    if (matches(`${menu}$`, `${this.#text}$`, this.#setting.match)) return this.#keeps('menu');
    if (!this.#reads) return this.#derail(behaviour('menu'), STOPS);
    if (!this.#showsMenu() && (this.#promptAt() !== undefined || !this.#prompt)) {
      const rule = /already|reveal/i.test(this.#text) ? 'already-revealed' : 'off-board';
      return this.#derail(behaviour(rule), 'The program turns down a tile that can be played.');
    }
    const choicesOn = (text: string): number =>
      new Set(text.match(/\d(?=[^\w\n]+\p{L}{2})/gu)).size;
    const shown = choicesOn(this.#screen.tail);
    const fault = shown > 0 && shown > 2 !== choicesOn(menu) > 2;
    // The choice may still do what the right menu says. If not, this is the mistake.
    if (fault)
      this.#note({
        ...this.#afterUnseen(behaviour('menu')),
        summary: 'This is not the menu for this tile.',
      });
    else this.#noteAll(wrongText(menu, this.#text, 'menu', this.#setting.match));
    if (fault) this.#unseen.unshift({ rule: 'menu' });
    return this.#keeps('menu');
  }

  /** A turn that should change nothing, and end by asking for a tile. */
  #followNothing(rule: RuleName, summary: string, tile?: number): GoesOn {
    const { board, prompt } = this.#game;
    const { match } = this.#setting;
    if (!this.#reads) {
      if (this.#showsMenu()) return this.#derail(behaviour(rule), summary);
      return this.#derail(
        behaviour(rule),
        this.#screen.tiles ? 'The game ends, and should go on.' : STOPS,
      );
    }
    if (differences(this.#tiles() ?? [], board).some((at) => isCovered(board[at])))
      return this.#derail(behaviour(rule), 'The board changes, and should stay as it is.');
    if (this.#showsMenu()) return this.#derail(behaviour(rule), summary);

    if (
      this.#prompt.trim() &&
      this.#promptAt() === undefined &&
      this.#turns[this.#at + 1]?.output === this.#prompt
    )
      return this.#derail(
        behaviour(rule),
        'The program reads a line here without asking for it, and ignores that line.',
        true,
      );

    const known = this.findings.length;
    const at = this.#promptAt() ?? this.#text.lastIndexOf('\n') + 1;
    if (this.#screen.tiles) {
      this.#note({
        ...wording(rule),
        summary: 'The program prints the board here, and should not.',
      });
    } else {
      const message = this.#due.slice(0, -prompt.length);
      this.#noteAll(wrongText(message, this.#text.slice(0, at), rule, match, 'prompt'));
    }
    const asks = this.#text.slice(at);
    if (
      this.#promptAt() === undefined &&
      asks !== this.#prompt &&
      !matches(`${prompt}$`, `${asks}$`, match)
    ) {
      const other = {
        suspects: [rule, 'prompt'],
        cause: `prompt ${shapeOf(asks)}`,
        misprint: true,
      };
      this.#note({ ...misprint(prompt, asks, 'prompt', match), rule: undefined, ...other });
    }
    // A turn that already looks wrong is the first to suspect of what follows.
    if (this.findings.length > known) this.#unseen.unshift({ rule, tile });
    else this.#unseen.push({ rule, tile });
    return this.#keeps(rule, 'prompt');
  }

  #followMove(move: DueMove): GoesOn {
    const { status, truth } = this.#game;
    // Without a prompt, only a board with nothing below it shows that a program wanted more input.
    const { head, tiles, tail } = this.#screen;
    const asks =
      this.#reads || (tiles !== undefined && !tail && !this.#prompt && !/won|lost/i.test(head));
    const outcome = outcomeOf(this.#screen, asks, status, this.#setting.reword);
    if (!outcome) {
      const rules = status === 'lost' ? [] : rulesAtWork(move);
      const [rule, ...plainer] = status === 'playing' ? rules : (['ending', ...rules] as const);
      return this.#derail(
        behaviour(rule!, ...plainer, ...(rule === 'marks' ? [] : ['counts'])),
        STOPS,
      );
    }
    if (outcome === 'playing' && status !== 'lost' && !this.#checkMove(move)) return false;
    if (outcome !== status)
      return this.#derail(blameOutcome(move, status, outcome), describeOutcome(status, outcome));
    this.#checkScreen(this.#screen.head);
    if (status === 'playing') return !move.due.includes('!') || this.#keeps('mines-left');

    const last = wrongLastBoard(truth, this.#tiles() ?? truth);
    this.#noteTiles(last, truth);
    this.#keeps(status === 'won' ? 'win' : 'lose', 'ending');
    return (
      !this.#reads || this.#derail(behaviour('ending'), 'The program goes on, and should end.')
    );
  }

  /** Holds the board after a move to what the move should have done. */
  #checkMove(move: DueMove): GoesOn {
    const { target, due } = move;
    const sign = this.#tiles()?.[target];
    if (sign && /[!?]/.test(due[target]!) && /[^\d#!?*]/.test(sign)) {
      this.#noteTiles({ ...wording('marks'), indices: [target] }, due);
      this.#signs.set(sign, due[target]!);
    }
    const tiles = this.#tiles();
    this.#blind ||= !tiles;
    if (!tiles) return true;

    this.#keeps(...rulesAtWork(move, tiles));
    const wrong = differences(due, tiles);
    // A wrong count alone leaves the game as it is.
    const goesOn = wrong.every(
      (at) => isCount(due[at]) && !isCovered(tiles[at]) && tiles[at] !== '*',
    );
    // If the move did to its own tile what it should, earlier turns are suspect only for theirs.
    const suspect =
      !goesOn && wrong.some((at) => at === target || this.#unseen.some(({ tile }) => tile === at));
    for (const each of wrongTiles(move, tiles))
      this.#noteTiles(suspect ? { ...each, ...this.#afterUnseen(each) } : each, due);
    this.#unseen = [];
    return goesOn;
  }

  /** Judges the text of a turn with a board. `head` is what counts of the lines above it. */
  #checkScreen(head: string): void {
    const { match, typing } = this.#setting;
    const { board, tiles, tail } = this.#screen;
    this.#noteAll(wrongScreen({ ...this.#screen, head }, this.#game, match));
    if (typing.upsideDown && tiles && differences(tiles, this.#printedTiles()!).length > 0)
      this.#note({ ...wording('board'), summary: 'The rows are upside down under their labels.' });
    if (!board || this.#game.status !== 'playing') return;
    this.#prompt = tail.replace(lineOfMinesLeft(tail.replace(/[^\n]*$/, ''), this.#game.head), '');
    this.#keeps('board', 'prompt');
  }

  /** This turn's tiles in the assignment's signs, and the right way up. */
  #tiles(): Signs | undefined {
    const { board } = this.#game;
    const hidesMines = this.#showsMines && this.#reads;
    return this.#printedTiles()?.map((sign, at) =>
      hidesMines && sign === '*' ? board[at]! : (this.#signs.get(sign) ?? sign),
    );
  }

  #printedTiles(): Signs | undefined {
    const { tiles } = this.#screen;
    return tiles && this.#setting.typing.upsideDown ? upsideDown(tiles, this.#game.size) : tiles;
  }

  /** What goes wrong after turns without a board is their fault, unless it goes wrong without them too. */
  #afterUnseen(blame: Blame): Blame & Pick<Fault, 'notes'> {
    const [first, ...others] = this.#unseen.map(({ rule }) => rule);
    if (!first) return blame;
    const notes = ['This comes after a turn that should have left no trace.'];
    return { ...behaviour(first, blame.cause, ...(blame.yieldsTo ?? []), ...others), notes };
  }

  #keeps(...rules: RuleName[]): GoesOn {
    this.tested.push(...rules);
    return true;
  }

  #derail(blame: Blame, summary: string, isCertain = false): GoesOn {
    // With no board to go by, an earlier move may be what went wrong.
    const settled = this.#blind ? unclear('board:wording') : this.#afterUnseen(blame);
    this.#add({ ...(isCertain ? blame : settled), summary, stops: summary === STOPS });
    return false;
  }

  #noteTiles({ indices, ...blame }: WrongTiles, due: Signs): void {
    if (indices.length === 0) return;
    const summary = describeTiles(indices, due, this.#printedTiles()!, this.#game.size);
    // Only the tiles are marked, whatever is amiss with the spaces between them.
    this.#note({ ...blame, summary, match: { spacing: 'words', anyPrompt: this.#reads } });
  }

  #noteAll(faults: readonly Fault[]): void {
    for (const fault of faults) this.#note(fault);
  }

  /** What has been found before in this run is left out. */
  #note(fault: Fault & Partial<MinesFinding>, withTexts = true): void {
    const gistOf = ({ cause, suspects, yieldsTo }: Blame): string =>
      [cause, suspects, yieldsTo].join();
    if (this.findings.some((each) => gistOf(each) === gistOf(fault))) return;
    this.#add(withTexts ? fault : { ...fault, expected: '', actual: '' });
  }

  #add(fault: Fault & Partial<MinesFinding>): void {
    const { match } = this.#setting;
    const place = placeAfter(this.#turns.slice(0, this.#at));
    this.findings.push({ expected: this.#due, actual: this.#text, match, ...place, ...fault });
  }
}
