vending: vending.c
	$(CC) -Wall -o vending vending.c

clean:
	rm -f vending
