package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Namespace;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a case needs before its tables: schemas, extensions and declarations. */
public record Foundation(List<Declaration> declarations, Set<Need> needs) {
  /** Something that is set up only for the cases that use it. */
  public enum Need {
    CITEXT,
    TIME_ZONE,
    ON_PATH_SCHEMA,
    OFF_PATH_SCHEMA,
    COLUMNAR,
    FOREIGN_SERVER
  }

  private static final Map<Node, Need> NEEDS =
      Map.of(
          Builtin.CITEXT, Need.CITEXT,
          Builtin.TIMESTAMPTZ, Need.TIME_ZONE,
          Namespace.ON_PATH, Need.ON_PATH_SCHEMA,
          Namespace.OFF_PATH, Need.OFF_PATH_SCHEMA,
          Layout.Storage.COLUMNAR, Need.COLUMNAR,
          Layout.Storage.FOREIGN, Need.FOREIGN_SERVER);

  public static Foundation of(Case source) {
    Set<Need> needs = EnumSet.noneOf(Need.class);
    Nodes.walk(
        source,
        node -> {
          if (node instanceof Enum<?> && NEEDS.containsKey(node)) {
            needs.add(NEEDS.get(node));
          }
        });
    return new Foundation(source.declarations(), needs);
  }

  /** Whether a database with this foundation can serve a case that has the other. */
  public boolean covers(Foundation other) {
    return declarations.containsAll(other.declarations) && needs.containsAll(other.needs);
  }

  /** The schemas that the case creates. */
  public List<String> schemas() {
    return Stream.of(Namespace.values())
        .filter(namespace -> namespace == Namespace.MAIN || needs.contains(NEEDS.get(namespace)))
        .map(Names::schema)
        .toList();
  }

  /** An extension that was there before may be in {@code public}. */
  public String searchPath() {
    return Names.SCHEMA
        + (needs.contains(Need.ON_PATH_SCHEMA) ? ", " + Names.schema(Namespace.ON_PATH) : "")
        + (needs.contains(Need.CITEXT) ? ", " + Names.EXTENSIONS + ", public" : "");
  }
}
