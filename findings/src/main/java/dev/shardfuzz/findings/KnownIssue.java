package dev.shardfuzz.findings;

import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Scripts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * One entry of a known-issues file. With a fingerprint it names one bug; with only {@code features}
 * it is a pattern for all findings that have them.
 *
 * @param trigger lets a run recognize the bug without reducing it again
 */
public record KnownIssue(
    Optional<String> fingerprint,
    Optional<String> title,
    Status status,
    Optional<String> link,
    Optional<Engine> engine,
    Optional<Kind> kind,
    Optional<String> optimizer,
    Optional<List<String>> trigger,
    Optional<List<String>> switches,
    Optional<String> error,
    Optional<List<String>> features,
    Optional<String> target,
    Optional<String> reference) {
  /** What the team has decided. */
  public enum Status {
    OPEN,
    BY_DESIGN,
    /** Its return fails a run. */
    FIXED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public static KnownIssue of(StoredFinding stored) {
    Finding finding = stored.finding();
    return new KnownIssue(
        Optional.of(finding.id()),
        Optional.of(finding.title()),
        Status.OPEN,
        Optional.of(""),
        Optional.of(finding.engine()),
        Optional.of(finding.kind()),
        finding.optimizer(),
        Optional.of(finding.trigger()),
        Optional.of(finding.switches()).filter(switches -> !switches.isEmpty()),
        finding.error(),
        Optional.empty(),
        Optional.of(stored.scripts().target().text()),
        Optional.of(stored.scripts().reference().text()));
  }

  /**
   * Its identity, if it has all the parts of one and this version knows its trigger's features. The
   * empty trigger of a user's script would fit every case.
   */
  public Optional<Identity> identity() {
    List<Optional<Feature>> roles = Lists.map(trigger.orElse(List.of()), Feature::named);
    if (fingerprint.isEmpty()
        || engine.isEmpty()
        || kind.isEmpty()
        || roles.isEmpty()
        || roles.stream().anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    return Optional.of(
        new Identity(
            engine.get(),
            kind.get(),
            optimizer,
            Set.copyOf(Lists.map(roles, Optional::orElseThrow)),
            switches.orElse(List.of()),
            error));
  }

  public Optional<Scripts> scripts() {
    return target.flatMap(onTarget ->
        reference.map(
            onReference -> new Scripts(Script.parse(onTarget), Script.parse(onReference))));
  }

  public boolean matches(Finding finding) {
    return fingerprint
        .map(finding.id()::equals)
        .orElseGet(() ->
            Lists.concat(finding.features(), finding.trigger()).containsAll(features.orElseThrow())
                && engine.map(finding.engine()::equals).orElse(true)
                && kind.map(finding.kind()::equals).orElse(true)
                && (optimizer.isEmpty() || optimizer.equals(finding.optimizer())));
  }
}
