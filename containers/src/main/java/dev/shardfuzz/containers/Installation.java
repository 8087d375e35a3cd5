package dev.shardfuzz.containers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What {@code make install} leaves of PostgreSQL or of an engine built on it. */
public record Installation(Path directory) {
  public Installation {
    directory = directory.toAbsolutePath();
  }

  /** A program that every installation has and this one lacks. */
  public Optional<String> missingProgram() {
    return Stream.of("initdb", "pg_ctl", "postgres")
        .filter(name -> !Files.isExecutable(program(name)))
        .findFirst();
  }

  public boolean isGreenplum() {
    return version().matches("(?s).*(Greenplum|Greengage|Cloudberry|Warehouse).*");
  }

  /** Only its {@code initdb} names a node. */
  public boolean isAntdb() {
    return ask("initdb", "--help").contains("--nodename");
  }

  public boolean hasCitus() {
    String shared = ask("pg_config", "--sharedir");
    return !shared.isEmpty() && Files.exists(Path.of(shared, "extension", "citus.control"));
  }

  /** Such as {@code postgres (Greenplum Database) 9.4.26}. */
  String version() {
    return ask("postgres", "--version");
  }

  Path program(String name) {
    return directory.resolve("bin").resolve(name);
  }

  /** Greenplum's programs expect this, as does any build that has been moved. */
  String libraryPath() {
    return "LD_LIBRARY_PATH="
        + directory.resolve("lib")
        + Optional.ofNullable(System.getenv("LD_LIBRARY_PATH"))
            .filter(inherited -> !inherited.isEmpty())
            .map(inherited -> ":" + inherited)
            .orElse("");
  }

  private String ask(String name, String option) {
    return Processes.output(List.of("env", libraryPath(), program(name).toString(), option));
  }
}
