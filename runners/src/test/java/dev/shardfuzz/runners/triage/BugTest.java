package dev.shardfuzz.runners.triage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BugTest {
  private static final Set<Feature> MINIMAL = Set.of(Feature.LATERAL, Feature.WINDOW, Feature.INT4);
  private static final Set<Feature> ANOTHER = Set.of(Feature.LATERAL, Feature.WINDOW, Feature.TEXT);

  @Test
  void aCrashSwitchesAWholeConstructOffOnlyOnceItHasComeThreeTimes() {
    Bug crash = crash(Feature.LATERAL);
    crash.hit(0);
    crash.hit(0);
    assertThat(crash.threatens(MINIMAL)).isTrue();
    assertThat(crash.threatens(ANOTHER)).isFalse();
    crash.hit(0);
    assertThat(crash.threatens(ANOTHER)).isTrue();
  }

  @Test
  void oneWithANarrowerTriggerIsAvoidedAtOnce() {
    assertThat(crash(Feature.LATERAL, Feature.WINDOW).threatens(ANOTHER)).isTrue();
  }

  private static Bug crash(Feature... trigger) {
    Identity identity =
        new Identity(
            Engine.CITUS,
            Kind.CRASH,
            Optional.empty(),
            Set.of(trigger),
            List.of(),
            Optional.empty());
    Finding finding =
        new Finding(
            Finding.FORMAT_VERSION,
            identity.fingerprint(),
            "a crash",
            identity.engine(),
            identity.kind(),
            identity.optimizer(),
            Feature.names(identity.trigger()),
            identity.switches(),
            identity.error(),
            Feature.names(MINIMAL),
            "1:0",
            1,
            "replay",
            0,
            1,
            1,
            false,
            Finding.Side.TARGET,
            Optional.empty(),
            new Difference("SELECT", "1 row", "no answer", List.of(), List.of()),
            List.of(),
            List.of(),
            List.of(),
            Optional.empty(),
            Optional.empty());
    return Bug.found(finding, identity, false).bug();
  }
}
