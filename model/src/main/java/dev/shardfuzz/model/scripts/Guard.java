package dev.shardfuzz.model.scripts;

import dev.shardfuzz.model.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses statements that would reach beyond the scratch database, as far as their text shows it.
 * This prevents accidents; it is no sandbox for a script that means harm.
 */
public final class Guard {
  /** The reason for a rule about what all databases of a server share. */
  public static final String CLUSTER_WIDE = "acts on the whole cluster";

  /** Where a statement can start: in a script, in a string, or in a PL/pgSQL block. */
  public static final String START = "(?:^|[;'] |\\b(?:begin|then|else|loop|atomic) )";

  private static final String SHELL = "runs a program on the server";
  private static final String ELSEWHERE = "reaches other databases";

  private static final List<Rule> RULES =
      List.of(
          Rule.of(
              START
                  + "(?:(?:create|alter|drop) (?:database|tablespace|role|user(?! mapping)|group|subscription)"
                  + "|alter system|(?:reassign|drop) owned|prepare transaction|(?:commit|rollback) prepared"
                  + "|(?:comment|grant|revoke|security label) (?:[^;']{0,200} )?on (?:database|tablespace|role|parameter)"
                  + "|(?:grant|revoke)(?![^;']{0,2000} on ))(?= |$)",
              CLUSTER_WIDE),
          Rule.of(
              "\\b(?:update|delete from|insert into|truncate|copy) (?:pg_catalog \\. )?"
                  + "pg_(?:database|authid|auth_members|tablespace|db_role_setting|shdepend)\\b(?! to )",
              CLUSTER_WIDE),
          Rule.of(
              "\\bpg_(?:terminate_backend|cancel_backend|reload_conf|promote|rotate_logfile|stat_reset_shared"
                  + "|\\w+_replication_slot|replication_\\w+|wal_replay_\\w+|(?:start|stop)_backup|backup_\\w+)(?= \\()",
              CLUSTER_WIDE),
          Rule.of("\\b(?:from|to) program(?= (?:u & )?['%])|(?<=[(,] )program(?= ')", SHELL),
          Rule.of("\\blanguage (?:' )?(?:c|plpython\\d?u|plperlu|pltclu|plsh|plr)\\b", SHELL),
          Rule.of(
              START
                  + "copy (?:binary )?(?:"
                  + Sql.NAME
                  + " )?(?:\\( [^;]{0,2000}? \\) )?(?:from|to)(?= ')|\\b(?:lo_export|pg_file_\\w+)(?= \\()",
              "uses a file on the server (\\copy reads one on this machine)"),
          Rule.of(
              "\\bdblink\\w*(?= \\()|" + START + "(?:create|alter) server(?![^;]*current_database)",
              ELSEWHERE));

  private static final Pattern OLD_STRINGS =
      Pattern.compile("(?is)^set\\s.*standard_conforming_strings\\W*(to\\W*)?(off|false|no|0)");
  private static final Pattern EXECUTOR =
      Pattern.compile(
          "^create (?:or replace )?(?:function|procedure) (" + Sql.NAME + ") .* execute ");

  private final List<Rule> rules;

  /** The script's own routines that run their arguments. */
  private final Set<String> executors = new HashSet<>();

  /** Takes the rules of the engines. */
  public Guard(List<Rule> more) {
    this.rules = Lists.concat(RULES, more);
  }

  /** Throws {@link Invalid}, with its line, on the first statement that may not run. */
  public void inspect(SourceScript script) {
    script.all().forEach(this::inspect);
  }

  private void inspect(ScriptStatement statement) {
    Sql sql = statement.sql();
    boolean executes = sql.tokens().stream().anyMatch(token -> executors.contains(token.shape()));
    String code = executes ? sql.unquoted() : sql.code();
    for (Rule rule : rules) {
      Matcher match = rule.pattern().matcher(code);
      if (match.find()) {
        String words =
            match.group().replaceFirst("^" + "(?:[;']|begin|then|else|loop|atomic) ", "");
        throw statement.refused(
            words.toUpperCase(Locale.ROOT) + " " + rule.reason() + ", which a script may not");
      }
    }
    if (OLD_STRINGS.matcher(sql.text()).find()) {
      throw statement.refused("scripts are read with standard_conforming_strings on");
    }
    Matcher executor = EXECUTOR.matcher(code);
    if (executor.lookingAt()) {
      executors.add(Sql.bare(executor.group(1)));
    }
  }
}
