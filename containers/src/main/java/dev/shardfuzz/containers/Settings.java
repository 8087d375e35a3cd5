package dev.shardfuzz.containers;

import java.util.List;
import java.util.stream.Stream;

/** What the servers that shardfuzz starts are configured with, as {@code name=value}. */
public final class Settings {
  /** Nothing is durable, and only what tells of a crash is logged. */
  public static final List<String> THROWAWAY =
      List.of(
          "fsync=off",
          "log_min_messages=log",
          "log_min_error_statement=panic",
          "log_statement=none",
          "log_timezone=UTC",
          "log_line_prefix=%m [%p] ");

  public static final List<String> POSTGRES =
      with(THROWAWAY, "max_connections=300", "full_page_writes=off");

  /**
   * Each database takes a background worker, and each job has a database. A session keeps a
   * connection for each shard, since opening one costs more than most statements.
   */
  public static final List<String> CITUS =
      with(
          POSTGRES,
          "shared_preload_libraries=citus",
          "max_worker_processes=80",
          "max_wal_size=256MB",
          "citus.max_cached_conns_per_worker=4",
          "citus.node_conninfo=sslmode=disable");

  private Settings() {}

  /** One file a minute, each overwritten an hour later. */
  public static List<String> rotatingLog(String fileName) {
    return List.of(
        "logging_collector=on",
        "log_filename=" + fileName,
        "log_rotation_age=1min",
        "log_rotation_size=0",
        "log_truncate_on_rotation=on");
  }

  public static List<String> with(List<String> settings, String... more) {
    return Stream.concat(settings.stream(), Stream.of(more)).toList();
  }

  /** As lines of {@code postgresql.conf}. */
  public static String file(List<String> settings) {
    StringBuilder text = new StringBuilder("\n");
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      text.append(parts[0] + " = '" + parts[1].replace("\\", "\\\\").replace("'", "''") + "'\n");
    }
    return text.toString();
  }
}
