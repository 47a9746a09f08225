/* A Minesweeper as a beginner writes it: counters, copied lines and uneven spacing.
   It is right unless it is compiled with -D and one of the names below. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { int mine; int count; char state; int visited; } Tile;
typedef struct {
#ifdef FIXED_ARRAYS
  Tile tiles[50][50];
#else
  Tile **tiles;
#endif
  int rows, cols, mines, flags, rightFlags, opened, lost;
} Board;

void readTwo(int *a, int *b){
#ifdef FGETS
  char line[100];
  if(fgets(line,100,stdin)==NULL) exit(1);
  sscanf(line,"%d %d",a,b);
#else
  scanf("%d %d",a,b);
#endif
}

int readOne(){
  int a=-1;
#ifdef FGETS
  char line[100];
  if(fgets(line,100,stdin)==NULL) exit(1);
  a=atoi(line);
#else
  scanf("%d",&a);
#endif
  return a;
}

void setUp(Board *b){
  int i,j,r,c,placed=0;
#ifndef FIXED_ARRAYS
#ifdef SHORT_MALLOC
  b->tiles=malloc(b->rows*sizeof(int));
#else
  b->tiles=malloc(b->rows*sizeof(Tile*));
#endif
#ifdef ROWS_FOR_COLUMNS
  for(i=0;i<b->rows;i++) b->tiles[i]=malloc(b->rows*sizeof(Tile));
#else
  for(i=0;i<b->rows;i++) b->tiles[i]=malloc(b->cols*sizeof(Tile));
#endif
#ifdef ONE_ROW_TOO_MANY
  b->tiles[b->rows]=NULL;
#endif
#endif
  for(i=0;i<b->rows;i++){
    for(j=0;j<b->cols;j++){
      b->tiles[i][j].mine=0;
      b->tiles[i][j].count=0;
      b->tiles[i][j].state='#';
      b->tiles[i][j].visited=0;
    }
  }
  while(placed<b->mines){
    r=rand()%b->rows;
    c=rand()%b->cols;
    if(b->tiles[r][c].mine==0){
      b->tiles[r][c].mine=1;
      printf("Placing mine at %d, %d\n",r,c);
      placed++;
    }
  }
  for(i=0;i<b->rows;i++){
    for(j=0;j<b->cols;j++){
      int n=0;
      if(i>0 && j>0 && b->tiles[i-1][j-1].mine) n++;
      if(i>0 && b->tiles[i-1][j].mine) n++;
      if(i>0 && j<b->cols-1 && b->tiles[i-1][j+1].mine) n++;
      if(j>0 && b->tiles[i][j-1].mine) n++;
      if(j<b->cols-1 && b->tiles[i][j+1].mine) n++;
      if(i<b->rows-1 && j>0 && b->tiles[i+1][j-1].mine) n++;
      if(i<b->rows-1 && b->tiles[i+1][j].mine) n++;
      if(i<b->rows-1 && j<b->cols-1 && b->tiles[i+1][j+1].mine) n++;
      b->tiles[i][j].count=n;
    }
  }
}

void show(Board *b,int all){
  int i,j;
  if(!all) printf("There are %d mines left\n",b->mines-b->flags);
  for(i=b->rows-1;i>=0;i--){
#ifdef ODD_SPACING
    printf("%2d  ",i);
#else
    printf("%d ",i);
#endif
    for(j=0;j<b->cols;j++){
      if(!all && b->tiles[i][j].state!='r') printf("%c ",b->tiles[i][j].state);
      else if(b->tiles[i][j].mine) printf("* ");
      else printf("%d ",b->tiles[i][j].count);
    }
    printf("\n");
  }
  printf("  ");
  for(j=0;j<b->cols;j++) printf("%d ",j);
  printf("\n");
}

void reveal(Board *b,int r,int c){
#ifdef REMEMBERS_MARKS
  int seen=b->tiles[r][c].visited;
  b->tiles[r][c].visited=1;
#endif
  if(b->tiles[r][c].state!='#') return;
  b->tiles[r][c].state='r';
  b->opened++;
  if(b->tiles[r][c].count!=0) return;
#ifdef REMEMBERS_MARKS
  if(seen) return;
#endif
  if(r>0) reveal(b,r-1,c);
  if(r<b->rows-1) reveal(b,r+1,c);
  if(c>0) reveal(b,r,c-1);
  if(c<b->cols-1) reveal(b,r,c+1);
  if(r>0 && c>0) reveal(b,r-1,c-1);
#ifndef ONE_DIAGONAL_SHORT
  if(r>0 && c<b->cols-1) reveal(b,r-1,c+1);
#endif
  if(r<b->rows-1 && c>0) reveal(b,r+1,c-1);
  if(r<b->rows-1 && c<b->cols-1) reveal(b,r+1,c+1);
}

void turn(Board *b){
  int r=-1,c=-1,a;
  while(1){
#ifdef REWORDED_PROMPT
    printf("Pick a tile: ");
#else
    printf("Enter row a row between 0-%d and a column between 0-%d: ",b->rows-1,b->cols-1);
#endif
    readTwo(&r,&c);
#ifdef EQUALS_FOR_BOUNDS
    if(r<0 || r==b->rows || c<0 || c==b->cols) continue;
#else
    if(r<0 || r>=b->rows || c<0 || c>=b->cols) continue;
#endif
    if(b->tiles[r][c].state=='r'){
      printf("This tile is already revealed.\n");
      continue;
    }
    if(b->tiles[r][c].state=='#'){
#ifdef REWORDED_MENU
      printf("What now? 0) open 1) question 2) flag 3) go back\n> ");
#else
      printf("Enter Action\n0. Reveal\n1. Question\n2. Mark\n3. Cancel\nAction: ");
#endif
      a=readOne();
#ifdef NEGATIVE_IS_ZERO
      if(a<0) a=0;
#endif
      if(a==0){
        if(b->tiles[r][c].mine) b->lost=1;
        else reveal(b,r,c);
        return;
      }
      if(a==1){ b->tiles[r][c].state='?'; return; }
      if(a==2){
        b->tiles[r][c].state='!';
        b->flags++;
        if(b->tiles[r][c].mine) b->rightFlags++;
        return;
      }
    }else if(b->tiles[r][c].state=='!'){
      printf("Enter Action\n0. UnMark\n1. Cancel\nAction: ");
      if(readOne()==0){
        b->tiles[r][c].state='#';
        b->flags--;
        if(b->tiles[r][c].mine) b->rightFlags--;
        return;
      }
    }else{
      printf("Enter Action\n0. UnQuestion\n1. Cancel\nAction: ");
      if(readOne()==0){ b->tiles[r][c].state='#'; return; }
    }
  }
}

int won(Board *b){
#ifdef WINS_BY_MARKS
  return b->rightFlags==b->mines && b->flags==b->mines;
#else
  return b->rightFlags==b->mines && b->opened==b->rows*b->cols-b->mines;
#endif
}

int main(int argc,char *argv[]){
  static Board b;
  if(argc<4 || argc>5){
    if(argc<4) printf("Not enough arguments. Usage:\n");
    else printf("Too many arguments. Usage:\n");
    printf("./mine_sweeper.out num_rows num_cols num_mines [seed])\n");
    return 0;
  }
  b.rows=atoi(argv[1]);
  b.cols=atoi(argv[2]);
  b.mines=atoi(argv[3]);
#if defined(ALWAYS_READS_SEED)
  srand(atoi(argv[4]));
#elif defined(FIXED_SEED)
  srand(FIXED_SEED);
#elif defined(SEEDS_WITH_TIME)
  srand(time(0));
#else
  if(argc==5) srand(atoi(argv[4]));
  else srand(time(0));
#endif
  setUp(&b);
  while(!b.lost && !won(&b)){
    show(&b,0);
    turn(&b);
  }
  show(&b,1);
  if(b.lost) printf("You Lost :(\n");
  else printf("You Won!!\n");
#ifndef FIXED_ARRAYS
  for(int i=0;i<b.rows;i++) free(b.tiles[i]);
  free(b.tiles);
#endif
  return 0;
}
