package dev.shardfuzz.model.expressions;

import dev.shardfuzz.model.Node;
import java.util.List;

/** The built-in functions and operators in use. {@link Signature} says what each accepts. */
public enum Routine implements Node {
  COALESCE("COALESCE(%s, %s)"),
  NULLIF("NULLIF(%s, %s)"),
  GREATEST("GREATEST(%s, %s)"),
  LEAST("LEAST(%s, %s)"),
  ADD("(%s + %s)"),
  SUBTRACT("(%s - %s)"),
  MULTIPLY("(%s * %s)"),
  DIVIDE("(%s / %s)"),
  MODULO("(%s %% %s)"),
  NEGATE("(- %s)"),
  ABS("abs(%s)"),
  LOWER("lower(%s)"),
  UPPER("upper(%s)"),
  RTRIM("rtrim(%s)"),
  LENGTH("length(%s)"),
  CONCAT("(%s || %s)"),
  STARTS_LIKE("(%s LIKE (%s || '%%'))"),
  START_OF_DAY("date_trunc('day', %s)"),
  CONTAINS("(%s @> %s)"),
  OVERLAPS("(%s && %s)"),
  CARDINALITY("cardinality(%s)"),
  FIRST_ELEMENT("(%s)[1]"),
  HAS_ELEMENT("(%2$s = ANY (%1$s))"),
  JSON_MEMBER("(%s -> 'a'::text)"),
  JSON_TYPE("jsonb_typeof(%s)"),
  LOWER_BOUND("lower(%s)"),
  FIRST_FIELD("(%s).a"),
  SECOND_FIELD("(%s).b");

  private final String template;

  Routine(String template) {
    this.template = template;
  }

  public String apply(List<String> arguments) {
    return template.formatted(arguments.toArray());
  }

  /** Whether the result is one of the arguments, or NULL. */
  public boolean picksAnArgument() {
    return this == COALESCE || this == NULLIF || this == GREATEST || this == LEAST;
  }

  public boolean divides() {
    return this == DIVIDE || this == MODULO;
  }
}
