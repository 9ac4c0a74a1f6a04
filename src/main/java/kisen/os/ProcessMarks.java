package kisen.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds all that a program started by a mark in the environment, which children inherit however
 * they detach. On Windows each label has a {@link JobObject} instead.
 *
 * <p>The variable's name says which kisen owns the process, so that one kisen can run below
 * another. Its value is a label that the owner chooses.
 */
public final class ProcessMarks {
  /** A process id means nothing outside its namespace, such as a container's. */
  private static final String PREFIX = "KISEN_OWNER_" + pidNamespace() + "_";

  private static final long OWN_PID = ProcessHandle.current().pid();

  /** A process that forks as it is killed can outrun one pass, but not this many. */
  private static final int MAX_PASSES = 20;

  private ProcessMarks() {}

  /** One of the marks of a process. */
  record MarkedProcess(long pid, long owner, String label) {}

  /** Makes the process that the builder starts, and all that it starts, carry the label. */
  public static void mark(ProcessBuilder builder, String label) {
    if (Os.IS_WINDOWS) {
      JobObject.join();
    }
    builder.environment().put(PREFIX + OWN_PID, label);
  }

  static @Nullable String labelOf(ProcessBuilder builder) {
    return builder.environment().get(PREFIX + OWN_PID);
  }

  /** Kills the processes that this kisen marked with one of these labels. */
  public static void kill(Predicate<String> labels) {
    if (Os.IS_WINDOWS) {
      JobObject.kill(labels);
    } else {
      killWhere(mark -> mark.owner == OWN_PID && labels.test(mark.label));
    }
  }

  /** Kills the processes whose kisen is dead, as after a SIGKILL. */
  public static void killOrphans() {
    killWhere(mark -> !isRunning(mark.owner));
  }

  /** A dead process that nobody has waited for still exists, but has no program. */
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  private static void killWhere(Predicate<MarkedProcess> doomed) {
    var killed = new HashSet<Long>(Set.of(OWN_PID));
    for (int pass = 0; pass < MAX_PASSES && !Os.IS_WINDOWS; pass++) {
      var found = new ArrayList<ProcessHandle>();
      for (MarkedProcess mark : Os.IS_LINUX ? fromProc() : fromPs()) {
        if (doomed.test(mark) && killed.add(mark.pid)) {
          ProcessHandle.of(mark.pid).ifPresent(found::add);
        }
      }
      if (found.isEmpty()) {
        return;
      }
      withDescendants(found).forEach(ProcessHandle::destroyForcibly);
    }
  }

  /**
   * Returns the processes and their descendants, which may have cleared their environment. However
   * many there are, it takes one look at the system's processes. kisen itself is never among them.
   */
  public static Set<ProcessHandle> withDescendants(Collection<ProcessHandle> roots) {
    var all = new LinkedHashSet<>(roots);
    if (!roots.isEmpty()) {
      var children = new HashMap<ProcessHandle, List<ProcessHandle>>();
      for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
        ProcessHandle parent = process.parent().orElse(null);
        if (parent != null && process.pid() != OWN_PID) {
          children.computeIfAbsent(parent, key -> new ArrayList<>()).add(process);
        }
      }
      for (var next = new ArrayDeque<>(roots); !next.isEmpty(); ) {
        for (ProcessHandle child : children.getOrDefault(next.remove(), List.of())) {
          if (all.add(child)) {
            next.add(child);
          }
        }
      }
    }
    return all;
  }

  static List<MarkedProcess> fromProc() {
    var marks = new ArrayList<MarkedProcess>();
    for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
      if (Character.isDigit(name.charAt(0))) {
        try (var environment = new FileInputStream("/proc/" + name + "/environ")) {
          addMarks(Long.parseLong(name), new String(environment.readAllBytes(), ISO_8859_1), marks);
        } catch (IOException e) {
          // It has ended, or belongs to another user.
        }
      }
    }
    return marks;
  }

  static List<MarkedProcess> fromPs() {
    var marks = new ArrayList<MarkedProcess>();
    var ps = new ProcessBuilder("ps", "axeww", "-o", "pid=", "-o", "command=");
    try (var lines = ps.redirectError(Redirect.DISCARD).start().inputReader(ISO_8859_1)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] fields = line.strip().split(" ", 2);
        addMarks(NumberUtils.toLong(fields[0], OWN_PID), line, marks);
      }
    } catch (IOException e) {
      // With no ps, only the descendants of living engines can be found.
    }
    return marks;
  }

  private static void addMarks(long pid, String environment, List<MarkedProcess> marks) {
    for (int at = environment.indexOf(PREFIX); at >= 0; at = environment.indexOf(PREFIX, at + 1)) {
      String[] fields = environment.substring(at + PREFIX.length()).split("[= \0]", 3);
      if (fields.length > 1 && fields[0].matches("\\d{1,18}")) {
        marks.add(new MarkedProcess(pid, Long.parseLong(fields[0]), fields[1]));
      }
    }
  }

  private static String pidNamespace() {
    try {
      String link = Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString();
      return link.substring(link.indexOf('[') + 1, link.length() - 1);
    } catch (IOException e) {
      return "0";
    }
  }
}
