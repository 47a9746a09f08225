/* A Game of Fifteen as a beginner writes it, with a fixed array and a search for the tile.
   It is right unless it is compiled with -D and one of the names below. */
#include <stdio.h>
#include <stdlib.h>
#ifdef PAUSES
#include <unistd.h>
#endif

int grid[9][9];
int n, emptyRow, emptyCol;

void fill(void){
    int next = n*n-1;
    for (int i=0; i<n; i++)
        for (int j=0; j<n; j++) grid[i][j] = next--;
#ifdef SWAPS_ON_ODD_SIZES
    if (n%2 == 1){
#else
    if (n%2 == 0){
#endif
        grid[n-1][n-3] = 1;
        grid[n-1][n-2] = 2;
    }
    emptyRow = n-1;
    emptyCol = n-1;
}

int slide(int tile){
    int row=0, col=0, found=0;
    for (int i=0; i<n; i++)
        for (int j=0; j<n; j++)
            if (grid[i][j]==tile){ row=i; col=j; found=1; }
#ifndef NO_CHECK_FOR_FOUND
    if (!found) return 0;
#endif
    int beside=0;
    if (row>0 && grid[row-1][col]==0) beside=1;
    if (row<n-1 && grid[row+1][col]==0) beside=1;
    if (col>0 && grid[row][col-1]==0) beside=1;
    if (col<n-1 && grid[row][col+1]==0) beside=1;
    if (!beside) return 0;
    grid[emptyRow][emptyCol] = grid[row][col];
    grid[row][col] = 0;
    emptyRow = row;
    emptyCol = col;
    return 1;
}

int solved(void){
    int next = 1;
    for (int i=0; i<n; i++)
        for (int j=0; j<n; j++){
            if (next < n*n && grid[i][j] != next) return 0;
            next++;
        }
    return 1;
}

int main(int argc, char **argv){
    if (argc != 2){ printf("Usage: fifteen d\n"); return 1; }
    n = atoi(argv[1]);
    if (n<3 || n>9){ printf("Board must be between 3 x 3 and 9 x 9, inclusive.\n"); return 2; }
    FILE *out = fopen("log.txt", "w");
    printf("WELCOME TO GAME OF FIFTEEN\n");
    fill();
    while (1){
        for (int i=0; i<n; i++){
            for (int j=0; j<n; j++){
                if (grid[i][j]) printf("%3d ", grid[i][j]);
                else printf("  _ ");
                fprintf(out, j<n-1 ? "%d|" : "%d\n", grid[i][j]);
            }
            printf("\n\n");
        }
        if (solved()){
#ifdef CS50_WORDS
            printf("ftw!\n");
#else
            printf("win!\n");
#endif
            break;
        }
#ifdef CS50_WORDS
        printf("Tile to move: ");
#else
        printf("Tile to move (0 to exit): ");
#endif
        int tile = 0;
#ifdef FGETS
        char line[40];
        if (fgets(line, sizeof line, stdin)) tile = atoi(line);
#else
        scanf("%d", &tile);
#endif
#ifndef NO_QUIT
        if (tile == 0) break;
#endif
        fprintf(out, "%d\n", tile);
        if (!slide(tile)) printf("\nIllegal move.\n");
#ifdef PAUSES
        usleep(50000);
#endif
    }
    fclose(out);
    return 0;
}
