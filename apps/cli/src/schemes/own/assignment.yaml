# Paths start at this file. To try it, go to a folder with a program: tilegames grade THIS-FILE
version: 2
# title: Homework 3

build: make # leave this out if there is nothing to build
run: ./main # or, for one: python3 main.py
# files: provided # a folder of headers or data, laid over each submission

solution: solution # built and run as a submission is; it gives the expected output
generate: { run: python3 generate.py, count: 100 }
suite: tests # your own cases, such as first.in; a subfolder named for a rule is about that rule

# match: trim # overlook whitespace at the ends of lines
# prompts: any # let students word their own prompts

# Have the solution print "rule: NAME" on standard error whenever it applies a rule.
# rules:
#   add: Print the sum of the two numbers.

# source: [c, struct, no-globals, main-only-calls, two-files, no-warnings, make-clean]
# checks:
#   readme: { run: test -f README.md, text: Hand in a README.md. }

# points: { add: 3 } # whatever is not named here is worth 1
# hidden: [secret/*] # students are not shown these cases
# manual: { style: 5 } # marks that you give in marks.csv
# late: 10%
# total: 100
