package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Lists;
import java.util.List;
import java.util.stream.Stream;

/**
 * One step as one side runs it. Its outcome is the first failure, or else the last statement's
 * result.
 *
 * @param prelude what this side alone needs first, such as the engine's switches
 * @param statements as many on one side as on the other, so that scripts print alike where the
 *     sides agree
 * @param cleanup drops what the statements made
 * @param resets undoes the prelude
 */
public record Exchange(
    List<String> prelude, List<String> statements, List<String> cleanup, List<String> resets) {
  public static Exchange of(String statement) {
    return new Exchange(List.of(), List.of(statement), List.of(), List.of());
  }

  public List<String> all() {
    return Stream.of(prelude, statements, cleanup, resets).flatMap(List::stream).toList();
  }

  /** The statement that holds the step's own SQL. */
  public String main() {
    return statements.stream()
        .filter(sql -> !sql.startsWith("CREATE VIEW"))
        .findFirst()
        .orElseThrow();
  }

  /** The exchange that shows the plan instead. */
  Exchange explained(Syntax syntax) {
    int last = statements.size() - 1;
    List<String> explaining =
        main().startsWith("CREATE TABLE")
            ? Lists.append(statements.subList(0, last - 1), syntax.explain(main()))
            : Lists.with(statements, last, syntax.explain(statements.get(last)));
    return new Exchange(prelude, explaining, cleanup, resets);
  }
}
