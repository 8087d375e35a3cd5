package dev.shardfuzz.model.print;

import dev.shardfuzz.model.tables.Table;
import java.util.List;

/** Prints what one side runs before a case's first step. */
public interface SchemaPrinter {
  /** Starts from whatever an earlier case left. */
  List<String> foundation(Foundation foundation);

  /** Creates and loads a table. */
  List<String> table(Table table);

  /** Makes way for another table of the same id. */
  List<String> drop(Table table);
}
