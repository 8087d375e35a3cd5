package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Exchange;
import java.util.List;

/** A connection to one side. Whatever happens to a statement is an outcome; nothing is thrown. */
@FunctionalInterface
public interface Session {
  Outcome execute(String sql);

  /** Runs statements up to the first that does not succeed, and gives the last outcome. */
  default Outcome executeAll(List<String> statements) {
    Outcome outcome = Outcome.Rows.NONE;
    for (int i = 0; i < statements.size() && outcome instanceof Outcome.Rows; i++) {
      outcome = execute(statements.get(i));
    }
    return outcome;
  }

  /**
   * Runs one step. After a failure, tidying up may fail too, in a transaction whose rollback does
   * it instead. After a success its failure is the outcome, since it ends the transaction.
   */
  default Outcome execute(Exchange exchange) {
    Outcome outcome = executeAll(Lists.concat(exchange.prelude(), exchange.statements()));
    Outcome tidied = executeAll(Lists.concat(exchange.cleanup(), exchange.resets()));
    return tidied instanceof Outcome.Lost
            || (outcome instanceof Outcome.Rows && !(tidied instanceof Outcome.Rows))
        ? tidied
        : outcome;
  }
}
