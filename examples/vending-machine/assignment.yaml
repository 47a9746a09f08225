version: 2
title: Vending machine
build: make
run: ./vending
suite: tests
solution: solution
generate: { run: python3 generate.py, count: 100 }

rules:
  list: At the start, and on "list", show each item with its price and how many are left.
  coin: A coin of 5, 10, 25 or 100 cents is added to the credit.
  bad-coin: Any other coin comes back.
  limit: A coin that would take the credit over 200 cents comes back.
  buy: Buying takes the price from the credit, and one item from the stock.
  sold-out: An item that has run out is not sold, whatever the credit.
  too-little: With too little credit, say how much is missing.
  refund: On "refund", the credit comes back in as few coins as can be.
  unknown: Any other command or item is turned down.
  quit: On "quit", say what was sold in all, and end.

source: [c, struct, no-globals, no-warnings]
points: { buy: 3, refund: 2 }
