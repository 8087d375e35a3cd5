package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.scripts.Guard;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Token;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Citus, which distributes by function calls. The reference keeps declarative partitions. */
final class CitusScripting extends Scripting {
  private static final String CALL = "^(?:select|call) (?:.* )?";

  private static final Pattern SETTING = Pattern.compile(SET + "(?:citus|columnar) \\. ");
  private static final Pattern LAYOUT =
      Pattern.compile(
          CALL
              + "(?:create_(?:distributed|reference)_\\w+|alter_distributed_table|undistribute_table|update_distributed_table_colocation"
              + "|citus_(?:add_local_table_to_metadata|schema_\\w+|(?:move|copy)_shard_placement|split_shard_\\w+|rebalance_\\w+)"
              + "|master_(?:create_\\w+|(?:move|copy)_shard_placement)|rebalance_table_shards|replicate_\\w+|isolate_tenant_to_new_shard"
              + "|truncate_local_data_after_distributing_table|alter_table_set_access_method|alter_columnar_table_\\w+) \\(\\)"
              + "|^(?:create|alter|drop) extension (?:if (?:not )?exists )?citus"
              + "|^alter sequence (?:pg_catalog \\. )?pg_dist_|^alter table .* (?:set access method columnar)");
  private static final Pattern ON_NODES =
      Pattern.compile(
          CALL
              + "(?:run_command_on_\\w+|master_run_on_worker) \\(\\)"
              + "|^(?:insert into|update|delete from) (?:\\w+ \\. )?pg_dist_");
  private static final Pattern ON_SHARDS =
      Pattern.compile(
          "run_command_on_(?:shards|\\w*placements) .*\\b(?:insert|update|delete|truncate)\\b");
  private static final Pattern ON_COORDINATOR =
      Pattern.compile("run_command_on_(?:all_nodes|coordinator) \\( ' [,)]");
  private static final Pattern DEFINITION = Pattern.compile("^(?:create|alter) ");
  private static final Pattern COLUMNAR = Pattern.compile("\\busing columnar\\b");
  private static final Pattern SHARD_COUNT = Pattern.compile("^set citus \\. shard_count ");
  private static final Pattern INSERTS = Pattern.compile("\\b(?:insert|copy)\\b");
  private static final Pattern TIME_ZONE = Pattern.compile(SET + "(?:timezone|time zone) ");

  @Override
  public boolean isOwn(Sql sql) {
    return sql.has(LAYOUT);
  }

  @Override
  public boolean isWorthKeeping(Sql sql) {
    return sql.has(SHARD_COUNT);
  }

  @Override
  public Optional<String> declines(Reach reach, String sqlState, String message) {
    return Optional.of("a distribution key cannot be NULL")
        .filter(reason -> reach.has(INSERTS))
        .filter(reason -> sqlState.equals("22004") && message.contains("partition column"));
  }

  @Override
  public boolean isFromAnotherNode(String message, String routine) {
    return routine.equals("ReportResultError");
  }

  @Override
  public Optional<Caveat> caveat(Reach reach) {
    return Optional.of(
            new Caveat(
                List.of("timestamptz", "zone"), "a session's time zone does not reach workers"))
        .filter(caveat -> reach.sql().has(TIME_ZONE))
        .filter(caveat -> !reach.sql().text().toUpperCase(Locale.ROOT).contains("UTC"));
  }

  @Override
  List<Rule> forbidden() {
    return List.of(
        Rule.of(
            "\\b(?:(?:citus|master)_(?:add|remove|update|disable|activate|drain|pause|set)_\\w*(?:node|coordinator)\\w*"
                + "|citus_create_restore_point)(?= \\()",
            Guard.CLUSTER_WIDE));
  }

  @Override
  Role roleOf(Sql sql) {
    if (sql.has(ON_NODES)) {
      return ON_SHARDS.matcher(sql.code()).find() ? Role.RESHAPING : Role.COMPANION;
    }
    return sql.has(SETTING) ? Role.SETTING : sql.has(LAYOUT) ? Role.LAYOUT : Role.SHARED;
  }

  @Override
  Sql undistributed(Sql sql) {
    return sql.has(DEFINITION) ? sql.without(COLUMNAR) : sql;
  }

  /** A command for all nodes is one for the reference's only node too. */
  @Override
  Optional<String> localPart(Sql sql) {
    return ON_COORDINATOR.matcher(sql.shape()).find()
        ? sql.tokens().stream()
            .dropWhile(token -> !token.shape().startsWith("run_command_on_"))
            .filter(token -> token.type() == Token.Type.STRING)
            .map(command -> command.contents().strip().replaceFirst(";$", ""))
            .findFirst()
        : Optional.empty();
  }
}
