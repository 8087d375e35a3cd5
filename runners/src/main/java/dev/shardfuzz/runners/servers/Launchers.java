package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LocalAntdb;
import dev.shardfuzz.containers.LocalCitus;
import dev.shardfuzz.containers.LocalGreenplum;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.containers.images.CitusImage;
import dev.shardfuzz.containers.images.GreenplumImage;
import dev.shardfuzz.containers.images.Image;
import dev.shardfuzz.containers.images.PostgresImage;
import dev.shardfuzz.containers.images.PrestoImage;
import dev.shardfuzz.containers.presto.LocalPresto;
import dev.shardfuzz.containers.presto.PrestoInstallation;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.dialects.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Chooses the launcher for what a user has named. Nothing is started yet. */
public final class Launchers {
  public static final int MAX_WORKERS = 16;

  private static final int WORKERS = 2;
  private static final int SEGMENTS = 3;
  private static final int PRESTO_WORKERS = 1;
  private static final int DATANODES = 3;

  private static final String NO_ANTDB_IMAGE =
      "AntDB is not started from an image; give --install-dir with a build of it, or --url with its coordinator";

  private Launchers() {}

  /** An installation that has Citus is taken for Citus, unless PostgreSQL is wanted. */
  public static Cluster installed(
      Path directory, Optional<Engine> wanted, Optional<Integer> workers) {
    Optional<PrestoInstallation> presto = PrestoInstallation.in(directory);
    if (wanted.map(Engine.PRESTO::equals).orElse(presto.isPresent())) {
      return new LocalPresto(
          presto.orElseThrow(() ->
              new BadInput(
                  "--install-dir "
                      + directory
                      + " has no bin/launcher; give Presto's unpacked server, or a conda environment that has it")),
          count(workers, PRESTO_WORKERS));
    }
    Installation installation = new Installation(directory);
    installation
        .missingProgram()
        .ifPresent(program -> {
          throw new BadInput(
              "--install-dir "
                  + directory
                  + " has no bin/"
                  + program
                  + "; give the directory that make install has filled");
        });
    List<Engine> possible = enginesIn(installation);
    Engine engine = wanted.orElse(possible.getFirst());
    if (!possible.contains(engine)) {
      throw new BadInput(
          "--target is "
              + engine
              + ", but "
              + directory
              + " holds "
              + possible.getFirst().title()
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
      case PRESTO -> throw new IllegalStateException("no PostgreSQL installation holds Presto");
      case ANTDB -> new LocalAntdb(installation, count(workers, DATANODES));
    };
  }

  private static List<Engine> enginesIn(Installation installation) {
    if (installation.isGreenplum()) {
      return List.of(Engine.GREENPLUM);
    }
    if (installation.isAntdb()) {
      return List.of(Engine.ANTDB);
    }
    return installation.hasCitus()
        ? List.of(Engine.CITUS, Engine.POSTGRES)
        : List.of(Engine.POSTGRES);
  }

  /** The image's own variables tell its engine, unless one is wanted. */
  public static Cluster image(
      String name, Optional<Engine> wanted, Optional<Integer> workers, Consumer<String> notice) {
    if (!Image.isName(name)) {
      throw new BadInput("'" + name + "' is not the name of an image");
    }
    if (wanted.equals(Optional.of(Engine.ANTDB))) {
      throw new BadInput(NO_ANTDB_IMAGE);
    }
    int citusWorkers = count(workers, WORKERS);
    Image image = Image.obtain(name, notice);
    Engine detected = engineOf(image);
    Engine engine = wanted.orElse(detected);
    if (engine != detected && detected != Engine.POSTGRES) {
      throw new BadInput(
          name + " is an image of " + detected.title() + ", not of " + engine.title());
    }
    return switch (engine) {
      case POSTGRES -> {
        requireNone(workers, "PostgreSQL has one node");
        yield new PostgresImage(image);
      }
      case PRESTO ->
          new PrestoImage(
              image, Image.obtain(Image.POSTGRES, notice), count(workers, PRESTO_WORKERS));
      case CITUS -> new CitusImage(image, citusWorkers);
      case GREENPLUM -> {
        requireNone(workers, "a Greenplum image sets up its own segments");
        yield new GreenplumImage(image);
      }
      case ANTDB -> throw new BadInput(NO_ANTDB_IMAGE);
    };
  }

  private static Engine engineOf(Image image) {
    if (image.isPresto()) {
      return Engine.PRESTO;
    }
    return image.isGreenplum()
        ? Engine.GREENPLUM
        : image.isCitus() ? Engine.CITUS : Engine.POSTGRES;
  }

  /** What an engine's name alone stands for. PostgreSQL needs no image. */
  public static Optional<String> publicImage(Engine engine) {
    return switch (engine) {
      case POSTGRES -> Optional.empty();
      case PRESTO -> Optional.of(Image.PRESTO);
      case CITUS -> Optional.of(Image.CITUS);
      case GREENPLUM -> Optional.of(Image.GREENPLUM);
      case ANTDB -> throw new BadInput(NO_ANTDB_IMAGE);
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
