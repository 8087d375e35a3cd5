package dev.shardfuzz.findings;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The contents of {@code finding.json}. Features are stored by name, so that the file outlives the
 * model.
 *
 * @param caseId the {@code SEED:INDEX} of the case in which it was first seen
 * @param trigger the roles that identify it; a subset of {@code features}, up to spelling
 * @param reproduced in how many of {@code attempts} runs of its scripts the difference showed
 * @param inherited whether plain PostgreSQL of the engine's own version does the same, if that
 *     could be tried
 * @param cures the switches under which the difference vanishes
 * @param serverLog what the target logged of a crash, where that could be read
 */
public record Finding(
    int formatVersion,
    String id,
    String title,
    Engine engine,
    Kind kind,
    Optional<String> optimizer,
    List<String> trigger,
    List<String> switches,
    Optional<String> error,
    List<String> features,
    String caseId,
    int generatorVersion,
    String replay,
    double firstSeenSeconds,
    int reproduced,
    int attempts,
    boolean flaky,
    Side wrongSide,
    Optional<Boolean> inherited,
    Difference difference,
    List<String> cures,
    List<String> targetPlan,
    List<String> referencePlan,
    Optional<Environment> environment,
    Optional<List<String>> serverLog) {
  public static final int FORMAT_VERSION = 1;

  /** Whose answer is wrong. */
  public enum Side {
    TARGET,
    /** The reference disagrees with itself, so nothing is shown of the target. */
    REFERENCE,
    /** Both answer two forms of one query differently, in the same way. */
    BOTH;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether it fails a run in which it is new. One that depends on placement is no less a bug. */
  public boolean counts() {
    return wrongSide != Side.REFERENCE && (reproduced > 0 || kind == Kind.CRASH);
  }
}
