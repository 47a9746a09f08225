/* Does what its first argument says. If it gets through that, it prints "line 1". */
#include <assert.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int descend(int depth) {
    volatile char frame[1000];
    frame[0] = depth;
    return descend(depth + 1) + frame[0];
}

/* Adds to a file for a minute, to show that this process lives. */
void beat(const char *file) {
    for (int beats = 0; beats < 1200; beats++) {
        FILE *out = fopen(file, "a");
        if (out) fputc('.', out), fclose(out);
        Sleep(50);
    }
}

int main(int argc, char **argv) {
    volatile int zero = 0;
    DWORD ids[8];
#define IS(word) (strcmp(argv[1], word) == 0)
    if (IS("pointer")) *(int *)(size_t)zero = 1;
    if (IS("recursion")) descend(0);
    if (IS("division")) zero = argc / zero;
    if (IS("assertion")) assert(zero);
    /* A program that is alone on its console has had one made for it, and that has a window. */
    if (IS("console") && (GetConsoleProcessList(ids, 8) < 2 || GetConsoleWindow())) return 1;
    if (IS("grandparent")) _spawnl(_P_WAIT, "mishaps.exe", "mishaps", "parent", NULL);
    if (IS("parent")) _spawnl(_P_WAIT, "mishaps.exe", "mishaps", "child", NULL);
    if (IS("child")) beat(getenv("BEATS"));
    /* As a spreadsheet does, it keeps others from writing to a file. */
    if (IS("hold")) {
        CreateFileA(argv[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
        return system(argv[3]);
    }
    puts("line 1");
}
