package dev.shardfuzz.model.scripts;

import dev.shardfuzz.model.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a script has defined so far, from which follows what its next statement reaches. */
public final class Dependencies {
  private static final String NAME = "(" + Sql.NAME + ")";
  private static final String MODIFIERS =
      "(?:(?:or replace|global|local|temp|temporary|unlogged|materialized|recursive|foreign|ordered|unique|constraint) ){0,3}";
  private static final String IF = "(?:if (?:not )?exists )?(?:only )?";

  private static final Pattern DEFINES =
      Pattern.compile(
          "^(?:(?:create|alter|drop) "
              + MODIFIERS
              + "(table|view|function|procedure|aggregate|operator(?: class| family)?|type|domain|sequence|schema|collation|extension) "
              + IF
              + "|(prepare|declare) )"
              + NAME);
  private static final Pattern ATTACHES =
      Pattern.compile(
          "^create "
              + MODIFIERS
              + "(index|trigger|rule|policy) (?:.*? )??on (?:\\w+ to )?"
              + IF
              + NAME);
  private static final Pattern LISTED = Pattern.compile("(?:^truncate(?: table)?|,) " + IF + NAME);
  private static final Pattern WRITES =
      Pattern.compile(
          "\\b(?:insert into|merge into|delete from|truncate(?: table)?|copy(?= [^;]* from stdin)|refresh materialized view"
              + "|(?<!for |do |key |on |then )update|then update(?! set)) "
              + IF
              + NAME);
  private static final Pattern FILLS =
      Pattern.compile(
          "^(?:create "
              + MODIFIERS
              + "table "
              + IF
              + "(?=.* as )|create materialized view "
              + IF
              + "|alter table "
              + IF
              + "|select .* into (?:temp |temporary |unlogged )?(?:table )?)"
              + NAME);
  private static final Pattern RELATIVE =
      Pattern.compile(
          "\\b(?:references|partition of|attach partition|inherit|rename to|inherits \\() " + NAME);
  private static final Pattern COLUMN_CHANGE =
      Pattern.compile("\\b(?:add|alter) (?:column )?(?!table )" + IF + "([^ ]+) ([^,]*)");
  private static final Pattern NO_COLUMN =
      Pattern.compile("constraint|primary|unique|check|foreign|exclude|like");
  private static final Pattern ALL_COLUMNS =
      Pattern.compile(
          "(?:select|distinct|returning|[.,]) \\*|^table |\\b(?:natural|\\w*to_jsonb?|jsonb?_agg)\\b");
  private static final Pattern GENERATED =
      Pattern.compile("\\b(default|\\w*serial\\d?|identity)\\b");

  /** What runs when a view, routine, prepared statement, cursor or table's trigger is used. */
  private final Map<String, String> bodies = new HashMap<>();

  /** For each table, the definition of each column. */
  private final Map<String, Map<String, String>> columns = new HashMap<>();

  /** Tables of which a change to one may change or constrain the other. */
  private final Map<String, Set<String>> relatives = new HashMap<>();

  private final Set<String> routines = new HashSet<>();

  /** What the statement would reach if it ran now. */
  public Reach reach(Sql sql) {
    Matcher defines = DEFINES.matcher(sql.outline());
    Matcher attaches = ATTACHES.matcher(sql.outline());
    List<String> defined = new ArrayList<>();
    if (defines.lookingAt()) {
      defined.add(defines.group(3));
      defined.addAll(sql.outline().startsWith("drop") ? all(LISTED, sql.outline()) : List.of());
    } else if (attaches.lookingAt()) {
      defined.add(attaches.group(2));
    }
    List<String> written = new ArrayList<>(all(FILLS, sql.outline()));
    boolean runs = defined.isEmpty() || !written.isEmpty();

    StringBuilder code = new StringBuilder(sql.code());
    Set<String> names = expand(code);
    if (runs) {
      written.addAll(all(WRITES, code));
      written.addAll(sql.outline().startsWith("truncate") ? all(LISTED, sql.outline()) : List.of());
    }
    addColumns(code, names);
    return new Reach(
        sql,
        code.toString(),
        names,
        written.stream().distinct().toList(),
        Lists.map(defined, Sql::bare),
        names.stream().anyMatch(routines::contains));
  }

  /** Takes note of a statement that has succeeded. */
  public void learn(Reach reach) {
    String outline = reach.sql().outline();
    if (outline.startsWith("drop")) {
      reach.defined().forEach(this::forget);
      return;
    }
    Matcher defines = DEFINES.matcher(outline);
    Matcher attaches = ATTACHES.matcher(outline);
    if (defines.lookingAt()) {
      String kind = Objects.requireNonNullElse(defines.group(1), "prepared");
      define(kind, Sql.bare(defines.group(3)), reach.sql());
    } else if (attaches.lookingAt() && !attaches.group(1).equals("index")) {
      addBody(Sql.bare(attaches.group(2)), reach.sql());
    }
  }

