package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.scripts.Guard;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** AntDB, which distributes by clauses. The reference keeps declarative partitions. */
final class AntdbScripting extends Scripting {
  private static final String PLACEMENT =
      "\\b(?:distribute by \\w+(?: \\(\\))?|to node (?:modulus \\d+ )?\\(\\)|to group [^ ]+)";
  private static final Pattern SETTING =
      Pattern.compile(
          SET + "(?:adb_|pgxc_|xc_|use_aux_|reduce_|remote_tuple_cost|default_distribute_by)");
  private static final Pattern LAYOUT =
      Pattern.compile(
          "^alter table .* (?:"
              + PLACEMENT
              + "|(?:add|delete) node \\(\\))$|^(?:create|drop) auxiliary table ");

  /** How a finding's script chooses nodes without knowing their names. */
  private static final Pattern LAYOUT_BLOCK =
      Pattern.compile("^do .* execute ' alter table [^ ]+ to node \\( '");

  private static final Pattern ON_A_NODE = Pattern.compile("^execute direct on ");
  private static final Pattern WRITE = Pattern.compile("\\b(?:insert|update|delete)\\b");
  private static final Pattern TABLE =
      Pattern.compile(CREATE_TABLE + "|^create materialized view ");
  private static final Pattern CLAUSES = Pattern.compile(PLACEMENT);
  private static final Pattern DEFAULT_LAYOUT = Pattern.compile("^set default_distribute_by ");

  @Override
  public boolean isOwn(Sql sql) {
    return sql.has(TABLE) && sql.has(CLAUSES);
  }

  @Override
  public boolean isWorthKeeping(Sql sql) {
    return sql.has(DEFAULT_LAYOUT);
  }

  /**
   * What its layouts rule out, it rules out whatever the data, so the dialect's refusals say all.
   */
  @Override
  public Optional<String> declines(Reach reach, String sqlState, String message) {
    return Optional.empty();
  }

  @Override
  List<Rule> forbidden() {
    return List.of(
        Rule.of(
            Guard.START
                + "(?:(?:create|alter|drop) node|create barrier|clean connection|(?:un)?pause cluster)(?= |$)"
                + "|\\b(?:pgxc_pool_reload|pgxc_lock_for_backup|pg_(?:un)?pause_cluster|pg_alter_node|pool_close_idle_conn)(?= \\()"
                + "|\\b(?:update|delete from|insert into|truncate) (?:pg_catalog \\. )?pgxc_(?:node|group)\\b",
            Guard.CLUSTER_WIDE));
  }

  @Override
  Role roleOf(Sql sql) {
    if (sql.has(ON_A_NODE)) {
      return WRITE.matcher(sql.code()).find() ? Role.RESHAPING : Role.COMPANION;
    }
    if (sql.has(SETTING)) {
      return Role.SETTING;
    }
    return sql.has(LAYOUT) || LAYOUT_BLOCK.matcher(sql.code()).find() ? Role.LAYOUT : Role.SHARED;
  }

  @Override
  Sql undistributed(Sql sql) {
    return sql.has(TABLE) ? sql.without(CLAUSES) : sql;
  }
}
