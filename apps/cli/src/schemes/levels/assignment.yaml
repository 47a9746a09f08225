# The assignment leaves the dialogue to the student, so there is no suite: a person plays each game.
# It gives 30 points for the design and the comments. Change the other weights to suit your course.
version: 2
title: Minesweeper with levels
build: c++ -o minesweeper *.cpp

checks:
  compiles:
    run: test -x minesweeper || { echo The build made no program.; exit 1; }
    text: The C++ files compile.
  starts:
    run: ./minesweeper < /dev/null | head -c 200 | grep -q . || { echo It prints nothing.; exit 1; }
    text: The game starts, and speaks to the player.

points: { compiles: 8, starts: 2 }
manual:
  design: 30 # the design document, and the comments
  classes: 15
  levels: 10 # beginner, intermediate and hard
  play: 25 # uncovering, the spread from a 0, winning and losing
  restart-and-quit: 10
late: 100% # no late work is accepted
total: 100
