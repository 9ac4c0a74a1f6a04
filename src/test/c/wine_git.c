/*
 * git.exe for the tests under Wine, which has .ci/wine-git run the system's own git. Wine starts
 * such a program but cannot wait for it, so the answer comes in files.
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static void copy(const char *name, FILE *to) {
  FILE *from = fopen(name, "rb");
  _setmode(_fileno(to), _O_BINARY);
  for (int c; (c = getc(from)) != EOF;) putc(c, to);
}

int wmain(void) {
  WCHAR folder[MAX_PATH], line[8192];
  GetModuleFileNameW(NULL, line, MAX_PATH);
  _snwprintf(folder, MAX_PATH, L"%ls.%lu.%llu", line, GetCurrentProcessId(), GetTickCount64());
  CreateDirectoryW(folder, NULL);
  /* Callers name it as plain "git", so the arguments start at the first space. */
  _snwprintf(line, ARRAYSIZE(line), L"env \"%ls\" \"%ls\"%ls", _wgetenv(L"GIT_STAND_IN"), folder,
             wcschr(GetCommandLineW(), ' '));
  STARTUPINFOW startup = {.cb = sizeof startup};
  PROCESS_INFORMATION child;
  if (!CreateProcessW(L"Z:\\usr\\bin\\env", line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child)) {
    return 127;
  }
  SetCurrentDirectoryW(folder);
  FILE *status;
  while (!(status = fopen("status", "r"))) Sleep(10);
  copy("out", stdout);
  copy("err", stderr);
  int number = 1;
  fscanf(status, "%d", &number);
  return number;
}
