package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.Optional;
import java.util.regex.Pattern;

/** Single-node PostgreSQL: the reference gets each partitioned table as a flat one. */
final class PostgresScripting extends Scripting {
  private static final Pattern TABLE = Pattern.compile(CREATE_TABLE);
  private static final Pattern PARTITION =
      Pattern.compile("^create .*\\bpartition of |^alter index .* attach partition ");
  private static final Pattern RESHAPING =
      Pattern.compile("^alter table .* (attach|detach) partition ");
  private static final Pattern PARTITION_KEY = Pattern.compile("\\bpartition by \\w+ \\(\\)");

  @Override
  public Optional<String> declines(Reach reach, String sqlState, String message) {
    return Optional.of("no partition fits the row")
        .filter(reason -> sqlState.equals("23514") && message.startsWith("no partition of"));
  }

  @Override
  Role roleOf(Sql sql) {
    return sql.has(PARTITION) ? Role.LAYOUT : sql.has(RESHAPING) ? Role.RESHAPING : Role.SHARED;
  }

  @Override
  Sql undistributed(Sql sql) {
    return sql.has(TABLE) ? sql.without(PARTITION_KEY) : sql;
  }
}
