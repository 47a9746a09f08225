.PHONY: all test clean

all:
	@npm run --silent build

test:
	@npm test

clean:
	@npm run --silent clean
