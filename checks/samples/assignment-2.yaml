version: 2
title: Game of Fifteen
suite: fifteen
run: fifteen
match: trim
ignore-case: false
prompts: exact
timeout: 10
memory: 1024
generate: 2
seed: 7
env: [LANG=C]
points: { fifteen-win: 3, fifteen-q*: 0.5 }
hidden: [win-*]
wording:
  'win!': 'ftw!'
manual: { design: 30 }
late: 10%
total: 100
