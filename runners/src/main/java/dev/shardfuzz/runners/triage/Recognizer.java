package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.identity.Antidote;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells whether a mismatch is a bug that the run already knows, without reducing it to the end. */
final class Recognizer {
  /** How many known bugs are tried on one mismatch. */
  private static final int TRIED = 4;

  private final Ledger ledger;
  private final Dialect dialect;
  private final Function<Case, Optional<Verdict>> trial;

  Recognizer(Ledger ledger, Dialect dialect, Function<Case, Optional<Verdict>> trial) {
    this.ledger = ledger;
    this.dialect = dialect;
    this.trial = trial;
  }

  /**
   * The known bug that is the whole story. A failure has no second bug behind it. For a wrong
   * result antidotes are added up, since one statement can hold several known bugs.
   */
  Optional<Bug> explain(Case reproducer, Mismatch mismatch) {
    List<Bug.Spelling> covering = covering(reproducer, mismatch);
    if (mismatch.isFailure()) {
      return covering.stream().findFirst().map(Bug.Spelling::bug);
    }
    Case treated = reproducer;
    int tried = 0;
    for (Bug.Spelling known : covering) {
      Optional<Case> antidote =
          tried < TRIED
              ? Antidote.apply(known.identity().trigger(), treated, dialect)
              : Optional.empty();
      if (antidote.isPresent()) {
        treated = antidote.get();
        tried++;
        if (trial.apply(treated).filter(Verdict.Agree.class::isInstance).isPresent()) {
          return Optional.of(known.bug());
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the sides still differ under the bug's antidote. */
  boolean rulesOut(Bug bug, Case reproducer, Mismatch mismatch) {
    return covering(reproducer, mismatch).stream()
        .filter(known -> known.bug().equals(bug))
        .flatMap(known -> Antidote.apply(known.identity().trigger(), reproducer, dialect).stream())
        .limit(1)
        .anyMatch(treated -> trial.apply(treated).flatMap(Verdict::difference).isPresent());
  }

  /**
   * A known bug whose trigger has all that is left of a reduced statement and its layouts, so that
   * only types and rows could differ.
   */
  Optional<Bug> byOutline(Case reduced, Mismatch mismatch) {
    Set<Feature> left =
        Identity.of(reduced, mismatch, Optional.empty(), dialect).trigger().stream()
            .filter(
                role -> role.group() != Feature.Group.TYPE && role.group() != Feature.Group.FAMILY)
            .collect(Collectors.toSet());
    return covering(reduced, mismatch).stream()
        .filter(known -> known.identity().trigger().containsAll(left))
        .findFirst()
        .map(Bug.Spelling::bug);
  }

  List<Bug.Spelling> covering(Case reproducer, Mismatch mismatch) {
    return ledger.covering(
        mismatch,
        Roles.of(Roles.featuresOf(reproducer, dialect)),
        Nodes.find(reproducer.withTables(List.of()), Variant.Setting.class));
  }
}
