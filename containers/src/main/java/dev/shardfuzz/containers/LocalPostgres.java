package dev.shardfuzz.containers;

import java.nio.file.Path;

/** Launches a single PostgreSQL from an installation. Its data is in {@code home()/data}. */
public final class LocalPostgres extends LocalCluster {
  public LocalPostgres(Installation installation) {
    super("postgres", installation);
    add("data", "");
  }

  /** Starts a server from the programs under {@code installation/bin}. */
  public static LocalPostgres start(Path installation) {
    LocalPostgres server = new LocalPostgres(new Installation(installation));
    try {
      server.launch();
      return server;
    } catch (LaunchFailed e) {
      server.close();
      throw e;
    }
  }

  @Override
  public void launch() {
    initialize(Settings.POSTGRES, "postgresql-%M.log");
    startAll();
  }
}
