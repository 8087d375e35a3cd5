package dev.shardfuzz.model.scripts;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a pair of scripts one that can run twice, and that touches only schemas of its own. */
public final class Enclosure {
  private static final String SCHEMA = "shardfuzz";
  private static final String PATH = "SET search_path = " + SCHEMA;

  /** Makes the schema anew, and enters it. */
  public static final List<String> EMPTY_SCHEMA =
      List.of("DROP SCHEMA IF EXISTS " + SCHEMA + " CASCADE", "CREATE SCHEMA " + SCHEMA, PATH);

  private static final Pattern CREATES_SCHEMA =
      Pattern.compile("^create schema (?:if not exists )?([^ ]+)");
  private static final Pattern CREATES_TYPE = Pattern.compile("^create (?:type|domain) ");
  private static final Pattern CREATES_TABLE =
      Pattern.compile("^create (?:\\w+ )?table (?:if not exists )?(" + Sql.NAME + ")");
  private static final Pattern SETS_PATH =
      Pattern.compile("(?is)^set\\b.*\\b(?:search_path|schema)\\b.*|.*set_config\\W*search_path.*");
  private static final Pattern RESETS_PATH =
      Pattern.compile("(?i)reset\\s+search_path|set\\s+search_path\\W*(?:to\\s+)?default");
  private static final Pattern PUBLIC = Pattern.compile("(?i)\\bpublic\\b");
  private static final Pattern IN_PUBLIC =
      Pattern.compile("(?i)\\bpublic(?=\"?\\.)|(?<=\\bschema )public\\b");

  private Enclosure() {}

  /** What was in {@code public} moves to a schema that the scripts drop and create first. */
  public static ScriptPair of(ScriptPair pair) {
    List<Turn> setup = Lists.map(pair.setup(), turn -> turn.map(Enclosure::moved));
    List<Turn> probe = Lists.map(pair.probe(), turn -> turn.map(Enclosure::moved));
    List<Sql> all = Lists.map(Lists.concat(setup, probe), turn -> turn.statement().sql());
    List<String> own = named(all, CREATES_SCHEMA);
    List<String> schemas = Stream.concat(Stream.of(SCHEMA), own.stream()).distinct().toList();
    List<String> tables = named(all, CREATES_TABLE);

    List<String> preamble = new ArrayList<>();
    // Citus cannot drop a schema that holds both a table and the type of its distribution key.
    if (!tables.isEmpty() && all.stream().anyMatch(sql -> sql.has(CREATES_TYPE))) {
      preamble.add(
          schemas.stream()
              .flatMap(schema ->
                  tables.stream().map(table -> Sql.spelling(schema + " . " + Sql.bare(table))))
              .distinct()
              .collect(joining(", ", "DROP TABLE IF EXISTS ", " CASCADE")));
    }
    preamble.add("DROP SCHEMA IF EXISTS " + Names.list(schemas, Sql::spelling) + " CASCADE");
    if (!own.contains(SCHEMA)) {
      preamble.add("CREATE SCHEMA " + SCHEMA);
    }
    if (setup.stream().limit(3).noneMatch(turn -> turn.statement().text().equals(PATH))) {
      preamble.add(PATH);
    }
    List<Turn> first = Lists.map(preamble, text -> Turn.shared(new ScriptStatement("", 0, text)));
    return new ScriptPair(Lists.concat(first, setup), probe, pair.marker(), pair.handWritten());
  }

  private static String moved(String text) {
    if (RESETS_PATH.matcher(text).matches()) {
      return PATH;
    }
    int data = text.endsWith(ScriptStatement.END_OF_COPY) ? text.indexOf('\n') : text.length();
    String head = text.substring(0, data);
    return (SETS_PATH.matcher(head).matches() ? PUBLIC : IN_PUBLIC).matcher(head).replaceAll(SCHEMA)
        + text.substring(data);
  }

  private static List<String> named(List<Sql> all, Pattern pattern) {
    return all.stream()
        .flatMap(sql -> pattern.matcher(sql.outline()).results())
        .map(match -> match.group(1))
        .toList();
  }
}
