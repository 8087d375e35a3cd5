package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.Optional;
import java.util.Set;

/**
 * When a minimal case is a known bug although its fingerprint is another: the bug was reached by a
 * longer way, or shows differently.
 */
final class Kinship {
  private final Identity found;
  private final Identity known;

  private Kinship(Identity found, Identity known) {
    this.found = found;
    this.known = known;
  }

  static boolean holds(Identity found, Identity known) {
    return found.engine() == known.engine()
        && found.optimizer().equals(known.optimizer())
        && found.switches().containsAll(known.switches())
        && new Kinship(found, known).holds();
  }

  private boolean holds() {
    if (found.isFatal() || known.isFatal()) {
      return found.kind() == known.kind()
          && found.error().equals(known.error())
          && has(found, known.essence());
    }
    return isTheSameError() || isTheSameWrongResult() || hasAllThatNamesIt();
  }

  /** An error says much itself, so one rare role in common is enough. */
  private boolean isTheSameError() {
    if (found.error().isEmpty() || known.error().isEmpty()) {
      return false;
    }
    if (found.error().equals(known.error())) {
      return has(found, known.essence())
          || has(known, found.essence())
          || Essence.shareARareRole(found.trigger(), known.trigger())
          || Essence.differOnlyInType(found.trigger(), known.trigger());
    }
    return !found.isInternalError()
        && sqlState(found).equals(sqlState(known))
        && Essence.isRare(known.essence())
        && has(found, known.essence());
  }

  /** What more it has only brings about the rows or the plan that the known bug needs. */
  private boolean isTheSameWrongResult() {
    return !found.kind().isFailure()
        && !known.kind().isFailure()
        && ((Essence.isSpecific(known.essence()) && has(found, known.essence()))
            || Essence.addsNothingRare(found.trigger(), known.trigger()));
  }

  /** A wrong value may be returned, or may fail wherever it is used next. */
  private boolean hasAllThatNamesIt() {
    return has(found, Essence.name(known.trigger()));
  }

  private static boolean has(Identity identity, Set<Feature> roles) {
    return !roles.isEmpty() && Synonyms.resolve(identity.trigger()).containsAll(roles);
  }

  private static Optional<String> sqlState(Identity identity) {
    return identity.error().map(text -> text.split(" ", 2)[0]);
  }
}
