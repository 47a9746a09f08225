export interface Rule {
  /** Whether the assignment or its instructor's tests demand it, rather than we alone. */
  readonly gradable: boolean;
  /** The rule in plain words. */
  readonly text: string;
}

const demanded = (text: string): Rule => ({ gradable: true, text });
const ours = (text: string): Rule => ({ gradable: false, text });

/** Every rule that a case can be tagged with. */
export const RULES = {
  // mine_sweeper.out
  usage: demanded(
    'The seed is optional. With too few or too many arguments, print the usage and exit 0.',
  ),
  placement: demanded(
    'After srand(SEED), place each mine at row rand() % ROWS, then column rand() % COLS, and print where.',
  ),
  'placement-retry': demanded('If the tile drawn has a mine, draw both its row and column again.'),
  board: demanded(
    'Print the mines left, the rows from the highest down to 0, then the column labels. Each row and the labels end in a space.',
  ),
  'mines-left': demanded(
    'The mines left are the mines less the ! marks, right or wrong, even below zero. A ? does not count.',
  ),
  prompt: demanded('Ask for a row and a column, giving the range of each, and read two integers.'),
  'off-board': demanded('For a tile off the board, just ask again.'),
  'already-revealed': demanded('For a revealed tile, say so and ask again.'),
  menu: demanded('Offer the menu that fits the tile: concealed, marked or questioned.'),
  cancel: demanded(
    'After Cancel, or a number not on the menu, ask again without printing the board.',
  ),
  marks: demanded('Mark shows ! and Question shows ?. Removing either conceals the tile again.'),
  counts: demanded('A revealed tile shows how many of its eight neighbours are mines.'),
  flood: demanded(
    'A revealed 0 reveals its concealed neighbours, diagonals included, and so on from each new 0.',
  ),
  'flood-marks': demanded(
    'The flood leaves ! and ? tiles as they are, and does not spread from them.',
  ),
  'flood-unmarked': demanded('A tile whose mark was removed is flooded like any other.'),
  lose: demanded('A revealed mine loses, even as the first move or the last tile.'),
  win: demanded('The game is won just when every safe tile is revealed and every mine has a !.'),
  ending: demanded(
    'At the end, print the whole board revealed, without the mines left, then the result, and exit 0.',
  ),
  seed: ours(
    "The seed is read as by 64-bit glibc's atoi, with a warning if it is no plain integer.",
  ),
  'extreme-boards': ours('No mines, and a mine on every tile, are playable.'),
  'wide-labels': ours('Labels of 10 and more are not padded.'),
  'bad-arguments': ours('An impossible board is refused on standard error, with exit 2.'),
  'other-rand': ours("TILEGAMES_RAND picks another system's rand."),

  // fifteen
  'fifteen-usage': demanded('Without exactly one argument, print the usage and exit 1.'),
  'fifteen-size': demanded('Read the size as atoi does. Outside 3 to 9, say so and exit 2.'),
  'fifteen-dialogue': demanded('Greet the player once, and ask for a tile on each turn.'),
  'fifteen-start': demanded(
    'The tiles start in descending order with the blank last. For an even size, 1 and 2 are swapped.',
  ),
  'fifteen-slide': demanded('A tile directly beside the blank slides into it.'),
  'fifteen-illegal': demanded(
    'Any other tile, round an edge too, and any number that is no tile, is an illegal move that changes nothing.',
  ),
  'fifteen-quit': demanded('0 ends the game with exit 0.'),
  'fifteen-win': demanded('Just when the tiles ascend with the blank last, print win! and exit 0.'),
  'fifteen-log': demanded('log.txt gets the board of each turn, and each tile typed.'),
  'fifteen-drawing': ours('Tiles are right-aligned, one space apart, with _ for the blank.'),

  // Minesweeper as most people play it
  'clear-to-win': ours(
    'Revealing every safe tile wins. Flags are optional, and only they protect a tile.',
  ),
  'first-click': ours('The first reveal gets what it was promised: nothing, no mine, or a 0.'),
  chord: ours('A chord on a number with as many flags around it reveals its other neighbours.'),
  undo: ours('Undo takes back the last move, whatever it did.'),
  restart: ours('Restart conceals the same board again.'),

  // Both exact programs
  'input-forms': ours('Signs, leading zeros, commas, tabs, CRLF and blank lines change nothing.'),
  'bad-word': ours(
    'A word that is no integer gets a warning, and the rest of its line is dropped.',
  ),
  'end-of-input': ours('If the input ends before the game does, say so and exit 1.'),
} as const satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
