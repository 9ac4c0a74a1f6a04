/*
 * Does for the tests on Windows what a person does at a console.
 *
 *   windows_console ctrl-c PID           presses Ctrl-C in the console of that process
 *   windows_console CODE_PAGE COMMAND    runs a command line there, and prints the screen in UTF-8
 */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static int press_ctrl_c(DWORD pid) {
  FreeConsole();
  if (!AttachConsole(pid)) return 1;
  SetConsoleCtrlHandler(NULL, TRUE);
  return !GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

static int show_screen(UINT code_page, WCHAR *command) {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE screen = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL);
  STARTUPINFOW startup = {.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = screen,
                          .hStdError = screen};
  PROCESS_INFORMATION child;
  if (!SetConsoleCP(code_page) || !SetConsoleOutputCP(code_page) ||
      !CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
    return 1;
  }
  WaitForSingleObject(child.hProcess, INFINITE);

  static WCHAR cells[8192];
  static char text[3 * ARRAYSIZE(cells)];
  DWORD count = 0;
  ReadConsoleOutputCharacterW(screen, cells, ARRAYSIZE(cells), (COORD){0, 0}, &count);
  _setmode(_fileno(stdout), _O_BINARY);
  fwrite(text, 1, WideCharToMultiByte(CP_UTF8, 0, cells, count, text, sizeof text, NULL, NULL), stdout);
  return 0;
}

int wmain(int argc, WCHAR **argv) {
  if (argc != 3) return 2;
  return wcscmp(argv[1], L"ctrl-c") == 0 ? press_ctrl_c(_wtoi(argv[2]))
                                         : show_screen(_wtoi(argv[1]), argv[2]);
}
