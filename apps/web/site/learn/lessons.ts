export interface Lesson {
  /** Its name in the page's address, and in storage. */
  readonly id: string;
  readonly title: string;
  readonly reason: string;
  /**
   * What the lesson claims, as rows of tiles: its digits and flags (`F`) prove each `*` mined and
   * each `s` safe. `#` stays unknown, `.` is any revealed tile, and `|` is beyond the board's edge.
   */
  readonly pattern: string;
  /** How it is used: on any one number, as its row of numbers, or on the rows of the lessons before. */
  readonly proves: 'mines-around' | 'safe-around' | 'row' | 'with-flags';
  /** What follows "Right:" after a move that it proves. */
  readonly praise: string;
  /** A position that has the pattern in it, and needs no other than those taught before. */
  readonly board: string;
  /** How many mines are to be flagged, where the lessons so far cannot clear a board. */
  readonly flagsToFind?: number;
}

export const LESSONS: readonly Lesson[] = [
  {
    id: 'corner',
    title: 'The corner',
    reason:
      'A number counts the mines in the eight tiles around it. So if a 1 touches only one concealed tile, that is a mine. The same goes for a 2 with two.',
    pattern: '*../.1./...',
    proves: 'mines-around',
    praise: 'a number beside it has no other place for its mines.',
    board: '.*....*./...*oooo/.*oooooo/oooooo*./oooooo..',
    flagsToFind: 3,
  },
  {
    id: 'full',
    title: 'A full number',
    reason:
      'Once a number has all its mines, every other tile around it is safe. Reveal those, and look for the next corner or full number.',
    pattern: 'ssF/.1./...',
    proves: 'safe-around',
    praise: 'a number beside it already has all its mines.',
    board: '.*...../.....*./*..Fooo/ooooooo/ooooooo',
  },
  {
    id: '1-1',
    title: '1-1 at an edge',
    reason:
      'The 1 at the edge has its mine in one of two tiles. The next 1 touches both of them, so its third tile is safe. Revealed tiles work as an edge too.',
    pattern: '|##s/|11./|...',
    proves: 'row',
    praise: 'that is the third tile of a 1-1.',
    board: '*..*.../......./.*..*.*/ooooooo/ooooooo',
  },
  {
    id: '1-2',
    title: '1-2',
    reason:
      'The two tiles that they share can hold only one mine. So the far tile of the 2 is a mine, and the far tile of the 1 is safe.',
    pattern: 's##*/.12./....',
    proves: 'row',
    praise: 'that is a far tile of a 1-2.',
    board: '...*..*/......./*.*.**./ooooooo/ooooooo',
  },
  {
    id: '1-2-1',
    title: '1-2-1',
    reason:
      'This is 1-2 from both sides. Each 1 faces a mine, and the other three tiles along the row are safe.',
    pattern: 's*s*s/.121./.....',
    proves: 'row',
    praise: 'along a 1-2-1, only the 1s face mines.',
    board: '*....../......./*.*.*.*/ooooooo/ooooooo',
  },
  {
    id: '1-2-2-1',
    title: '1-2-2-1',
    reason:
      'This is 1-2 from both sides again. Now each 2 faces a mine, and the other four tiles along the row are safe.',
    pattern: 'ss**ss/.1221./......',
    proves: 'row',
    praise: 'along a 1-2-2-1, only the 2s face mines.',
    board: '......../*......./*..**..*/oooooooo/oooooooo',
  },
  {
    id: 'subtract',
    title: 'Take away the flags',
    reason:
      'Take the mines that you know off each number, and look again. With one flag, 2-3-2 is just 1-2-1.',
    pattern: 's*s*s/.232./..F..',
    proves: 'with-flags',
    praise: 'without the mines that you know, the numbers make a pattern.',
    board: '....*../......./.*.*..*/ooooooo/ooFooFo',
  },
];
