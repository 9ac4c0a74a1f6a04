package kisen.datagen;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import kisen.game.PlayerFault;
import kisen.game.SearchInfo;
import kisen.shogi.Position;
import kisen.usi.EngineConfig;
import kisen.usi.EngineHost;
import kisen.usi.SupervisedThread;

/** Several {@link Judge}s at work side by side, each started when first needed. */
final class JudgePool implements AutoCloseable {
  private final EngineConfig config;
  private final EngineHost host;
  private final ExecutorService threads;
  private final Queue<Judge> idle = new ConcurrentLinkedQueue<>();

  /** Positions that have been handed in. */
  record Batch(List<Position> positions, CompletableFuture<List<SearchInfo>> result) {
    /** Waits for the search of each position. */
    List<SearchInfo> searches() throws PlayerFault {
      try {
        return result.join();
      } catch (CompletionException e) {
        if (e.getCause() instanceof PlayerFault fault) {
          throw fault;
        }
        throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
      }
    }
  }

  JudgePool(EngineConfig config, EngineHost host, int judges) {
    this.config = config;
    this.host = host;
    threads = Executors.newFixedThreadPool(judges);
  }

  Batch submit(List<Position> positions) {
    return new Batch(positions, CompletableFuture.supplyAsync(() -> search(positions), threads));
  }

  private List<SearchInfo> search(List<Position> positions) {
    try {
      return SupervisedThread.call(
          () -> {
            Judge waiting = idle.poll();
            Judge judge = waiting != null ? waiting : new Judge(config, host);
            List<SearchInfo> searches = judge.search(positions);
            idle.add(judge);
            return searches;
          });
    } catch (PlayerFault fault) {
      throw new CompletionException(fault);
    }
  }

  /** Drops the work that has not begun. The host's watchdog ends the engines. */
  @Override
  public void close() {
    threads.shutdownNow();
  }
}
