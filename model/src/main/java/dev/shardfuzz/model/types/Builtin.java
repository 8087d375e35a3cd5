package dev.shardfuzz.model.types;

import static dev.shardfuzz.model.types.Category.DECIMAL;
import static dev.shardfuzz.model.types.Category.FLOAT;
import static dev.shardfuzz.model.types.Category.INTEGER;
import static dev.shardfuzz.model.types.Category.OTHER;
import static dev.shardfuzz.model.types.Category.STRING;
import static dev.shardfuzz.model.types.Category.TIME;

import dev.shardfuzz.model.Invalid;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The built-in types. Samples ascend: {@code |} separates them, and {@code ~} joins equal ones. */
public enum Builtin implements SqlType {
  INT4("int4", INTEGER, 1e5, "-11|-2|-1|0|1|2|3|5|11|12|21|65537"),
  BOOL("bool", OTHER, 1, "false|true"),
  INT2("int2", INTEGER, 1e3, "-11|-2|-1|0|1|2|3|5|11|12|21"),
  INT8("int8", INTEGER, 1e10, "-4294967295|-11|-2|-1|0|1|2|3|11|12|21|4294967297"),
  OID("oid", OTHER, 1e5, "0|1|2|3|11|12|21"),
  NUMERIC("numeric", DECIMAL, 1e4, "-2|-1~-1.0|0~0.0|0.1|1~1.0~1.00|1.5|2~2.0|11|NaN"),
  SCALED_NUMERIC("numeric(8,2)", DECIMAL, 1e4, "-2.00|-1.00|0.00|0.10|1.00|1.50|2.00|11.00"),
  FLOAT4("float4", FLOAT, 1e8, "-Infinity|-2|-1|0~-0|0.1|1|1.5|2|Infinity|NaN"),
  FLOAT8("float8", FLOAT, 1e8, "-Infinity|-2|-1|0~-0|0.1|1|1.5|2|11|Infinity|NaN"),
  TEXT("text", STRING, 200, "|A|AB|Ab|B|a|a |a  |ab|b|b |ba|c"),
  VARCHAR("varchar", STRING, 200, "|A|B|a|a |a  |ab|b|b |c"),
  SHORT_VARCHAR("varchar(6)", STRING, 6, "|A|B|a|a |a  |ab|b|b |c"),
  CHAR("char(6)", STRING, 6, "|A|B|a|ab|b|c"),
  CITEXT("citext", STRING, 200, "|a~A|a |ab~AB~Ab|b~B|c"),
  BYTEA("bytea", OTHER, 200, "\\x|\\x00|\\x0000|\\x41|\\x61|\\x6100|\\xff"),
  UUID(
      "uuid",
      OTHER,
      1,
      "00000000-0000-0000-0000-000000000000|00000000-0000-0000-0000-000000000001|80000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff"),
  DATE(
      "date", TIME, 1, "-infinity|1999-12-31|2000-01-01|2000-01-02|2000-02-01|2020-02-29|infinity"),
  TIMESTAMP(
      "timestamp",
      TIME,
      1,
      "-infinity|1999-12-31 00:00:00|2000-01-01 00:00:00|2000-01-01 12:00:00|2000-01-02 00:00:00|2000-02-01 00:00:00|2020-02-29 00:00:00|infinity"),
  TIMESTAMPTZ(
      "timestamptz",
      TIME,
      1,
      "-infinity|1999-12-31 00:00:00+00|2000-01-01 00:00:00+00|2000-01-01 12:00:00+00|2000-01-02 00:00:00+00|2000-02-01 00:00:00+00|2020-02-29 00:00:00+00|infinity"),
  INTERVAL(
      "interval",
      OTHER,
      1,
      "-1 day|00:00:00|12:00:00|1 day~24:00:00|1 mon~30 days~720:00:00|31 days"),
  JSONB(
      "jsonb",
      OTHER,
      200,
      "null|\"a\"|1~1.0|2|true|[1]|[1, 2]|{}|{\"a\": 1}~{\"a\": 1.0}|{\"a\": 2}"),
  /** The type of a whole-row reference. It has no values of its own. */
  RECORD("record", OTHER, 0, "");

  private final String sql;
  private final Category category;
  private final double storedLimit;
  private final List<List<String>> classes;
  private final List<String> samples;

  Builtin(String sql, Category category, double storedLimit, String samples) {
    this.sql = sql;
    this.category = category;
    this.storedLimit = storedLimit;
    this.classes =
        Stream.of(samples.split("\\|", -1)).map(equal -> List.of(equal.split("~", -1))).toList();
    this.samples = Rank.flatten(classes);
  }

  public String sql() {
    return sql;
  }

  public Category category() {
    return category;
  }

  @Override
  public List<String> samples() {
    return samples;
  }

  @Override
  public double storedLimit() {
    return storedLimit;
  }

  @Override
  public Rank rank(String value) {
    if (isNumber()) {
      return Rank.of(Double.parseDouble(value));
    }
    if (category == STRING) {
      return Rank.of(this == CITEXT ? value.toLowerCase(Locale.ROOT) : value);
    }
    return Rank.among(classes, value);
  }

  @Override
  public boolean hasLookalikes() {
    return samples.size() > classes.size();
  }

  public boolean isNumber() {
    return category == INTEGER || category == DECIMAL || category == FLOAT;
  }

  /** The largest absolute value that a computation may reach without an error. */
  public double capacity() {
    return switch (this) {
      case INT2 -> Short.MAX_VALUE;
      case INT4, OID -> Integer.MAX_VALUE;
      case SCALED_NUMERIC -> 999_999;
      case INT8 -> 9e18;
      default -> 1e22;
    };
  }

  /** Two values in ascending order, the first with its lookalikes, for arrays, rows and ranges. */
  List<List<String>> elements() {
    return switch (this) {
      case INT4, INT8 -> List.of(List.of("1"), List.of("2"));
      case NUMERIC -> List.of(List.of("1", "1.0"), List.of("2"));
      case TEXT -> List.of(List.of("a"), List.of("b"));
      case DATE -> List.of(List.of("2000-01-01"), List.of("2000-01-02"));
      default -> throw new Invalid("a type may be an element");
    };
  }

  /** Fills {@code %1$s} and {@code %2$s} of ascending templates with the two {@link #elements}. */
  List<List<String>> fill(String... templates) {
    String high = elements().get(1).getFirst();
    return Stream.of(templates)
        .map(template ->
            elements().getFirst().stream()
                .map(low -> template.replace("%1$s", low).replace("%2$s", high))
                .distinct()
                .toList())
        .toList();
  }
}
