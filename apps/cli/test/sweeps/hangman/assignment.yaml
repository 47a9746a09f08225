version: 2
title: Guess the word
run: python3 -S hangman.py
solution: solution
generate: { run: python3 -S generate.py, count: 80 }

rules:
  show: Before each guess, show the word with a dash for each letter that is not found, and the lives.
  invalid: A guess that is not one letter is turned down.
  repeat: A letter that was guessed before costs nothing.
  hit: Say how often a right letter is in the word. It is worth 10 points each time.
  miss: A wrong letter costs a life, and a wrong vowel two.
  hint: A question mark finds the first missing letter, for 5 points, if there are that many.
  win: When every letter is found, each life that is left is worth 3 more points.
  lose: With no life left, tell the word.
