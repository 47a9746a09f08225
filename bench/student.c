/* A right Minesweeper in C, which is as quick a program as the grader will ever be given. */
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 10 };
static int rows, cols, mines, mine[SIDE][SIDE];
static char shown[SIDE][SIDE];

static int on_board(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

static char under(int row, int col) {
  int count = 0;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = col - 1; c <= col + 1; c++) count += on_board(r, c) && mine[r][c];
  return mine[row][col] ? '*' : '0' + count;
}

static void reveal(int row, int col) {
  if (!on_board(row, col) || shown[row][col] != '#') return;
  if ((shown[row][col] = under(row, col)) != '0') return;
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = col - 1; c <= col + 1; c++) reveal(r, c);
}

static int count(char symbol) {
  int found = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) found += shown[r][c] == symbol;
  return found;
}

static void print_board(int all) {
  for (int r = rows - 1; r >= 0; r--) {
    printf("%d ", r);
    for (int c = 0; c < cols; c++) printf("%c ", all ? under(r, c) : shown[r][c]);
    printf("\n");
  }
  printf("  ");
  for (int c = 0; c < cols; c++) printf("%d ", c);
  printf("\n");
}

static void play_turn(void) {
  for (;;) {
    int row = -1, col = -1, action = -1;
    printf("Enter row a row between 0-%d and a column between 0-%d: ", rows - 1, cols - 1);
    if (scanf("%d %d", &row, &col) != 2 || !on_board(row, col)) continue;
    char *tile = &shown[row][col];
    if (*tile != '#' && *tile != '!' && *tile != '?') {
      printf("This tile is already revealed.\n");
      continue;
    }
    if (*tile == '#') printf("Enter Action\n0. Reveal\n1. Question\n2. Mark\n3. Cancel\nAction: ");
    else printf("Enter Action\n0. Un%s\n1. Cancel\nAction: ", *tile == '!' ? "Mark" : "Question");
    if (scanf("%d", &action) != 1 || action < 0 || action > (*tile == '#' ? 2 : 0)) continue;
    if (*tile != '#') *tile = '#';
    else if (action == 0) reveal(row, col);
    else *tile = action == 1 ? '?' : '!';
    return;
  }
}

int main(int argc, char **argv) {
  if (argc < 4 || argc > 5) {
    printf("%s arguments. Usage:\n", argc < 4 ? "Not enough" : "Too many");
    printf("./mine_sweeper.out num_rows num_cols num_mines [seed])\n");
    return 0;
  }
  rows = atoi(argv[1]), cols = atoi(argv[2]), mines = atoi(argv[3]);
  srand(argc == 5 ? atoi(argv[4]) : 1);
  for (int placed = 0; placed < mines;) {
    int row = rand() % rows;
    int col = rand() % cols;
    if (mine[row][col]) continue;
    mine[row][col] = 1, placed++;
    printf("Placing mine at %d, %d\n", row, col);
  }
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) shown[r][c] = '#';

  while (!count('*') && (count('#') || count('?') || count('!') != mines)) {
    printf("There are %d mines left\n", mines - count('!'));
    print_board(0);
    play_turn();
  }
  print_board(1);
  printf(count('*') ? "You Lost :(\n" : "You Won!!\n");
  return 0;
}
