/*
 * Starts kisen on Windows. The jar follows this program in the same file.
 *
 * Java runs inside this process, through the library that java.exe itself is a shell around. So
 * Ctrl-C, the exit status and the process id are Java's, and the manifest's UTF-8 code page lets it
 * take any path and argument, whatever the language of the system.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* make fills these in from jvm.options and launcher.sh. */
static const char FLAGS[] = "@JVM_FLAGS@";
static const char COMMANDS_THAT_COMPUTE[] = " @COMMANDS_THAT_COMPUTE@ ";
static const char FLAGS_TO_COMPUTE[] = "@FLAGS_TO_COMPUTE@";

enum { PATH_BYTES = 4096, OLDEST_JAVA = 17 };

/* The declarations of jli.dll, for which the JDK has no header. */
typedef struct {
  char *text;
  unsigned char has_wildcard;
} Argument;
typedef void InitArgProcessing(unsigned char is_tool, unsigned char no_argument_files);
typedef void CmdToArgs(char *line);
typedef int GetStdArgc(void);
typedef Argument *GetStdArgs(void);
typedef int Launch(int argc, char **argv, int, const char **, int, const char **,
                   const char *full_version, const char *short_version, const char *program,
                   const char *launcher, unsigned char is_tool, unsigned char class_path_wildcards,
                   unsigned char is_windowed, int);

static void need_java(const char *cause) {
  fprintf(stderr,
          "Error: kisen needs Java %d or later, and %s. Keep the folder \"runtime\" beside "
          "kisen.exe, or set JAVA_HOME.\n",
          OLDEST_JAVA, cause);
  exit(1);
}

static const char *variable(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

/* The few texts that this makes are never freed. */
static char *join(const char *first, const char *second, const char *third) {
  char *all = malloc(strlen(first) + strlen(second) + strlen(third) + 1);
  return strcat(strcat(strcpy(all, first), second), third);
}

static char *parent(const char *path) {
  char *full = calloc(PATH_BYTES, 1);
  if (*path) GetFullPathNameA(join(path, "\\", ".."), PATH_BYTES, full, NULL);
  return full;
}

/* Returns the major version of the Java in a folder, or 0 if there is none. */
static int java_version(const char *home) {
  WCHAR name[PATH_BYTES];
  MultiByteToWideChar(CP_ACP, 0, join(home, "\\", "release"), -1, name, PATH_BYTES);
  FILE *release = *home ? _wfopen(name, L"r") : NULL;
  int version = 0;
  char line[256];
  while (release && !version && fgets(line, sizeof line, release)) {
    sscanf(line, "JAVA_VERSION=\"%d", &version);
  }
  if (release) fclose(release);
  return version;
}

static const char *find_java(const char *self) {
  char on_path[PATH_BYTES] = "";
  SearchPathA(variable("PATH"), "java.exe", NULL, PATH_BYTES, on_path, NULL);
  const char *homes[] = {join(parent(self), "\\", "runtime"), variable("JAVA_HOME"),
                         parent(parent(on_path))};
  for (size_t i = 0; i < ARRAYSIZE(homes); i++) {
    int version = java_version(homes[i]);
    if (version >= OLDEST_JAVA) return homes[i];
    if (version) need_java(join("the one in ", homes[i], " is older"));
  }
  need_java("found none");
  return NULL;
}

/* The first flag names a collector, and Java refuses a second one. */
static const char *usual_flags(void) {
  const char *names[] = {"KISEN_JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"};
  for (size_t i = 0; i < ARRAYSIZE(names); i++) {
    const char *choice = strstr(variable(names[i]), "-XX:+Use");
    if (choice && strstr(choice, "GC")) return strchr(FLAGS, ' ');
  }
  return FLAGS;
}

/* Returns the command line after the program's name, with its quotes as they were typed. */
static const char *typed_arguments(void) {
  const char *at = GetCommandLineA();
  for (int quoted = 0; *at && (quoted || (*at != ' ' && *at != '\t')); at++) quoted ^= *at == '"';
  return at;
}

static char *java_command(const char *self, const char *command) {
  char *line = join("kisen ", usual_flags(), " ");
  if (strstr(COMMANDS_THAT_COMPUTE, join(" ", command, " "))) line = join(line, FLAGS_TO_COMPUTE, " ");
  line = join(line, variable("KISEN_JAVA_OPTS"), " \"-Dkisen.launcher=");
  line = join(line, self, "\" -jar \"");
  return join(join(line, self, "\""), typed_arguments(), "");
}

static void *function(HMODULE library, const char *name) {
  void *address = library ? (void *)GetProcAddress(library, name) : NULL;
  if (!address) need_java("the one that it found does not load, or is for another CPU");
  return address;
}

int main(int argc, char **argv) {
  char self[PATH_BYTES];
  GetModuleFileNameA(NULL, self, PATH_BYTES);
  char library[PATH_BYTES];
  GetFullPathNameA(join(find_java(self), "\\bin\\", "jli.dll"), PATH_BYTES, library, NULL);
  HMODULE jli = LoadLibraryExA(library, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);

  ((InitArgProcessing *)function(jli, "JLI_InitArgProcessing"))(0, 1);
  ((CmdToArgs *)function(jli, "JLI_CmdToArgs"))(java_command(self, argc > 1 ? argv[1] : "-"));
  int count = ((GetStdArgc *)function(jli, "JLI_GetStdArgc"))();
  Argument *arguments = ((GetStdArgs *)function(jli, "JLI_GetStdArgs"))();
  char **words = calloc(count + 1, sizeof *words);
  for (int i = 0; i < count; i++) words[i] = arguments[i].text;
  return ((Launch *)function(jli, "JLI_Launch"))(count, words, 0, NULL, 0, NULL, "", "", "kisen",
                                                  "kisen", 0, 0, 0, 0);
}
