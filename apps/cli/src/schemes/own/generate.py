# Prints one random case, and the same one for the same seed. Change it to suit your assignment.
import random
import sys

random.seed(int(sys.argv[-1]))
print()  # the program's arguments
for _ in range(20):  # its input; what the solution does not read is dropped
    print(random.randint(0, 9), random.randint(0, 9))
