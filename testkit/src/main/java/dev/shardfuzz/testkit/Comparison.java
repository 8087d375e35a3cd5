package dev.shardfuzz.testkit;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.reducers.Reducer;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** Runs cases and scripts on a target and a reference, and outlives the target's crashes. */
final class Comparison implements AutoCloseable {
  private static final Duration REDUCTION = Duration.ofSeconds(25);

  /** Catalogs grow with every case, so a database serves only so many. */
  private static final int CASES_PER_DATABASE = 200;

  /** Placement can differ each time that a schema is made. */
  private static final int ATTEMPTS = 3;

  private final Workspace workspace;
  private final Dialect dialect;
  private int cases;

  Comparison(Server target, Server reference) {
    this.workspace = new Workspace(target, reference);
    this.dialect = target.dialect();
  }

  /** In new sessions, since a case leaves its search path and its engine's settings behind. */
  Verdict run(Scripts scripts) {
    workspace.reconnect();
    return survive(workspace.run(scripts, Kind.ROWS));
  }

  /** The first difference in the case, reduced. A case that compares nothing aborts the test. */
  Optional<Reproducer> run(Case whole) {
    if (++cases % CASES_PER_DATABASE == 0) {
      workspace.renew();
    }
    List<Check> checks = survive(upToADifference(whole));
    for (Check check : checks) {
      if (check.verdict() instanceof Verdict.Differ differ) {
        return Optional.of(reduce(check.reproducer(), differ.mismatch()));
      }
    }
    if (checks.stream().noneMatch(check -> check.verdict() instanceof Verdict.Agree)) {
      throw new TestAbortedException("no statement of the case could be compared");
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    workspace.close();
  }

  private List<Check> upToADifference(Case whole) {
    List<Check> checks = new ArrayList<>();
    workspace
        .bench()
        .run(
            whole,
            new Bench.Observer() {
              private boolean differs;

              @Override
              public boolean admits(Step step, Set<Feature> features) {
                return !differs;
              }

              @Override
              public void saw(Check check) {
                checks.add(check);
                differs |= check.verdict().difference().isPresent();
              }
            });
    return checks;
  }

  private Reproducer reduce(Case start, Mismatch first) {
    Instant deadline = Instant.now().plus(REDUCTION);
    Map<Case, Mismatch> shown = new HashMap<>(Map.of(start, first));
    Predicate<Case> stillFails =
        candidate -> {
          Optional<Mismatch> again =
              survive(workspace.bench().trial(candidate)).flatMap(verdict -> like(first, verdict));
          again.ifPresent(mismatch -> shown.put(candidate, mismatch));
          return again.isPresent();
        };
    Case minimal =
        new Reducer(start, dialect, stillFails, () -> Instant.now().isBefore(deadline)).reduce();
    return confirm(minimal, requireNonNull(shown.get(minimal)))
        .or(() -> confirm(start, first))
        .orElseGet(() -> new Reproducer(Scripts.of(start, first, dialect), first, false));
  }

  private Optional<Reproducer> confirm(Case reproducer, Mismatch mismatch) {
    Scripts scripts = Scripts.of(reproducer, mismatch, dialect);
    return IntStream.range(0, ATTEMPTS)
            .anyMatch(attempt -> like(mismatch, run(scripts)).isPresent())
        ? Optional.of(new Reproducer(scripts, mismatch, true))
        : Optional.empty();
  }

  private static Optional<Mismatch> like(Mismatch first, Verdict verdict) {
    return verdict.difference().filter(seen -> seen.symptom().equals(first.symptom()));
  }

  private <T> T survive(T result) {
    if (workspace.isDisconnected()) {
      workspace.recover();
    }
    return result;
  }
}
