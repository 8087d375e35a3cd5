package dev.shardfuzz.findings.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.ServerError;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What makes two findings one.
 *
 * @param optimizer the one that really planned the probe, where an engine has two
 * @param trigger the roles that its minimal case needs
 * @param switches the settings that a crash or hang needs, as {@code name=value}
 * @param error for an internal error its signature, which alone identifies it; for any other error
 *     only its code and first word, since one bug gives many such messages and many bugs give one
 */
public record Identity(
    Engine engine,
    Kind kind,
    Optional<String> optimizer,
    Set<Feature> trigger,
    List<String> switches,
    Optional<String> error) {
  private static final int DIGITS = 10;

  /** Which of these a garbled value raises depends only on its bytes. */
  private static final List<String> UNDECODABLE =
      List.of("22P02", "22P03", "22P04", "22007", "22021");

  public static Identity of(
      Case minimal, Mismatch mismatch, Optional<String> optimizer, Dialect dialect) {
    Set<Feature> features = Roles.featuresOf(minimal, dialect);
    if (!dialect.features().contains(Feature.HASH_DISTRIBUTED)) {
      // There every table is local.
      features.remove(Feature.LOCAL_TABLE);
    }
    List<String> switches =
        Nodes.find(minimal, Variant.Setting.class).stream()
            .filter(setting ->
                mismatch.isFailure()
                    && mismatch.error().isEmpty()
                    && !optimizer.flatMap(dialect::settingFor).equals(Optional.of(setting)))
            .map(Identity::spelling)
            .distinct()
            .sorted()
            .toList();
    return new Identity(
        dialect.engine(),
        mismatch.kind(),
        optimizer,
        Trigger.of(features, mismatch.isFailure()),
        switches,
        errorOf(mismatch));
  }

  /** All that never repeats is one finding per kind and error. */
  public static Identity ofUnrepeated(Mismatch mismatch, Engine engine) {
    return new Identity(
        engine,
        mismatch.kind(),
        Optional.empty(),
        Set.of(),
        List.of(),
        mismatch
            .error()
            .map(error -> "unrepeated " + error.signature())
            .or(mismatch::protocolFault));
  }

  /** Among the roles, each pair of a non-default operator and a kind of key. */
  public static List<Set<Feature>> keysUnderOtherOperators(Set<Feature> roles) {
    return Stream.of(Feature.FOREIGN_EQUALITY, Feature.FOREIGN_ORDER)
        .flatMap(operator -> Essence.KEYS.stream().map(key -> Set.of(operator, key)))
        .filter(roles::containsAll)
        .toList();
  }

  /** The same across seeds and runs. */
  public String fingerprint() {
    String text =
        symptom()
            + (isInternalError() || isProtocolFault()
                ? ""
                : " "
                    + optimizer.orElse("")
                    + " "
                    + Feature.names(essence())
                    + String.join(" ", switches));
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)))
          .substring(0, DIGITS);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Whether this is a known bug, perhaps reached another way. */
  public boolean isSpellingOf(Identity known) {
    return fingerprint().equals(known.fingerprint()) || Kinship.holds(this, known);
  }

  /** Whether a mismatch in a case with these roles could be this bug. */
  public boolean covers(Mismatch mismatch, Set<Feature> roles) {
    boolean alike =
        kind.isWrongResult()
            ? !mismatch.isFailure()
            : kind == mismatch.kind() && error.equals(errorOf(mismatch));
    return alike && (isInternalError() || roles.containsAll(trigger));
  }

  /**
   * Whether steps with these settings have all that the bug needs. An optimizer that has to be
   * asked for plans nothing otherwise.
   */
  public boolean isReachableUnder(List<Variant.Setting> settings, Dialect dialect) {
    return Lists.map(settings, Identity::spelling).containsAll(switches)
        && (isInternalError()
            || optimizer.flatMap(dialect::settingFor).map(settings::contains).orElse(true));
  }

  /** Whether it is a crash or a hang, which a run steers around. */
  public boolean isFatal() {
    return kind == Kind.CRASH || kind == Kind.HANG;
  }

  /** Whether one construct is all that its trigger says. */
  public boolean isBroad() {
    return switches.isEmpty() && trigger.stream().filter(role -> role != Feature.CTE).count() == 1;
  }

  boolean isInternalError() {
    return error.filter(signature -> signature.startsWith(ServerError.INTERNAL)).isPresent();
  }

  /** Its words name the bug, but each trigger still has to be learnt, to be steered around. */
  private boolean isProtocolFault() {
    return kind == Kind.CRASH && error.isPresent();
  }

  private String symptom() {
    return engine + " " + (kind.isWrongResult() ? Kind.ROWS : kind) + " " + error.orElse("");
  }

  Set<Feature> essence() {
    if (!switches.isEmpty()) {
      return Essence.besideASwitch(trigger);
    }
    return error.isPresent() ? Essence.ofError(trigger) : Essence.of(trigger);
  }

  private static String spelling(Variant.Setting setting) {
    return setting.name() + "=" + setting.value();
  }

  /** As {@link #error} has it. */
  public static Optional<String> errorOf(Mismatch mismatch) {
    return mismatch
        .error()
        .map(error -> error.isInternal() ? error.signature() : sortOf(error))
        .or(mismatch::protocolFault);
  }

  private static String sortOf(ServerError error) {
    return UNDECODABLE.contains(error.sqlState())
        ? UNDECODABLE.getFirst()
        : error.sqlState() + " " + error.masked().split(" ", 2)[0];
  }
}
