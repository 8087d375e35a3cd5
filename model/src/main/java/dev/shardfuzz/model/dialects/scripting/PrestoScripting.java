package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.presto.PrestoSyntax;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.scripts.Enclosure;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Token;
import dev.shardfuzz.model.scripts.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Presto. The reference gets a script without its catalogs, in PostgreSQL's words for types. */
final class PrestoScripting extends Scripting {
  private static final String OWN_SCHEMA = "memory \\. " + Names.SCHEMA;
  private static final String CONNECTOR = "postgresql \\. public \\. ";
  private static final String IF = "(?:if (?:not )?exists )?+";

  private static final Pattern SETTING = Pattern.compile("^(?:set|reset) session ");
  private static final Pattern SCHEMA =
      Pattern.compile("^(?:use |create schema " + IF + ")" + OWN_SCHEMA + "$");
  private static final Pattern OWN = Pattern.compile("^use |\\b" + OWN_SCHEMA + "\\b");
  private static final Pattern READS =
      Pattern.compile("^(?:select|with|values|table|explain(?! analyze)|show|\\(\\))(?: |$)");
  private static final Pattern CHANGES_OWN_TABLE =
      Pattern.compile(
          "^(?:(?:create (?:or replace )?|drop )(?:table|view) "
              + IF
              + "|insert into |delete from )"
              + "(?:(?:"
              + OWN_SCHEMA
              + " \\. )?[^ ]+|"
              + CONNECTOR
              + Names.SCHEMA
              + "_\\w+)(?: (?!\\. )|$)");
  private static final Pattern CREATES =
      Pattern.compile("^create (?:or replace )?(table|view) " + IF + "(" + Sql.NAME + ")");

  private static final Set<List<String>> QUALIFIERS =
      Set.of(List.of("memory", ".", Names.SCHEMA, "."), List.of("postgresql", ".", "public", "."));

  private static final List<Rule> OTHER_MEANINGS =
      List.of(
          Rule.of(
              "\\b(?:avg|stddev\\w*|var_\\w+|variance) \\(", "averages in another type on Presto"),
          Rule.of(
              "\\b(?:greatest|least|concat) \\(",
              "has a function that treats NULL otherwise on Presto"),
          Rule.of(
              "\\b(?:approx_\\w+|arbitrary|(?:min|max)_by|rand|uuid) \\(", "has no fixed result"),
          Rule.of(
              "\\b(?:array(?:_agg)?|row(?= \\()|map|json\\w*|interval|time|zone|extract|date_trunc)\\b",
              "has a type that Presto prints otherwise"),
          Rule.of("\\bx '", "has a constant that is of bits on PostgreSQL"));

  private static final Pattern DECIMAL = Pattern.compile("\\b(?:decimal|numeric)\\b|\\d \\. \\d");
  private static final Pattern RESCALES =
      Pattern.compile(" / |\\b(?:round|coalesce|case|union|values)\\b");
  private static final Pattern NAN = Pattern.compile("(?i)'nan'|\\bnan *\\(");

  @Override
  public boolean isOwn(Sql sql) {
    return OWN.matcher(sql.shape()).find();
  }

  /** Nothing but its name keeps a statement from another catalog, and nothing rolls it back. */
  @Override
  public Optional<String> trespass(Sql sql) {
    return Optional.of(
            "on Presto a script may only query, set session properties, and create, fill and drop tables in %s or named %s*"
                .formatted(PrestoSyntax.SCHEMA, PrestoSyntax.CONNECTOR_PREFIX))
        .filter(reason -> Stream.of(READS, SETTING, SCHEMA, CHANGES_OWN_TABLE).noneMatch(sql::has));
  }

  @Override
  public Optional<String> declines(Reach reach, String sqlState, String message) {
    return Optional.empty();
  }

  @Override
  public Optional<String> cannotRead(String sqlState) {
    return Optional.of("Presto's SQL cannot say it").filter(reason -> sqlState.startsWith("42"));
  }

