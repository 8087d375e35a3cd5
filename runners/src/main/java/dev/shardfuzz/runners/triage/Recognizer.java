package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.identity.Antidote;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Tells whether a mismatch is a bug that the run already knows, without reducing it. */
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
   * The known bug that is the whole story. Antidotes are added up, since one statement can hold
   * several known bugs. One that makes the engine refuse the statement leaves nothing to look at.
   */
  Optional<Ledger.Bug> explain(Case reproducer, Mismatch mismatch) {
    if (mismatch.error().isPresent()) {
      return ledger.byError(mismatch);
    }
    if (!mismatch.kind().isWrongResult()) {
      return Optional.empty();
    }
    Case treated = reproducer;
    int tried = 0;
    for (Ledger.Bug bug : triggered(reproducer, mismatch)) {
      Optional<Case> antidote =
          tried < TRIED
              ? Antidote.apply(bug.identity().trigger(), treated, dialect)
              : Optional.empty();
      if (antidote.isPresent()) {
        treated = antidote.get();
        tried++;
        if (trial
            .apply(treated)
            .filter(
                verdict -> verdict instanceof Verdict.Agree || verdict instanceof Verdict.Refused)
            .isPresent()) {
          return Optional.of(bug);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * A known bug whose trigger has all that is left of a reduced statement, so that only the tables
   * could differ.
   */
  Optional<Ledger.Bug> byStatement(Case reduced, Mismatch mismatch) {
    Set<Feature> roles = Roles.of(Roles.featuresOf(reduced, dialect));
    roles.removeIf(
        role ->
            role.group() == Feature.Group.TYPE
                || role.group() == Feature.Group.FAMILY
                || role.group() == Feature.Group.TABLE
                || (role.group() == Feature.Group.ROLE && role.name().contains("_KEY_")));
    return mismatch.error().isPresent()
        ? Optional.empty()
        : triggered(reduced, mismatch).stream()
            .filter(bug -> bug.identity().trigger().containsAll(roles))
            .findFirst();
  }

  /** A known bug whose whole trigger a minimal case still has. */
  Optional<Ledger.Bug> subsuming(Case minimal, Mismatch mismatch) {
    return Optional.empty();
  }

  List<Ledger.Bug> triggered(Case reproducer, Mismatch mismatch) {
    return ledger.triggeredBy(
        mismatch.kind(),
        Roles.of(Roles.featuresOf(reproducer, dialect)),
        reproducer.withTables(List.of()),
        dialect);
  }
}
