package dev.shardfuzz.containers;

import dev.shardfuzz.containers.images.Docker;

/** What killed runs have left on this machine. */
public final class Leftovers {
  private Leftovers() {}

  /** Ends their servers and deletes their data. It spares live runs, and what was kept. */
  public static void clear() {
    Home.clearAbandoned(home ->
        home.read(Docker.HOST_FILE)
            .ifPresentOrElse(
                host -> Docker.clear(host, home), () -> Processes.endAll(home.path())));
  }
}
