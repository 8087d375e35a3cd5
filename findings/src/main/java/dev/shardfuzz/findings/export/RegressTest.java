package dev.shardfuzz.findings.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.RegressStyle;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.oracle.ServerError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A finding as a test for {@code pg_regress}, with the reference's answers as its expected output.
 * No statement is changed, since an added {@code ORDER BY} can change the plan and hide the bug.
 */
final class RegressTest {
  private static final Pattern SCHEMA =
      Pattern.compile("\\b" + Names.SCHEMA + "(?=(_near|_far|_ext)?\\b)");
  private static final Pattern CREATED_SCHEMA =
      Pattern.compile("CREATE SCHEMA (?:IF NOT EXISTS )?(\\w+)");
  private static final Pattern CALL = Pattern.compile("SELECT (\\w+)\\([^()]*\\)");
  private static final Pattern SILENT =
      Pattern.compile(
          "(?is)(CREATE|ALTER|DROP|SET|RESET|ANALYZE|VACUUM|BEGIN|COMMIT|ROLLBACK|SAVEPOINT|RELEASE|PREPARE|DEALLOCATE|DO)\\b.*"
              + "|(INSERT|UPDATE|DELETE|MERGE)\\b(?!.*RETURNING).*|COPY\\b.*\\\\\\.");
  private static final Pattern COUNTED = Pattern.compile("(INSERT|UPDATE|DELETE|MERGE|COPY) .*");
  private static final String ABORTED_TRANSACTION = "25P02";

  private final RegressStyle style;
  private final Difference difference;
  private final boolean ordered;
  private final List<String> input = new ArrayList<>();
  private final List<String> output = new ArrayList<>();

  private RegressTest(RegressStyle style, StoredFinding stored) {
    this.style = style;
    this.difference = stored.finding().difference();
    this.ordered = stored.scripts().target().ordered();
  }

  static Map<String, String> of(String name, StoredFinding stored, Reply.Source source) {
    Finding finding = stored.finding();
    if (!finding.engine().dialect().isBuiltOnPostgres()) {
      throw new BadInput(
          finding.engine().title() + " has no pg_regress; choose --format sql, issue or junit");
    }
    if (finding.wrongSide() == Finding.Side.REFERENCE) {
      throw new BadInput(
          "in " + finding.id() + " the reference is wrong, so it cannot give the expected output");
    }
    RegressStyle style = RegressStyle.of(finding.engine(), name);
    Script target = inSchema(name, stored.scripts().target());
    Script reference = inSchema(name, stored.scripts().reference());
    List<String> pinned = Lists.concat(Syntax.POSTGRES.pinned(), style.printSettings());
    List<Reply> replies =
        answers(Lists.concat(pinned, reference.setup()), reference.probe(), source);

    RegressTest test = new RegressTest(style, stored);
    SqlScript.heading(finding).forEach(test::line);
    test.line("\\pset null '" + Psql.NULL + "'");
    test.statement("SET client_min_messages TO ERROR");
    Lists.concat(pinned, style.settings()).forEach(test::statement);
    test.paragraph();
    target.setup().forEach(test::setUp);
    test.paragraph();
    for (int i = 0; i < replies.size(); i++) {
      String statement = target.probe().get(i);
      test.probe(statement, replies.get(i), statement.equals(reference.probe().get(i)));
    }
    test.paragraph();
    cleanup(target).forEach(test::statement);

    Map<String, String> files = new LinkedHashMap<>();
    files.put("sql/" + name + ".sql", SqlScript.lines(test.input));
    files.put("expected/" + name + ".out", SqlScript.lines(test.output));
    return files;
  }

  /** Tests run side by side, so each has schemas of its own name. */
  private static Script inSchema(String name, Script script) {
    UnaryOperator<String> rename = sql -> SCHEMA.matcher(sql).replaceAll(name);
    return new Script(
        Lists.map(script.setup(), rename), Lists.map(script.probe(), rename), script.ordered());
  }

  /** The replies to the probe. A rejected write is a right answer, and no other error is. */
  private static List<Reply> answers(List<String> setup, List<String> probe, Reply.Source source) {
    List<String> statements = Lists.concat(setup, probe);
    List<Reply> replies = source.run(statements);
    for (int i = 0; i < replies.size(); i++) {
      if (replies.get(i) instanceof Reply.Failure failure
          && (i < setup.size()
              || !(failure.error().isRejection()
                  || failure.error().sqlState().equals(ABORTED_TRANSACTION)))) {
        throw new BadInput(
            "the reference's script fails at \""
                + statements.get(i).lines().findFirst().orElse("")
                + "\": "
                + failure.error().message());
      }
    }
    return replies.subList(setup.size(), replies.size());
  }

