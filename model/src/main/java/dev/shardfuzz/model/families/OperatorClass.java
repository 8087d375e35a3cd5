package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.types.Rank;
import dev.shardfuzz.model.types.SqlType;

/** A class other than the type's default, as a key or an index names it. */
public sealed interface OperatorClass extends Node permits OperatorFamily, BuiltinClass {
  boolean supports(AccessMethod method, SqlType type);

  Rank rank(SqlType type, String value);
}
