// A USI engine that plays back recorded games, so that a match times the runner and nothing else.
// It is in C because a second JVM's start-up and compiler would drown what is being measured.
//
//   REPLAY_GAMES     a file of "<sfen> moves <move>..." lines, each with a different SFEN
//   REPLAY_INFO      the info lines before each move, each in a write of its own (default 1)
//   REPLAY_READY_MS  the sleep in each isready (default 0)
//
// It resigns where a game runs out, or when it does not know the opening.
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_GAMES = 1 << 16, MAX_PLIES = 1 << 14, PV_PLIES = 20 };

static char *games[MAX_GAMES];
static size_t game_count;

// The game in play: its line, and where each of its moves starts, with the space before it.
static const char *current;
static const char *move_at[MAX_PLIES + 1];
static int length;

static int setting(const char *name, int fallback) {
  const char *value = getenv(name);
  return value ? atoi(value) : fallback;
}

// Orders SFENs by board, side and hands.
static int compare(const void *left, const void *right) {
  const char *a = *(const char *const *)left;
  const char *b = *(const char *const *)right;
  for (int fields = 0; *a == *b && *a; a++, b++) {
    if (*a == ' ' && ++fields == 3) return 0;
  }
  return *a - *b;
}

static void load_games(void) {
  const char *path = getenv("REPLAY_GAMES");
  FILE *file = path ? fopen(path, "r") : NULL;
  if (!file) {
    perror("REPLAY_GAMES");
    exit(1);
  }
  size_t size = 0;
  while (game_count < MAX_GAMES && getline(&games[game_count], &size, file) > 0) {
    game_count += strstr(games[game_count], " moves ") != NULL;
    size = 0;
  }
  qsort(games, game_count, sizeof *games, compare);
}

static void select_game(const char *sfen) {
  if (current && compare(&sfen, &current) == 0) return;
  char **found = bsearch(&sfen, games, game_count, sizeof *games, compare);
  current = found ? *found : NULL;
  length = 0;
  if (!current) return;
  const char *at = strstr(current, " moves ") + strlen(" moves");
  for (; *at == ' ' && length < MAX_PLIES; at += 1 + strcspn(at + 1, " \r\n")) {
    move_at[length++] = at;
  }
  move_at[length] = at;
}

static int count_plies(const char *position) {
  const char *moves = strstr(position, " moves ");
  int spaces = 0;
  for (const char *at = moves ? moves + 1 : ""; *at; at++) spaces += *at == ' ';
  return spaces;
}

static int span(int ply, int plies) {
  return (int)(move_at[ply + plies < length ? ply + plies : length] - move_at[ply]);
}

static void reply(int ply, int info_lines) {
  if (ply >= length) {
    puts("bestmove resign");
    return;
  }
  for (int depth = 1; depth <= info_lines; depth++) {
    printf("info depth %d seldepth %d score cp %d nodes %d nps 950000 hashfull 7 time 0 pv%.*s\n",
           depth, depth + 3, ply * 7 % 300 - 100, depth * 900 + ply,
           span(ply, depth < PV_PLIES ? depth : PV_PLIES), move_at[ply]);
  }
  printf("bestmove%.*s\n", span(ply, 1), move_at[ply]);
}

static int is(const char *line, const char *command) {
  return strncmp(line, command, strlen(command)) == 0;
}

int main(void) {
  load_games();
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  int info_lines = setting("REPLAY_INFO", 1);
  int ready_ms = setting("REPLAY_READY_MS", 0);
  char *line = NULL;
  size_t size = 0;
  int ply = 0;
  while (getline(&line, &size, stdin) > 0 && !is(line, "quit")) {
    if (is(line, "position sfen ")) {
      select_game(line + strlen("position sfen "));
      ply = count_plies(line);
    } else if (is(line, "go")) {
      reply(ply, info_lines);
    } else if (is(line, "isready")) {
      if (ready_ms) nanosleep(&(struct timespec){ready_ms / 1000, ready_ms % 1000 * 1000000L}, NULL);
      puts("readyok");
    } else if (is(line, "usi\n")) {
      puts("id name replay\nusiok");
    }
  }
  return 0;
}
