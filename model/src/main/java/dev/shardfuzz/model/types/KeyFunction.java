package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Node;
import java.util.Locale;
import java.util.Optional;

/**
 * A function through which a built-in order is pulled back. None fails or gives NULL, and all
 * integers map to one key type, so the btree and hash laws carry over.
 */
public enum KeyFunction implements Node {
  SAME("%s"),
  ABS("abs(%s)"),
  LAST_DIGIT("%s %% 10"),
  LOWER("lower(%s)"),
  LENGTH("length(%s)::int8"),
  /** Keeps equality and scrambles the order. */
  REVERSED("reverse(%s)"),
  /** Finer than the built-in equality: tells 1.0 from 1.00. */
  SPELLING("%s::text"),
  DAY("date_trunc('day', %s)");

  private final String template;

  KeyFunction(String template) {
    this.template = template;
  }

  /** The type of the key, if the function applies to the argument's type. */
  public Optional<Builtin> keyType(Builtin argument) {
    boolean integer = argument.is(Category.INTEGER);
    boolean number = integer || argument == Builtin.NUMERIC || argument == Builtin.FLOAT8;
    boolean applies =
        switch (this) {
          case SAME -> number || argument == Builtin.TEXT || argument == Builtin.TIMESTAMP;
          case ABS -> number;
          case LAST_DIGIT -> integer;
          case LOWER, LENGTH, REVERSED -> argument == Builtin.TEXT;
          case SPELLING -> argument == Builtin.NUMERIC || argument == Builtin.CITEXT;
          case DAY -> argument == Builtin.TIMESTAMP;
        };
    Builtin key =
        this == SPELLING ? Builtin.TEXT : integer || this == LENGTH ? Builtin.INT8 : argument;
    return applies ? Optional.of(key) : Optional.empty();
  }

  /** Integers are widened first, since {@code abs} fails on the least one. */
  public String apply(String argument, Builtin type) {
    return template.formatted(
        type.is(Category.INTEGER) && type != Builtin.INT8 ? argument + "::int8" : argument);
  }

  /** Whether values that the built-in equality tells apart can share a key. */
  public boolean merges() {
    return this != SAME && this != REVERSED && this != SPELLING;
  }

  Rank rank(Builtin type, String value) {
    return switch (this) {
      case SAME -> type.rank(value);
      case ABS -> Rank.of(Math.abs(Double.parseDouble(value)));
      case LAST_DIGIT -> Rank.of(Double.parseDouble(value) % 10);
      case LOWER -> Rank.of(value.toLowerCase(Locale.ROOT));
      case LENGTH -> Rank.of(value.length());
      case REVERSED -> Rank.of(new StringBuilder(value).reverse().toString());
      case SPELLING -> Rank.of(value);
      case DAY -> type.rank(value.replace("12:00:00", "00:00:00"));
    };
  }
}
