/* On Windows, a C program's \n comes out as \r\n. Wine forgets that when Node starts the program. */
#include <fcntl.h>
#include <io.h>

__attribute__((constructor)) static void textMode(void) {
    for (int fd = 0; fd < 3; fd++) _setmode(fd, _O_TEXT);
}
