"""A Game of Fifteen. With MISTAKE=swap, it forgets to swap 1 and 2 on a board of even size."""
import os
import re
import sys

if len(sys.argv) != 2:
    print("Usage: fifteen d")
    sys.exit(1)
size = int(re.match(r"\d*", sys.argv[1])[0] or 0)
if not 3 <= size <= 9:
    print("Board must be between 3 x 3 and 9 x 9, inclusive.")
    sys.exit(2)

tiles = list(range(size * size - 1, -1, -1))
if size % 2 == 0 and os.environ.get("MISTAKE") != "swap":
    tiles[-3:-1] = [1, 2]

print("WELCOME TO GAME OF FIFTEEN")
with open("log.txt", "w") as log:
    while True:
        for start in range(0, size * size, size):
            row = tiles[start : start + size]
            print("│", *(f"{tile or '_':>2}" for tile in row))
            print(*row, sep="|", file=log)
        if tiles[:-1] == list(range(1, size * size)):
            print("win!")
            break
        tile = int(input("Tile to move (0 to exit): "))
        if tile == 0:
            break
        print(tile, file=log)
        blank = tiles.index(0)
        at = tiles.index(tile) if tile in tiles else blank
        if abs(at // size - blank // size) + abs(at % size - blank % size) == 1:
            tiles[blank], tiles[at] = tile, 0
        else:
            print("\nIllegal move.")
