/**
 * Minesweeper as one would first write it: lists, recursion, and everything counted afresh.
 * It shares no code with the engine, which the property tests hold against it.
 */
export class NaiveMinesweeper {
  constructor({ rows, cols, mineCount, rules }) {
    Object.assign(this, { rows, cols, mineCount, classic: rules === 'classic' });
    this.tiles = Array(rows * cols).fill('concealed');
    this.mines = [];
  }

  get minesLeft() {
    return this.mineCount - this.tiles.filter((tile) => tile === 'flag').length;
  }

  get status() {
    if (this.tiles.includes('exploded')) return 'lost';
    const done = (tile, index) =>
      this.mines.includes(index) ? this.classic || tile === 'flag' : typeof tile === 'number';
    return this.tiles.every(done) ? 'won' : 'playing';
  }

  around(index) {
    const [row, col] = [(at) => Math.floor(at / this.cols), (at) => at % this.cols];
    return [...this.tiles.keys()].filter(
      (other) =>
        Math.max(Math.abs(row(other) - row(index)), Math.abs(col(other) - col(index))) === 1,
    );
  }

  reveal(index) {
    const tile = this.tiles[index];
    if (tile !== 'concealed' && !(tile === 'question' && this.classic)) return;
    const count = this.around(index).filter((other) => this.mines.includes(other)).length;
    this.tiles[index] = this.mines.includes(index) ? 'exploded' : count;
    if (this.tiles[index] === 0) for (const other of this.around(index)) this.reveal(other);
  }

  play({ action, row, col }) {
    if (this.status !== 'playing' || row < 0 || row >= this.rows || col < 0 || col >= this.cols)
      return;
    const index = row * this.cols + col;
    const tile = this.tiles[index];
    if (action === 'reveal') {
      this.reveal(index);
    } else if (action === 'chord') {
      const flags = this.around(index).filter((other) => this.tiles[other] === 'flag');
      if (this.classic && flags.length === tile)
        this.around(index).forEach((at) => this.reveal(at));
    } else if (typeof tile !== 'number') {
      this.tiles[index] = tile === action ? 'concealed' : action;
    }
  }
}
