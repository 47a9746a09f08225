version: 1
title: Game of Fifteen
points: { fifteen-win: 3, fifteen-q*: 0.5, quit-at-once: 2 }
hidden: [win-*]
wording:
  'win!': 'ftw!'
