package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.model.features.Feature;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** A bug, and what the run has seen of it. */
final class Bug {
  private static final int RETRIES = 3;

  private final String id;
  private final String title;
  private final Identity identity;
  private final Optional<Finding> finding;
  private final boolean known;
  private final AtomicLong hits = new AtomicLong();
  private volatile double firstSeenSeconds;

  /** One of the minimal cases that lead to a bug. */
  record Spelling(Bug bug, Identity identity) {}

  private Bug(
      String id, String title, Identity identity, Optional<Finding> finding, boolean known) {
    this.id = id;
    this.title = title;
    this.identity = identity;
    this.finding = finding;
    this.known = known;
  }

  static Spelling listed(KnownIssue issue, Identity identity) {
    return new Spelling(
        new Bug(
            issue.fingerprint().orElseThrow(),
            issue.title().orElse(""),
            identity,
            Optional.empty(),
            true),
        identity);
  }

  static Spelling found(Finding finding, Identity identity, boolean known) {
    return new Spelling(
        new Bug(finding.id(), finding.title(), identity, Optional.of(finding), known), identity);
  }

  boolean isSpelled(Identity other) {
    return other.isSpellingOf(identity);
  }

  String id() {
    return id;
  }

  long hits() {
    return hits.get();
  }

  void hit(double seconds) {
    if (hits.getAndIncrement() == 0) {
      firstSeenSeconds = seconds;
    }
  }

  /**
   * One that fails no run must not hide a twin that would, so its likes are examined a few more
   * times.
   */
  boolean explains() {
    return finding.map(found -> !found.trigger().isEmpty() || found.reproduced() > 0).orElse(true)
        && (isSettled() || hits() >= RETRIES);
  }

  /**
   * Whether a step with these features should be kept from it. A trigger of one construct would
   * switch that off altogether, so until the bug has come a few times only steps with all of its
   * minimal case's features are.
   */
  boolean threatens(Set<Feature> features) {
    return !identity.isBroad()
        || hits() >= RETRIES
        || finding.map(found -> Feature.names(features).containsAll(found.features())).orElse(true);
  }

  boolean isSettled() {
    return finding.map(Finding::counts).orElse(true);
  }

  Summary.Entry entry() {
    return new Summary.Entry(
        id,
        title,
        identity.kind(),
        known,
        finding.filter(Finding::flaky).isPresent(),
        !known && finding.filter(Finding::counts).isPresent(),
        finding.map(Finding::features).orElseGet(() -> Feature.names(identity.trigger())),
        hits(),
        firstSeenSeconds,
        finding.map(found -> RunDirectory.pathOf(id)));
  }
}
