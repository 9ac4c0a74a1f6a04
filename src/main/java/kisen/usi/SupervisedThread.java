package kisen.usi;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import kisen.game.PlayerFault;

/**
 * Runs work that talks to engines on a thread that can be given up.
 *
 * <p>Killing an engine normally ends a read from its pipe. But a child that it detached may hold
 * the pipe open, and then nothing can wake the reader. The watchdog gives such a thread up, and the
 * caller gets the fault that the thread would have thrown.
 */
public final class SupervisedThread {
  private SupervisedThread() {}

  /** Work that may wait for engines. */
  public interface Task<T> {
    T run() throws PlayerFault;
  }

  /** A task with no result. */
  public interface VoidTask {
    void run() throws PlayerFault;
  }

  /** Like {@link #call}, for work with no result. */
  public static void run(VoidTask task) throws PlayerFault {
    call(
        () -> {
          task.run();
          return task;
        });
  }

  /** Runs the task on a new thread, and waits until it ends or is given up. */
  public static <T> T call(Task<T> task) throws PlayerFault {
    var worker = new Worker<>(task);
    worker.start();
    try {
      return worker.result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof PlayerFault fault) {
        throw fault;
      }
      throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
    }
  }

  static boolean canGiveUp(Thread thread) {
    return thread instanceof Worker<?>;
  }

  static void giveUp(Thread thread, PlayerFault fault) {
    ((Worker<?>) thread).result.completeExceptionally(fault);
  }

  /** Unwinds a thread that wakes after it was given up, so that it touches nothing more. */
  static final class GivenUp extends Error {}

  private static final class Worker<T> extends Thread {
    private final Task<T> task;
    private final CompletableFuture<T> result = new CompletableFuture<>();

    Worker(Task<T> task) {
      super(Thread.currentThread().getName() + " worker");
      this.task = task;
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        result.complete(task.run());
      } catch (PlayerFault | RuntimeException | Error e) {
        result.completeExceptionally(e);
      }
    }
  }
}