  /** Takes note that a statement has defined its operators on the other nodes too. */
  public void sent(Reach reach) {
    reach.names().stream().filter(name -> !name.matches("[\\w\"].*")).forEach(routines::remove);
  }

  public boolean isTable(String name) {
    return columns.containsKey(name);
  }

  /** The definition of each column of a table, as far as the script spelled them out. */
  public Map<String, String> columnsOf(String table) {
    return columns.getOrDefault(table, Map.of());
  }

  /** The table, and all that a change to it may change. */
  public Set<String> family(String table) {
    Set<String> family = new LinkedHashSet<>();
    Deque<String> queue = new ArrayDeque<>(List.of(table));
    while (!queue.isEmpty()) {
      String next = queue.pop();
      if (family.add(next)) {
        queue.addAll(relatives.getOrDefault(next, Set.of()));
      }
    }
    return family;
  }

  private void define(String kind, String name, Sql sql) {
    switch (kind) {
      case "table" -> defineTable(name, sql);
      case "view" -> {
        addBody(name, sql);
        words(sql.shape()).filter(this::isTable).forEach(table -> relate(name, table));
      }
      case "function", "procedure", "aggregate", "operator" -> {
        addBody(name, sql);
        routines.add(name);
      }
      case "prepared", "domain" -> bodies.put(name, sql.code());
      default -> {}
    }
  }

  private void defineTable(String name, Sql sql) {
    if (sql.outline().startsWith("create") && !sql.outline().contains(" if not exists ")) {
      columns.remove(name);
    }
    Map<String, String> own = columns.computeIfAbsent(name, key -> new LinkedHashMap<>());
    if (sql.outline().startsWith("alter")) {
      COLUMN_CHANGE
          .matcher(sql.shape())
          .results()
          .forEach(change -> addColumn(own, change.group(1), change.group(2)));
    } else if (!sql.groups().isEmpty() && !sql.has(FILLS)) {
      for (Sql element : elements(new Sql(sql.groups().getFirst().contents()))) {
        String[] split = (element.shape() + " ").split(" ", 2);
        addColumn(own, split[0], split[1]);
      }
    }
    for (String relative : all(RELATIVE, sql.shape())) {
      String other = Sql.bare(relative);
      relate(name, other);
      relate(other, name);
      if (sql.outline().contains(" rename to ")) {
        columns.put(other, own);
      } else {
        addColumn(own, "like", other);
      }
    }
  }

  /** Constraints, and the tables that columns are taken from, go under the empty name. */
  private static void addColumn(Map<String, String> table, String name, String definition) {
    table.merge(NO_COLUMN.matcher(name).matches() ? "" : name, definition, (a, b) -> a + " " + b);
  }

  private void addBody(String name, Sql sql) {
    String code = sql.code();
    bodies.merge(name, code, (old, added) -> old.contains(added) ? old : old + " ; " + added);
  }

  private void forget(String name) {
    if (!routines.contains(name)) {
      bodies.remove(name);
      columns.remove(name);
    }
  }

  private void relate(String name, String other) {
    relatives.computeIfAbsent(name, key -> new LinkedHashSet<>()).add(other);
  }

  /** Appends the bodies that the code uses, and gives its words. */
  private Set<String> expand(StringBuilder code) {
    Set<String> names = new LinkedHashSet<>();
    Deque<String> queue = new ArrayDeque<>(List.of(code.toString()));
    while (!queue.isEmpty()) {
      for (String word : words(queue.pop()).toList()) {
        String body = names.add(word) ? bodies.get(word) : null;
        if (body != null) {
          code.append(" ; ").append(body);
          queue.add(body);
        }
      }
    }
    return names;
  }

  /** A default counts only for a statement that looks at its column. */
  private void addColumns(StringBuilder code, Set<String> names) {
    boolean seesAll = ALL_COLUMNS.matcher(code).find();
    Set<String> mentioned = Set.copyOf(names);
    Deque<String> tables = new ArrayDeque<>(Lists.filter(List.copyOf(names), this::isTable));
    while (!tables.isEmpty()) {
      for (Map.Entry<String, String> column : columnsOf(tables.pop()).entrySet()) {
        if ((seesAll || mentioned.contains(column.getKey()))
            && GENERATED.matcher(column.getValue()).find()) {
          code.append(" ; ").append(column.getValue());
        }
        for (String word : words(column.getValue()).toList()) {
          if (names.add(word) && isTable(word)) {
            tables.add(word);
          }
        }
      }
    }
  }

  private static List<Sql> elements(Sql list) {
    List<Sql> elements = new ArrayList<>();
    int from = 0;
    for (Token comma : Lists.filter(list.parts(), part -> part.text().equals(","))) {
      elements.add(new Sql(list.text().substring(from, comma.start())));
      from = comma.end();
    }
    return Lists.append(elements, new Sql(list.text().substring(from)));
  }

  private static List<String> all(Pattern pattern, CharSequence text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static Stream<String> words(String shape) {
    return Stream.of(shape.split(" ", -1));
  }
}
