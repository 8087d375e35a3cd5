package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.reducers.Simplicity;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The suspects that wait for reduction. The least like anything known goes first, and the most like
 * is dropped.
 */
public final class Backlog {
  private static final int CAPACITY = 300;

  /** At this pace a reduction takes all the time that it may, which would do for ten others. */
  private static final Duration SLOW = Duration.ofSeconds(5);

  private final Ledger ledger;
  private final List<Waiting> waiting = new ArrayList<>();
  private long dropped;
  private boolean crashWasLast;

  private record Waiting(
      Suspect suspect,
      Set<Feature> roles,
      List<Variant.Setting> settings,
      long size,
      boolean slow) {}

  public Backlog(Ledger ledger) {
    this.ledger = ledger;
  }

  public void add(Suspect suspect) {
    add(suspect, Duration.ZERO);
  }

  /**
   * @param trial how long it took to show the suspect once and recover
   */
  public synchronized void add(Suspect suspect, Duration trial) {
    Case steps = suspect.reproducer().withTables(List.of());
    long size = steps.steps().isEmpty() ? 1 : Simplicity.cost(steps.steps().getLast().probe());
    waiting.add(
        new Waiting(
            suspect,
            Roles.of(suspect.features()),
            Nodes.find(steps, Variant.Setting.class),
            size,
            trial.compareTo(SLOW) > 0));
    if (waiting.size() > CAPACITY) {
      sort();
      int kept = CAPACITY * 3 / 4;
      dropped += waiting.size() - kept;
      waiting.subList(kept, waiting.size()).clear();
    }
  }

  /** A crash waits, even alone, until the caller has time for it: quicker suspects will come. */
  public synchronized Optional<Suspect> poll(boolean crashesToo, boolean slowToo) {
    Optional<Suspect> next =
        pollFirst(each ->
            each.slow() ? slowToo : crashesToo || each.suspect().mismatch().kind() != Kind.CRASH);
    next.ifPresent(suspect -> crashWasLast = suspect.mismatch().kind() == Kind.CRASH);
    return next;
  }

  /** Takes out a wrong result that {@link #testsANewKey}, if there is one. */
  public synchronized Optional<Suspect> pollNewKey() {
    return waiting.stream().anyMatch(this::testsANewKey)
        ? pollFirst(this::testsANewKey)
        : Optional.empty();
  }

  /** Takes out a suspect that no known bug could be, if there is one. */
  public synchronized Optional<Suspect> pollUnfamiliar() {
    return pollFirst(each ->
        ledger.covering(each.suspect().mismatch(), each.roles(), each.settings()).isEmpty());
  }

  /** Takes out the crashes, each of which has shown again when run alone. */
  public synchronized List<Suspect> pollCrashes() {
    sort();
    List<Waiting> crashes =
        Lists.filter(waiting, each -> each.suspect().mismatch().kind() == Kind.CRASH);
    waiting.removeAll(crashes);
    return Lists.map(crashes, Waiting::suspect);
  }

  public synchronized boolean holds(Kind kind) {
    return waiting.stream().anyMatch(each -> each.suspect().mismatch().kind() == kind);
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

  private Optional<Suspect> pollFirst(Predicate<Waiting> wanted) {
    sort();
    Optional<Waiting> first = waiting.stream().filter(wanted).findFirst();
    first.ifPresent(waiting::remove);
    return first.map(Waiting::suspect);
  }

  /**
   * Whether it is a wrong result where a non-default operator meets a kind of key, and no known bug
   * has those two. Such bugs are what cases are built for, and too rare to come first by their
   * size.
   */
  private boolean testsANewKey(Waiting each) {
    return each.suspect().mismatch().kind().isWrongResult()
        && Identity.keysUnderOtherOperators(each.roles()).stream()
            .anyMatch(pair -> !ledger.hasBugWith(pair));
  }

  /** A failure that the ledger has learned of since it came costs nothing to count. */
  private void sort() {
    IdentityHashMap<Waiting, Double> scores = new IdentityHashMap<>();
    boolean anyWrongResult = ledger.entries().stream().anyMatch(entry -> entry.kind() == Kind.ROWS);
    waiting.removeIf(each -> {
      Mismatch mismatch = each.suspect().mismatch();
      List<Bug.Spelling> covering = ledger.covering(mismatch, each.roles(), each.settings());
      if (mismatch.isFailure() && !covering.isEmpty()) {
        ledger.hit(covering.getFirst().bug());
        return true;
      }
      double familiarity =
          Math.log(1.0 + covering.stream().mapToDouble(known -> 5.0 + known.bug().hits()).sum());
      scores.put(
          each,
          familiarity
              + Math.log((double) each.size())
              + (testsANewKey(each) ? -1.5 : 0)
              + delay(each, anyWrongResult));
      return false;
    });
    waiting.sort(Comparator.comparing(scores::get));
  }

  /**
   * A crash is slow to reduce, but costs time again and again until it is. Wrong rows are what a
   * run is for, so crashes go first only every other time.
   */
  private double delay(Waiting each, boolean anyWrongResult) {
    Kind kind = each.suspect().mismatch().kind();
    if (each.slow() || ledger.knowsFault(each.suspect().mismatch())) {
      return each.slow() ? 100 : 1;
    }
    if (!anyWrongResult) {
      return kind == Kind.ROWS ? -100 : kind == Kind.CRASH ? 100 : 0;
    }
    return kind == Kind.CRASH && !crashWasLast ? -100 : kind == Kind.ROWS ? -1 : 0;
  }
}
