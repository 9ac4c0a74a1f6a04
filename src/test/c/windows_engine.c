/*
 * A USI engine for the tests on Windows, which resigns every game. It outlives its input, and so
 * does a detached child that holds its pipes. It talks to the test through files in its folder:
 *
 *   arguments  gets its arguments, one a line
 *   pids       gets its id and its child's
 *   cpus       gets the masks of the CPUs that the two may use
 *   crash      is deleted by the next search, which then exits
 *   hold       holds up the second search while it exists, which writes "waiting" to say so
 */
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { LINGER_MILLIS = 600000 };

/* Appends in one write, since other copies do so too. */
static void note(const char *name, const char *text) {
  HANDLE file = CreateFileA(name, FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                            OPEN_ALWAYS, 0, NULL);
  char line[1024];
  DWORD written;
  WriteFile(file, line, snprintf(line, sizeof line, "%s\n", text), &written, NULL);
  CloseHandle(file);
}

static void note_process(HANDLE process) {
  char number[32];
  DWORD_PTR cpus, all;
  note("pids", _ultoa(GetProcessId(process), number, 10));
  GetProcessAffinityMask(process, &cpus, &all);
  note("cpus", _ui64toa(cpus, number, 10));
}

static void start_child(void) {
  WCHAR self[MAX_PATH], line[] = L"engine --child";
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION child;
  GetModuleFileNameW(NULL, self, MAX_PATH);
  CreateProcessW(self, line, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &startup, &child);
  note_process(GetCurrentProcess());
  note_process(child.hProcess);
}

static void search(void) {
  static int searches;
  if (DeleteFileA("crash")) ExitProcess(STATUS_ACCESS_VIOLATION);
  if (++searches == 2) {
    note("waiting", "");
    while (GetFileAttributesA("hold") != INVALID_FILE_ATTRIBUTES) Sleep(10);
  }
  puts("bestmove resign");
}

int wmain(int argc, WCHAR **argv) {
  char line[4096];
  int is_child = argc == 2 && wcscmp(argv[1], L"--child") == 0;
  for (int i = 1; i < argc && !is_child; i++) {
    WideCharToMultiByte(CP_UTF8, 0, argv[i], -1, line, sizeof line, NULL, NULL);
    note("arguments", line);
  }
  while (!is_child && fgets(line, sizeof line, stdin)) {
    if (strcmp(line, "usi\n") == 0) {
      start_child();
      puts("usiok");
    }
    if (strcmp(line, "isready\n") == 0) puts("readyok");
    if (strncmp(line, "go ", 3) == 0) search();
    if (strcmp(line, "quit\n") == 0) return 0;
    fflush(stdout);
  }
  Sleep(LINGER_MILLIS);
  return 0;
}
