package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LocalCitus;
import dev.shardfuzz.containers.LocalGreenplum;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.dialects.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Chooses the launcher for what a user has named. Nothing is started yet. */
public final class Launchers {
  public static final int MAX_WORKERS = 16;

  private static final int WORKERS = 2;
  private static final int SEGMENTS = 3;

  private Launchers() {}

  /** An installation that has Citus is taken for Citus, unless PostgreSQL is wanted. */
  public static Cluster installed(
      Path directory, Optional<Engine> wanted, Optional<Integer> workers) {
    Installation installation = new Installation(directory);
    installation
        .missingProgram()
        .ifPresent(
            program -> {
              throw new BadInput(
                  "--install-dir "
                      + directory
                      + " has no bin/"
                      + program
                      + "; give the directory that make install has filled");
            });
    List<Engine> possible =
        installation.isGreenplum()
            ? List.of(Engine.GREENPLUM)
            : installation.hasCitus()
                ? List.of(Engine.CITUS, Engine.POSTGRES)
                : List.of(Engine.POSTGRES);
    Engine engine = wanted.orElse(possible.get(0));
    if (!possible.contains(engine)) {
      throw new BadInput(
          "--target is "
              + engine
              + ", but "
              + directory
              + " holds "
              + possible.get(0).title()
              + " and no "
              + engine.title());
    }
    return switch (engine) {
      case POSTGRES -> {
        requireNone(workers, "PostgreSQL has one node");
        yield new LocalPostgres(installation);
      }
      case CITUS -> new LocalCitus(installation, count(workers, WORKERS));
      case GREENPLUM -> new LocalGreenplum(installation, count(workers, SEGMENTS));
    };
  }

  public static void requireNone(Optional<Integer> workers, String reason) {
    if (workers.isPresent()) {
      throw new BadInput("--workers does not apply: " + reason);
    }
  }

  private static int count(Optional<Integer> workers, int usual) {
    int count = workers.orElse(usual);
    if (count < 1 || count > MAX_WORKERS) {
      throw new BadInput("--workers must be from 1 to " + MAX_WORKERS);
    }
    return count;
  }
}
