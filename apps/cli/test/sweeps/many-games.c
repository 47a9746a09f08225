/* Plays many games of a program whose main is named play, since a fork costs far less than a start.
   Each line of standard input has the file of a game's input, and then its arguments. For each game
   this prints its output, its log and its wait status, each with \1 after it. It stops at a signal. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

int play(int count, char **words);

static void pass_on(const char *name) {
  static char bytes[1 << 18];
  int file = open(name, O_RDONLY);
  if (file >= 0) write(1, bytes, read(file, bytes, sizeof bytes));
  close(file);
  unlink(name);
  write(1, "\1", 1);
}

int main(void) {
  static char games[1 << 16];
  for (int at = 0, got; (got = read(0, games + at, sizeof games - 1 - at)) > 0;) at += got;
  char *rest = games, *line;
  while ((line = strsep(&rest, "\n")) && *line) {
    if (fork() == 0) {
      char *words[8] = {0};
      int count = 0;
      while (line) words[count++] = strsep(&line, " ");
      dup2(open(words[0], O_RDONLY), 0);
      dup2(creat("out", 0600), 1);
      /* Limits on processor time and on files stop a loop, whatever the machine's load. */
      setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = 50000}, NULL);
      setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 18, 1 << 18});
      exit(play(count, words));
    }
    int status;
    wait(&status);
    pass_on("out");
    pass_on("log.txt");
    dprintf(1, "%d\1", status);
    if (WIFSIGNALED(status)) break;
  }
  return 0;
}
