package dev.shardfuzz.containers;

/** What killed runs have left on this machine. */
public final class Leftovers {
  private Leftovers() {}

  /** Ends their servers and deletes their data. It spares live runs, and what was kept. */
  public static void clear() {
    Home.clearAbandoned(home -> Processes.endAll(home.path()));
  }
}