  @Override
  public Optional<String> meansOtherwise(Reach reach) {
    boolean decimal = reach.has(DECIMAL) || reach.names().stream().anyMatch(DECIMAL.asPredicate());
    if (decimal && !reach.loadsConstants() && reach.has(RESCALES)) {
      return Optional.of("has decimals, to which Presto gives another scale");
    }
    if (reach.names().contains("char")) {
      return Optional.of("has char(n), whose padding Presto keeps");
    }
    return Rule.first(OTHER_MEANINGS, reach.code());
  }

  @Override
  public Optional<Caveat> caveat(Reach reach) {
    return Optional.of(
            new Caveat(
                Lists.map(reach.written(), Sql::bare), "holds NaN, which Presto orders otherwise"))
        .filter(caveat -> NAN.matcher(reach.sql().text()).find());
  }

  /** Presto drops no schema with its contents, and its tables are in no {@code public}. */
  @Override
  public ScriptPair enclosed(ScriptPair pair) {
    List<String> onTarget = texts(pair, Turn::target);
    Stream<String> drops =
        onTarget.stream()
            .flatMap(text -> CREATES.matcher(new Sql(text).outline()).results())
            .map(made ->
                "DROP %s IF EXISTS %s"
                    .formatted(
                        made.group(1).toUpperCase(Locale.ROOT), made.group(2).replace(" . ", ".")))
            .distinct()
            .filter(drop -> !onTarget.contains(drop));
    List<Turn> first = new ArrayList<>();
    Stream.concat(PrestoSyntax.PREAMBLE.stream(), drops)
        .forEach(
            text -> first.add(Turn.onTarget(new ScriptStatement("", 0, text), Turn.Role.SETTING)));
    if (!texts(pair, Turn::reference).contains(Enclosure.EMPTY_SCHEMA.getLast())) {
      Enclosure.EMPTY_SCHEMA.forEach(text ->
          first.add(
              new Turn(
                  Optional.empty(),
                  Optional.of(new ScriptStatement("", 0, text)),
                  Turn.Role.COMPANION)));
    }
    return pair.withSetup(
        Lists.concat(
            first, Lists.filter(pair.setup(), turn -> !turn.statement().sql().has(SCHEMA))));
  }

  private static List<String> texts(
      ScriptPair pair, Function<Turn, Optional<ScriptStatement>> side) {
    return pair.turns().stream()
        .map(side)
        .flatMap(Optional::stream)
        .map(ScriptStatement::text)
        .toList();
  }

  @Override
  Turn.Role roleOf(Sql sql) {
    return sql.has(SETTING) || sql.has(SCHEMA) ? Turn.Role.SETTING : Turn.Role.SHARED;
  }

  @Override
  Sql undistributed(Sql sql) {
    List<Token> tokens = sql.tokens();
    Set<Integer> dropped = qualifiers(sql);
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String next = i + 1 < tokens.size() ? tokens.get(i + 1).shape() : "";
      text.append(sql.text(), from, token.start())
          .append(dropped.contains(i) ? "" : translated(token, next));
      from = token.end();
    }
    return new Sql(text.toString());
  }

  /** The places of the tokens that name a catalog and a schema. */
  private static Set<Integer> qualifiers(Sql sql) {
    List<String> shapes = Lists.map(sql.tokens(), Token::shape);
    Set<Integer> places = new HashSet<>();
    for (int i = 0; i + 4 <= shapes.size(); i++) {
      if (QUALIFIERS.contains(shapes.subList(i, i + 4))) {
        places.addAll(List.of(i, i + 1, i + 2, i + 3));
      }
    }
    return places;
  }

  private static String translated(Token token, String next) {
    return switch (token.type() == Token.Type.WORD ? token.shape() : "") {
      case "double" -> next.equals("precision") ? token.text() : "double precision";
      case "tinyint" -> "smallint";
      case "varbinary" -> "bytea";
      case "desc" -> next.equals("nulls") ? token.text() : "DESC NULLS LAST";
      default -> token.text();
    };
  }
}
