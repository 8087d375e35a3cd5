package dev.shardfuzz.model.families;

import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Rank;
import dev.shardfuzz.model.types.SqlType;

/** The non-default classes that PostgreSQL ships. */
public enum BuiltinClass implements OperatorClass {
  /** Ignores trailing blanks. */
  BPCHAR_OPS,
  TEXT_PATTERN_OPS;

  @Override
  public boolean supports(AccessMethod method, SqlType type) {
    return method != AccessMethod.BITMAP
        && (type == Builtin.TEXT || type == Builtin.VARCHAR || type == Builtin.SHORT_VARCHAR);
  }

  @Override
  public Rank rank(SqlType type, String value) {
    return Rank.of(this == BPCHAR_OPS ? value.stripTrailing() : value);
  }
}
