package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Verdict;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The counters of a run. */
final class Tally {
  /** Plans are counted by hash; past this many, memory matters more than the count. */
  private static final int MAX_PLANS = 500_000;

  long cases;
  long statements;
  long checks;
  long nonEmptyChecks;
  long refused;
  long referenceErrors;
  long mismatches;
  long skipped;
  final Set<Integer> plans = new HashSet<>();
  final SortedMap<String, Long> checksByFeature = new TreeMap<>();
  final SortedMap<String, Long> plansByTrait = new TreeMap<>();
  final SortedMap<String, Long> refusals = new TreeMap<>();
  final SortedMap<String, Long> referenceFailures = new TreeMap<>();

  Tally(Dialect dialect) {
    dialect.features().forEach(feature -> checksByFeature.put(feature.toString(), 0L));
  }

  synchronized void countCase() {
    cases++;
  }

  synchronized void countSkipped() {
    skipped++;
  }

  /** Gives whether no plan had that shape before. */
  synchronized boolean countPlan(String shape, Set<String> traits) {
    traits.forEach(trait -> plansByTrait.merge(trait, 1L, Long::sum));
    return plans.size() < MAX_PLANS && plans.add(shape.hashCode());
  }

  synchronized void count(Check check) {
    statements++;
    Verdict verdict = check.verdict();
    if (verdict instanceof Verdict.Refused refusal) {
      refused++;
      refusals.merge(refusal.error().sqlState() + ": " + refusal.error().masked(), 1L, Long::sum);
    } else if (verdict instanceof Verdict.Unanswered unanswered) {
      referenceErrors++;
      referenceFailures.merge(
          unanswered.reference() instanceof Outcome.Failed failed
              ? failed.error().signature()
              : unanswered.reference().describe(),
          1L,
          Long::sum);
    } else if (!verdict.isCrash()) {
      verdict.difference().ifPresent(mismatch -> mismatches++);
      if (!check.isSetup()
          && verdict.difference().map(mismatch -> mismatch.kind() != Kind.HANG).orElse(true)) {
        checks++;
        nonEmptyChecks += hasRows(verdict) ? 1 : 0;
        check
            .features()
            .forEach(feature -> checksByFeature.merge(feature.toString(), 1L, Long::sum));
      }
    }
  }

  private static boolean hasRows(Verdict verdict) {
    return verdict instanceof Verdict.Agree agree
        ? agree.nonEmpty()
        : verdict
            .difference()
            .filter(mismatch -> mismatch.expected() instanceof Outcome.Rows rows && !rows.isEmpty())
            .isPresent();
  }
}
