/* Linked into a program, this takes the place of the C library's rand. */
static unsigned state = 1;

void srand(unsigned seed) { state = seed; }

int rand(void) {
    state = state * 214013 + 2531011;
    return state >> 16 & 0x7fff;
}
