#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ITEMS = 3, COINS = 4, LIMIT = 200 };
static const int VALUES[COINS] = {100, 25, 10, 5};

struct item { const char *name; int price, left; };
struct machine { struct item items[ITEMS]; int credit, sold; };

/* Tells the grader which rule is at work. Students' programs need not do this. */
static void rule(const char *name) { fprintf(stderr, "rule: %s\n", name); }

static void list(const struct machine *m) {
  rule("list");
  for (int i = 0; i < ITEMS; i++)
    printf("%s: %d cents, %d left\n", m->items[i].name, m->items[i].price, m->items[i].left);
}

static int is_coin(int value) {
  for (int i = 0; i < COINS; i++)
    if (VALUES[i] == value) return 1;
  return 0;
}

static void insert(struct machine *m, int value) {
  if (!is_coin(value)) {
    rule("bad-coin");
    printf("There is no coin of %d cents.\n", value);
  } else if (m->credit + value > LIMIT) {
    rule("limit");
    printf("The credit cannot go over %d cents.\n", LIMIT);
  } else {
    rule("coin");
    m->credit += value;
    printf("Credit: %d\n", m->credit);
  }
}

static void buy(struct machine *m, struct item *item) {
  if (item->left == 0) {
    rule("sold-out");
    printf("There is no %s left.\n", item->name);
  } else if (m->credit < item->price) {
    rule("too-little");
    printf("Insert %d cents more.\n", item->price - m->credit);
  } else {
    rule("buy");
    m->credit -= item->price;
    m->sold += item->price;
    item->left--;
    printf("Here is your %s, with %d left. Sold: %d. Credit: %d\n", item->name, item->left, m->sold, m->credit);
  }
}

static void refund(struct machine *m) {
  rule("refund");
  for (int i = 0; i < COINS; i++) {
    if (m->credit >= VALUES[i]) printf("%d x %d cents\n", m->credit / VALUES[i], VALUES[i]);
    m->credit %= VALUES[i];
  }
  printf("Credit: %d\n", m->credit);
}

static struct item *find(struct machine *m, const char *name) {
  for (int i = 0; i < ITEMS; i++)
    if (strcmp(m->items[i].name, name) == 0) return &m->items[i];
  return NULL;
}

int main(int argc, char **argv) {
  if (argc != 2) return 1;
  int stock = atoi(argv[1]), value;
  struct machine m = {{{"gum", 35, stock}, {"tea", 80, stock}, {"soup", 125, stock}}, 0, 0};
  char line[80], name[80];
  list(&m);
  while (printf("> "), fgets(line, sizeof line, stdin)) {
    if (sscanf(line, "coin %d", &value) == 1) insert(&m, value);
    else if (sscanf(line, "buy %79s", name) == 1 && find(&m, name)) buy(&m, find(&m, name));
    else if (strcmp(line, "refund\n") == 0) refund(&m);
    else if (strcmp(line, "list\n") == 0) list(&m);
    else if (strcmp(line, "quit\n") == 0) {
      rule("quit");
      printf("Sold for %d cents. Goodbye.\n", m.sold);
      return 0;
    } else {
      rule("unknown");
      puts("Type coin N, buy ITEM, list, refund or quit.");
    }
  }
  return 1; /* Input that ends before "quit" is not valid, so no case is shortened to that. */
}
