package dev.shardfuzz.findings.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.ServerError;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;

/**
 * What makes two findings one.
 *
 * @param optimizer the one that really planned the probe, where an engine has two
 * @param trigger the roles that the minimal case still needs
 * @param error the signature of the target's error, which alone identifies an error
 */
public record Identity(
    Engine engine,
    Kind kind,
    Optional<String> optimizer,
    Set<Feature> trigger,
    Optional<String> error) {
  private static final int DIGITS = 10;

  public static Identity of(
      Case minimal, Mismatch mismatch, Optional<String> optimizer, Dialect dialect) {
    return new Identity(
        dialect.engine(),
        mismatch.kind(),
        optimizer,
        Roles.of(Roles.featuresOf(minimal, dialect)),
        mismatch.error().map(ServerError::signature));
  }

  /** The same across seeds and runs. */
  public String fingerprint() {
    String essence =
        error.orElseGet(
            () ->
                optimizer.orElse("")
                    + " "
                    + trigger.stream().map(Feature::toString).sorted().toList());
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256")
                  .digest((engine + " " + kind + " " + essence).getBytes(UTF_8)))
          .substring(0, DIGITS);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether a mismatch is this very error. */
  public boolean isError(Mismatch mismatch) {
    return error.isPresent() && error.equals(mismatch.error().map(ServerError::signature));
  }

  /**
   * Whether a case with these roles, showing this sort of symptom without an error, could be this
   * bug.
   */
  public boolean isTriggeredBy(Kind symptom, Set<Feature> roles) {
    return error.isEmpty()
        && (kind == symptom || (kind.isWrongResult() && symptom.isWrongResult()))
        && roles.containsAll(trigger);
  }
}
