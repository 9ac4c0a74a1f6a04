package kisen.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells from its first bytes why a program did not start. It is asked only afterwards, since some
 * systems do run foreign programs, as WSL does.
 */
public final class ProgramFormat {
  private static final int HEAD_BYTES = 1024;
  private static final String ELF = "\177ELF";
  private static final int ELF_MACHINE = 18;
  private static final String OWN_BUILD = " Use a build for this machine.";

  private ProgramFormat() {}

  /** Returns the cause and its remedy, to follow the file's name, or null if none shows. */
  public static @Nullable String objection(Path program) {
    String head = head(program);
    if (head == null) {
      return null;
    } else if (head.isEmpty()) {
      return "is empty. Build it again.";
    } else if (head.startsWith("version https://git-lfs")) {
      return "is only a Git LFS pointer. Run git lfs pull.";
    } else if (head.startsWith("PK\3\4")) {
      return "is an archive. For a jar, use cmd=java args=\"-jar FILE\".";
    } else if (head.startsWith("MZ")) {
      return Os.IS_WINDOWS ? null : "is a Windows program." + OWN_BUILD;
    } else if (head.startsWith(ELF)) {
      return Os.IS_LINUX ? ofLinuxProgram(head) : "is a Linux program." + OWN_BUILD;
    } else if (head.startsWith("\317\372\355\376") || head.startsWith("\312\376\272\276")) {
      return Os.IS_LINUX || Os.IS_WINDOWS ? "is a macOS program." + OWN_BUILD : null;
    }
    return ofScript(program.toString(), head);
  }

  /** Tells whether it is a script that Java hands to sh, which may or may not be what it needs. */
  public static boolean lacksInterpreter(Path program) {
    String head = Os.IS_WINDOWS || program.toString().endsWith(".sh") ? null : head(program);
    return head != null && head.indexOf(0) < 0 && !head.matches("(?s)#![ \\t]*\\S.*");
  }

  private static @Nullable String ofLinuxProgram(String head) {
    String own = head(Path.of("/proc/self/exe"));
    if (own != null && !head.regionMatches(ELF_MACHINE, own, ELF_MACHINE, 2)) {
      return "is for another kind of CPU." + OWN_BUILD;
    }
    Matcher loader = Pattern.compile("/[!-~]*/(ld|linker)[!-~]*").matcher(head);
    return loader.find() && !new File(loader.group()).exists()
        ? "needs the loader " + loader.group() + ", which is missing." + OWN_BUILD
        : null;
  }

  private static @Nullable String ofScript(String name, String head) {
    if (Os.IS_WINDOWS) {
      return WindowsCommandLine.isScript(name)
          ? null
          : "is no Windows program: give its interpreter as cmd= and the script in args=.";
    } else if (head.startsWith("\357\273\277#!")) {
      return "has a byte order mark before its #!. Save it without one.";
    } else if (!head.startsWith("#!")) {
      return null;
    }
    String line = new String(head.substring(2).split("\n", 2)[0].getBytes(ISO_8859_1), UTF_8);
    if (line.endsWith("\r")) {
      return "has Windows line ends, which spoil its #! line. Save it with LF.";
    }
    String interpreter = line.strip().split("\\s", 2)[0];
    return interpreter.isEmpty() || new File(interpreter).exists()
        ? null
        : "needs the interpreter " + interpreter + ", which is missing. Correct its #! line.";
  }

  private static @Nullable String head(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
    } catch (IOException e) {
      return null;
    }
  }
}
