# The assignment gives no weights, so change these to suit your course.
version: 2
title: Game of Fifteen
suite: fifteen
build: make
run: ./fifteen

source: [c, make-clean]
checks:
  no-warnings:
    run: cc -Wall -pedantic -Werror -c fifteen.c
    text: fifteen.c compiles without warnings under -Wall -pedantic.
  readme:
    run: ls | grep -qi '^readme' || { echo There is no README.; exit 1; }
    text: Hand in a README.

points:
  fifteen-*: 0 # the skeleton does the rest already
  fifteen-start: 15 # init
  fifteen-slide: 15 # move
  fifteen-illegal: 15 # move
  fifteen-win: 15 # won
  c: 2
  make-clean: 3
  no-warnings: 4
manual:
  draw: 15 # the assignment leaves the drawing free, so a person looks at it
  comments: 7
  answers: 8 # the four questions in the README
total: 100
# late: 10%
