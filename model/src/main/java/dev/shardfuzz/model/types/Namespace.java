package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Node;

/** The schema that holds a declaration. */
public enum Namespace implements Node {
  /** Beside the tables. */
  MAIN,
  /** In another schema on {@code search_path}. */
  ON_PATH,
  /** In a schema off {@code search_path}, where operators cannot be found by name. */
  OFF_PATH
}
