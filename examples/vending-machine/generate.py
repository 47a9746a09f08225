import random
import sys

random.seed(int(sys.argv[-1]))
print(random.randint(1, 3))  # the argument: how many there are of each item
for _ in range(random.randint(1, 30)):
    coin = f"coin {random.choice([5, 10, 25, 25, 100, 100, random.randint(0, 101)])}"
    buy = f"buy {random.choice(['gum', 'tea', 'soup'])}"
    other = random.choice(["list", "refund", "refund", "buy cake", "help"])
    print(random.choice([coin, coin, coin, buy, buy, other]))
print("quit")