  /** What the script drops before it starts, and any further schema that it makes. */
  private static List<String> cleanup(Script script) {
    List<String> drops = script.setup().stream().takeWhile(sql -> sql.startsWith("DROP ")).toList();
    return Lists.concat(
        drops,
        script.setup().stream()
            .map(CREATED_SCHEMA::matcher)
            .filter(Matcher::matches)
            .map(created -> created.group(1))
            .filter(schema -> drops.stream().noneMatch(drop -> drop.contains(schema)))
            .map(schema -> "DROP SCHEMA " + schema + " CASCADE")
            .toList());
  }

  /** The reference cannot say what the target's own set-up prints, so that is known or hidden. */
  private void setUp(String sql) {
    Matcher call = CALL.matcher(sql);
    if (call.matches() && style.voidFunctions().contains(call.group(1))) {
      statement(sql);
      output.addAll(
          Psql.aligned(
              new Reply.Table(
                  List.of(new Reply.Heading(call.group(1), false)),
                  List.of(List.of(Optional.of(""))))));
    } else if (SILENT.matcher(sql).matches()) {
      statement(sql);
    } else {
      line(sql + "\n\\g /dev/null");
    }
  }

  /** Where the sides' statements are not {@code alike}, their headings may differ too. */
  private void probe(String sql, Reply reply, boolean alike) {
    switch (reply) {
      case Reply.Table table -> {
        if (alike && showsAsTable(table)) {
          table(sql, table);
        } else {
          listing(sql, table);
        }
      }
      case Reply.Failure failure -> rejection(sql, failure.error());
      case Reply.Command command when COUNTED.matcher(command.tag()).matches() -> {
        line("\\set QUIET off");
        statement(sql);
        output.add(command.tag());
        line("\\set QUIET on");
      }
      default -> statement(sql);
    }
  }

  /** A table will do if its order is compared exactly when it matters. */
  private boolean showsAsTable(Reply.Table table) {
    return Psql.canAlign(table)
        && !hasPadding(table)
        && (!hasOrder(table) || ordered != style.sortsRows());
  }

  private void table(String sql, Reply.Table table) {
    if (hasOrder(table) && style.sortsRows()) {
      line("-- order none");
    }
    statement(sql);
    output.addAll(Psql.aligned(table));
  }

  /** The rows alone, a line each, which the client sorts. */
  private void listing(String sql, Reply.Table table) {
    List<String> rows = Psql.unaligned(table);
    String pipe = "";
    if (hasPadding(table)) {
      pipe += " | tr ' ' _";
      rows = Lists.map(rows, row -> row.replace(' ', '_'));
    }
    if (hasOrder(table) && !ordered) {
      pipe += " | LC_ALL=C sort";
      rows =
          rows.stream()
              .sorted(Comparator.comparing(row -> row.getBytes(UTF_8), Arrays::compareUnsigned))
              .toList();
    }
    line("\\pset format unaligned \\pset tuples_only on");
    line(sql + "\n\\g" + pipe);
    output.addAll(rows);
    line("\\pset format aligned \\pset tuples_only off");
  }

  /** The message would name a shard, a segment or a partition. */
  private void rejection(String sql, ServerError error) {
    boolean masked = !style.rejectionMask().isEmpty();
    style.rejectionMask().forEach(this::line);
    line("\\set VERBOSITY " + (masked ? "terse" : "sqlstate"));
    statement(sql);
    output.add("ERROR:  " + (masked ? error.message() : error.sqlState()));
    line("\\set VERBOSITY default");
  }

  private static boolean hasOrder(Reply.Table table) {
    return table.rows().stream().distinct().count() > 1;
  }

  /** Alignment hides the spaces round a value, and so does {@code diff -w}. */
  private boolean hasPadding(Reply.Table table) {
    return Stream.of(table.rows(), difference.extraRows())
        .flatMap(List::stream)
        .flatMap(List::stream)
        .flatMap(Optional::stream)
        .anyMatch(value -> value.startsWith(" ") || value.endsWith(" "));
  }

  private void statement(String sql) {
    String text = Script.text(List.of(sql));
    line(text.substring(0, text.length() - 1));
  }

  private void line(String text) {
    input.add(text);
    output.add(Psql.echo(text));
  }

  private void paragraph() {
    input.add("");
  }
}
