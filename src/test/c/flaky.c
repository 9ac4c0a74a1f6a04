/*
 * A USI engine for the soak. From the even start it pushes six of its pawns at random, then
 * steps its king out and back until the game is drawn by repetition at ply 24. It outlives its
 * input, so that a killed run leaves it behind.
 *
 * With an argument, it is the faulty one: it keeps a child that holds its pipes, adds a byte to the
 * file of that name for each game, and so misbehaves in every hundredth game of all its copies.
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum fault { CRASH, HANG, LATE, ILLEGAL, DEAF, DOUBLED, FLOOD, NONE };

enum { GAMES_PER_FAULT = 100, PAWN_PLIES = 12, FLOOD_BYTES = 1 << 20, LINGER_SECONDS = 1800 };

static void linger(void) {
  sleep(LINGER_SECONDS);
  exit(0);
}

static int starts_with(const char *line, const char *word) {
  return strncmp(line, word, strlen(word)) == 0;
}

static int count_plies(const char *position) {
  int plies = 0;
  const char *at = strstr(position, " moves");
  while (at && (at = strchr(at + 1, ' '))) plies++;
  return plies;
}

static int files[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};

static void shuffle_files(void) {
  for (int i = 8; i > 0; i--) {
    int other = random() % (i + 1), file = files[i];
    files[i] = files[other];
    files[other] = file;
  }
}

static void print_move(int ply) {
  static const char *const king_steps[] = {"5i5h", "5a5b", "5h5i", "5b5a"};
  int file = files[ply / 2 % 9];
  printf("info depth 1 score cp %d nodes 30\n", ply);
  if (ply < PAWN_PLIES) {
    printf(ply % 2 == 0 ? "bestmove %dg%df\n" : "bestmove %dc%dd\n", file, file);
  } else {
    printf("bestmove %s\n", king_steps[(ply - PAWN_PLIES) % 4]);
  }
}

static void search(int ply, enum fault fault) {
  switch (fault) {
    case CRASH:
      fputs("flaky: assertion failed\n", stderr);
      _exit(3);
    case DEAF:
      close(STDIN_FILENO);
      print_move(ply);
      fflush(stdout);
      linger();
      break;
    case HANG:
      linger();
      break;
    case LATE:
      break;
    case ILLEGAL:
      puts("bestmove 5e5d");
      break;
    case DOUBLED:
      print_move(ply);
      print_move(ply);
      break;
    case FLOOD:
      for (int i = 0; i < FLOOD_BYTES; i++) putchar(0x80 + i % 0x80);
      putchar('\n');
      print_move(ply);
      break;
    case NONE:
      print_move(ply);
  }
}

int main(int argc, char **argv) {
  int counter = argc > 1 ? open(argv[1], O_WRONLY | O_CREAT | O_APPEND, 0644) : -1;
  enum fault fault = NONE;
  int fault_ply = 0, ply = 0;
  char line[4096];

  signal(SIGPIPE, SIG_IGN);
  srandom(getpid());
  while (fgets(line, sizeof line, stdin)) {
    if (starts_with(line, "position")) {
      ply = count_plies(line);
    } else if (starts_with(line, "go")) {
      search(ply, ply / 2 == fault_ply / 2 ? fault : NONE);
    } else if (starts_with(line, "stop") && fault == LATE) {
      print_move(ply);
    } else if (starts_with(line, "isready")) {
      puts("readyok");
    } else if (starts_with(line, "usinewgame")) {
      long game = counter >= 0 && write(counter, "+", 1) == 1 ? lseek(counter, 0, SEEK_CUR) : 1;
      fault = game % GAMES_PER_FAULT == 0 ? game / GAMES_PER_FAULT % NONE : NONE;
      fault_ply = game / GAMES_PER_FAULT % 22;
      shuffle_files();
    } else if (starts_with(line, "usi")) {
      
      if (counter >= 0 && fork() == 0) {
        close(STDIN_FILENO);
        linger();
      }
      puts("usiok");
    } else if (starts_with(line, "quit")) {
      return 0;
    }
    fflush(stdout);
  }
  linger();
  return 0;
}
