package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;

/**
 * The bugs that a run knows of, from its own findings and from the known-issues file, and how often
 * it met each.
 */
public final class Ledger {
  /** A bug, and what the run has seen of it. */
  public static final class Bug {
    private static final int RETRIES = 3;

    private final String id;
    private final String title;
    private final Identity identity;
    private final Optional<Finding> finding;
    private final boolean known;
    private final AtomicLong hits = new AtomicLong();
    private volatile double firstSeenSeconds;

    private Bug(
        String id, String title, Identity identity, Optional<Finding> finding, boolean known) {
      this.id = id;
      this.title = title;
      this.identity = identity;
      this.finding = finding;
      this.known = known;
    }

    Identity identity() {
      return identity;
    }

    long hits() {
      return hits.get();
    }

    /**
     * One that fails no run must not hide a twin that would, so its likes are examined a few more
     * times.
     */
    private boolean explains() {
      return finding.map(found -> !found.trigger().isEmpty() || found.reproduced() > 0).orElse(true)
          && (isSettled() || hits() >= RETRIES);
    }

    boolean isSettled() {
      return finding.map(Finding::counts).orElse(true);
    }
  }

  private final Dialect dialect;
  private final KnownIssues knownIssues;
  private final RunDirectory directory;
  private final DoubleSupplier clock;
  private final Consumer<Summary.Entry> listener;
  private final List<Bug> bugs = new CopyOnWriteArrayList<>();

  /** A fixed issue is left out, so that its return is reduced and reported like any new bug. */
  public Ledger(
      Dialect dialect,
      KnownIssues knownIssues,
      RunDirectory directory,
      DoubleSupplier clock,
      Consumer<Summary.Entry> listener) {
    this.dialect = dialect;
    this.knownIssues = knownIssues;
    this.directory = directory;
    this.clock = clock;
    this.listener = listener;
    for (KnownIssue issue : knownIssues.issues()) {
      issue
          .identity()
          .filter(
              identity ->
                  identity.engine() == dialect.engine()
                      && issue.status() != KnownIssue.Status.FIXED)
          .ifPresent(
              identity ->
                  bugs.add(
                      new Bug(
                          issue.fingerprint().orElseThrow(),
                          issue.title().orElse(""),
                          identity,
                          Optional.empty(),
                          true)));
    }
  }

  public List<Summary.Entry> entries() {
    return bugs.stream()
        .filter(bug -> bug.hits() > 0)
        .map(Ledger::entry)
        .sorted(Comparator.comparingDouble(Summary.Entry::firstSeenSeconds))
        .toList();
  }

  /**
   * Whether steps with these features would probably crash or hang the server in a way that is
   * known.
   */
  public boolean endangers(Node steps, Set<Feature> features) {
    Set<Feature> roles = Roles.of(features);
    return bugs.stream()
        .anyMatch(
            bug ->
                (bug.identity.kind() == Kind.CRASH || bug.identity.kind() == Kind.HANG)
                    && bug.explains()
                    && !bug.identity.trigger().isEmpty()
                    && roles.containsAll(bug.identity.trigger())
                    && bug.identity.isReachableUnder(
                        Nodes.find(steps, Variant.Setting.class), dialect));
  }

  /** The roles that the triggers of several crashes share. */
  public Set<Feature> commonToCrashes() {
    List<Feature> all =
        bugs.stream()
            .filter(bug -> bug.identity.kind() == Kind.CRASH)
            .flatMap(bug -> bug.identity.trigger().stream())
            .toList();
    return all.stream()
        .filter(role -> Collections.frequency(all, role) > 1)
        .collect(Collectors.toSet());
  }

  Optional<Bug> byIdentity(Identity identity) {
    String fingerprint = identity.fingerprint();
    return bugs.stream().filter(bug -> bug.id.equals(fingerprint)).findFirst();
  }

  /** The bugs that a mismatch with these roles and settings could be, the commonest first. */
  List<Bug> covering(Mismatch mismatch, Set<Feature> roles, List<Variant.Setting> settings) {
    return bugs.stream()
        .filter(
            bug ->
                bug.explains()
                    && bug.identity.covers(mismatch, roles)
                    && bug.identity.isReachableUnder(settings, dialect))
        .map(bug -> Map.entry(bug, bug.hits()))
        .sorted(Map.Entry.<Bug, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  void hit(Bug bug) {
    if (bug.hits.getAndIncrement() == 0) {
      bug.firstSeenSeconds = clock.getAsDouble();
    }
  }

  /**
   * Writes the finding, unless another job has just done so. It replaces a twin that failed no run.
   */
  synchronized void add(Identity identity, StoredFinding stored) {
    Optional<Bug> same = byIdentity(identity);
    Finding finding = stored.finding();
    if (same.filter(twin -> twin.isSettled() || !finding.counts()).isPresent()) {
      hit(same.get());
      return;
    }
    same.ifPresent(bugs::remove);
    directory.write(stored);
    Bug bug =
        new Bug(
            finding.id(),
            finding.title(),
            identity,
            Optional.of(finding),
            knownIssues
                .entryFor(finding)
                .filter(issue -> issue.status() != KnownIssue.Status.FIXED)
                .isPresent());
    hit(bug);
    bugs.add(bug);
    listener.accept(entry(bug));
  }

  private static Summary.Entry entry(Bug bug) {
    return new Summary.Entry(
        bug.id,
        bug.title,
        bug.identity.kind(),
        bug.known,
        bug.finding.filter(Finding::flaky).isPresent(),
        !bug.known && bug.finding.filter(Finding::counts).isPresent(),
        bug.finding.map(Finding::features).orElseGet(() -> Feature.names(bug.identity.trigger())),
        bug.hits(),
        bug.firstSeenSeconds,
        bug.finding.map(finding -> RunDirectory.pathOf(finding.id())));
  }
}
