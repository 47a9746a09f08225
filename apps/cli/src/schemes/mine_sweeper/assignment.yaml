# The assignment gives no weights, so change these to suit your course.
version: 2
title: Minesweeper
suite: mine_sweeper # 18 rules of the game, worth 1 each
build: make
run: ./mine_sweeper.out

source: [c, struct, no-globals, main-only-calls, two-files, no-warnings]
checks:
  readme:
    run: ls | grep -qix readme.txt || { echo There is no Readme.txt.; exit 1; }
    text: Hand in a Readme.txt.

points: { c: 5, struct: 3 }
total: 100
# late: 10%
