import sys


def rule(name):
    print("rule:", name, file=sys.stderr)


def show():
    rule("show")
    shown = [letter if letter in guessed else "-" for letter in word]
    print("".join(shown), "Lives:", lives)


word, lives = sys.argv[1], int(sys.argv[2])
guessed, points = [], 0
while True:
    missing = [letter for letter in word if letter not in guessed]
    if len(missing) == 0:
        rule("win")
        points += 3 * lives
        print("You won with", points, "points.")
        break
    if lives <= 0:
        rule("lose")
        print("You lost. The word was", word, "and you missed", len(missing), "letters.")
        break
    show()
    guess = input("Guess: ")
    if guess == "?" and points >= 5:
        rule("hint")
        points -= 5
        guessed.append(missing[0])
        print("There is", missing[0], "in it. Points:", points)
    elif len(guess) != 1 or not guess.isalpha():
        rule("invalid")
        print("Type one letter.")
    elif guess in guessed:
        rule("repeat")
        print("You have tried that, as guess", guessed.index(guess) + 1)
    elif guess in word:
        rule("hit")
        guessed.append(guess)
        points += 10 * word.count(guess)
        print("Found", word.count(guess), "times. Points:", points)
    else:
        rule("miss")
        guessed.append(guess)
        lives -= 2 if guess in "aeiou" else 1
        print("No", guess, "in it.")
