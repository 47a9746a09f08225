export interface Lesson {
  /** Its name in the page's address. */
  readonly id: string;
  readonly title: string;
  readonly reason: string;
  /**
   * What the lesson claims, as rows of tiles: its digits and flags (`F`) prove each `*` mined and
   * each `s` safe. `#` stays unknown, `.` is any revealed tile, and `|` is beyond the board's edge.
   */
  readonly pattern: string;
  /** A position that has the pattern in it, and needs no guess. */
  readonly board: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    id: 'corner',
    title: 'The corner',
    reason:
      'A number counts the mines in the eight tiles around it. A 1 that touches only one concealed tile has found its mine.',
    pattern: '*../.1./...',
    board: '...*..*/*.*.ooo/ooo*ooo/ooooooo/ooooooo',
  },
  {
    id: 'full',
    title: 'A full number',
    reason:
      'Once a number has all its mines, every other tile around it is safe. Click or tap the number to reveal them at once.',
    pattern: 'sFs/.1./...',
    board: '....*../..*..../.F.**.*/ooooooo/ooooooo',
  },
  {
    id: '1-1',
    title: '1-1 at an edge',
    reason:
      'The 1 at the edge has its mine in one of two tiles. The next 1 touches both of them, so its third tile is safe.',
    pattern: '|##s/|11./|...',
    board: '....*.*/......./.*..*.*/ooooooo/ooooooo',
  },
  {
    id: '1-2',
    title: '1-2',
    reason:
      'The two tiles that they share can hold only one mine. So the far tile of the 2 is a mine, and the far tile of the 1 is safe.',
    pattern: 's##*/.12./....',
    board: '.....*./*....../.*..**./ooooooo/ooooooo',
  },
  {
    id: '1-2-1',
    title: '1-2-1',
    reason:
      'This is 1-2 from both sides. Each 1 faces a mine, and the other three tiles along the row are safe.',
    pattern: 's*s*s/.121./.....',
    board: '*.....*/...*.../.*.*..*/ooooooo/ooooooo',
  },
  {
    id: '1-2-2-1',
    title: '1-2-2-1',
    reason:
      'This is 1-2 from both sides again. Now each 2 faces a mine, and the other four tiles along the row are safe.',
    pattern: 'ss**ss/.1221./......',
    board: '*......*/......../*..**..*/oooooooo/oooooooo',
  },
  {
    id: 'subtract',
    title: 'Take away the flags',
    reason:
      'Take the mines that you know off each number, and look again. With one flag, 2-3-2 is just 1-2-1.',
    pattern: 's*s*s/.232./..F..',
    board: '*.....*/...*.../.*.*..*/ooooooo/ooFoooo',
  },
];
