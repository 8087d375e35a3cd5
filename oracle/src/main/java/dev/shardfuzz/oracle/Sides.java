package dev.shardfuzz.oracle;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.print.Printer;
import java.util.List;
import java.util.Optional;

/** The target and the reference, each with a database of its own. */
public record Sides(Dialect dialect, Session target, Session reference) {
  public Printer targetPrinter() {
    return Printer.forTarget(dialect);
  }

  public Printer referencePrinter() {
    return Printer.forReference(dialect);
  }

  public Judge judge() {
    return new Judge(dialect);
  }

  /** Runs a statement that is the same on both sides. */
  Verdict both(String statement) {
    return judge()
        .compare(
            Kind.STATE,
            statement,
            reference.execute(statement),
            target.execute(statement),
            List.of());
  }

  /** Runs set-up statements on both sides, and gives the verdict on the first that fails. */
  Optional<Verdict> setUp(List<String> onTarget, List<String> onReference) {
    for (String statement : onReference) {
      Outcome outcome = reference.execute(statement);
      if (!(outcome instanceof Outcome.Rows)) {
        return Optional.of(new Verdict.Unanswered(statement, outcome));
      }
    }
    for (String statement : onTarget) {
      Outcome outcome = target.execute(statement);
      if (!(outcome instanceof Outcome.Rows)) {
        return Optional.of(
            judge().compare(Kind.ERROR, statement, Outcome.Rows.NONE, outcome, List.of()));
      }
    }
    return Optional.empty();
  }
}
