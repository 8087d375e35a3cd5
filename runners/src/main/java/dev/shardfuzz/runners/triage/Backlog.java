package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.reducers.Simplicity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The suspects that wait for reduction. The least like anything known goes first, and the most like
 * is dropped.
 */
public final class Backlog {
  private static final int CAPACITY = 300;

  private final Ledger ledger;
  private final Dialect dialect;
  private final List<Waiting> waiting = new ArrayList<>();
  private long dropped;

  private record Waiting(Suspect suspect, Set<Feature> roles, long size) {}

  public Backlog(Ledger ledger, Dialect dialect) {
    this.ledger = ledger;
    this.dialect = dialect;
  }

  public synchronized void add(Suspect suspect) {
    waiting.add(
        new Waiting(
            suspect, suspect.roles(), Simplicity.cost(suspect.reproducer().withTables(List.of()))));
    if (waiting.size() > CAPACITY) {
      sort();
      int kept = CAPACITY * 3 / 4;
      dropped += waiting.size() - kept;
      waiting.subList(kept, waiting.size()).clear();
    }
  }

  public synchronized Optional<Suspect> poll() {
    sort();
    return waiting.isEmpty() ? Optional.empty() : Optional.of(waiting.remove(0).suspect());
  }

  /** How many suspects were dropped or are still waiting. */
  public synchronized long unexamined() {
    return dropped + waiting.size();
  }

  /** Counts a suspect that is given up. */
  public synchronized void drop() {
    dropped++;
  }

  public synchronized boolean isFull() {
    return waiting.size() > CAPACITY / 2;
  }

  private void sort() {
    IdentityHashMap<Waiting, Double> scores = new IdentityHashMap<>();
    waiting.forEach(
        each -> scores.put(each, familiarity(each) + Math.log((double) each.size() + 1)));
    waiting.sort(Comparator.comparing(scores::get));
  }

  private double familiarity(Waiting each) {
    Suspect suspect = each.suspect();
    if (suspect.mismatch().error().isPresent()) {
      return 0;
    }
    return Math.log(
        1.0
            + ledger
                .triggeredBy(
                    suspect.mismatch().kind(),
                    each.roles(),
                    suspect.reproducer().withTables(List.of()),
                    dialect)
                .stream()
                .mapToDouble(bug -> 5.0 + bug.hits())
                .sum());
  }
}
