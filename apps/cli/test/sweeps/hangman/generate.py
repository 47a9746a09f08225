import random
import sys

random.seed(int(sys.argv[-1]))
word = random.choice(["ox", "bee", "tree", "radar", "quiet", "banana", "up"])
print(word, random.randint(1, 5))
for _ in range(12):
    print(random.choice([*word, *word, *"aeiouzk", "?", "?", "?", "7", "ab", ""]))
print(*"abcdefghijklmnopqrstuvwxyz", sep="\n")
