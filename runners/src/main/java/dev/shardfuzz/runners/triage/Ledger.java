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
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The bugs that a run knows of, from its own findings and from the known-issues file, and how often
 * it met each.
 */
public final class Ledger {
  private final Dialect dialect;
  private final KnownIssues knownIssues;
  private final RunDirectory directory;
  private final DoubleSupplier clock;
  private final Consumer<Summary.Entry> listener;
  private final List<Bug.Spelling> spellings = new CopyOnWriteArrayList<>();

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
          .filter(identity ->
              identity.engine() == dialect.engine() && issue.status() != KnownIssue.Status.FIXED)
          .ifPresent(identity -> spellings.add(Bug.listed(issue, identity)));
    }
  }

  public List<Summary.Entry> entries() {
    return bugs()
        .filter(bug -> bug.hits() > 0)
        .map(Bug::entry)
        .sorted(Comparator.comparingDouble(Summary.Entry::firstSeenSeconds))
        .toList();
  }

  /** The known crashes and hangs that steps with these features would probably run into. */
  public List<Identity> dangers(Node steps, Set<Feature> features) {
    Set<Feature> roles = Roles.of(features);
    // A generic plan is a prepared statement too.
    if (roles.contains(Feature.GENERIC_PLAN)) {
      roles.add(Feature.PARAMETERS);
    }
    return spellings.stream()
        .filter(spelling ->
            spelling.identity().isFatal()
                && !spelling.identity().trigger().isEmpty()
                && roles.containsAll(spelling.identity().trigger()))
        .filter(spelling -> spelling.bug().explains() && spelling.bug().threatens(features))
        .map(Bug.Spelling::identity)
        .filter(identity ->
            identity.isReachableUnder(Nodes.find(steps, Variant.Setting.class), dialect))
        .toList();
  }

  /** Whether it is a protocol fault that is reported already, whatever leads to it here. */
  boolean knowsFault(Mismatch mismatch) {
    return mismatch.protocolFault().isPresent()
        && spellings.stream()
            .anyMatch(spelling -> spelling.identity().error().equals(mismatch.protocolFault()));
  }

  boolean hasBugWith(Set<Feature> roles) {
    return spellings.stream()
        .anyMatch(spelling -> spelling.identity().trigger().containsAll(roles));
  }

  /** The roles that the triggers of several crashes share. */
  public Set<Feature> commonToCrashes() {
    List<Feature> all =
        spellings.stream()
            .map(Bug.Spelling::identity)
            .filter(identity -> identity.kind() == Kind.CRASH)
            .flatMap(identity -> identity.trigger().stream())
            .toList();
    return all.stream()
        .filter(role -> Collections.frequency(all, role) > 1)
        .collect(Collectors.toSet());
  }

  /** The bugs that a mismatch with these roles and settings could be, the commonest first. */
  List<Bug.Spelling> covering(
      Mismatch mismatch, Set<Feature> roles, List<Variant.Setting> settings) {
    return spellings.stream()
        .filter(spelling ->
            spelling.bug().explains()
                && spelling.identity().covers(mismatch, roles)
                && spelling.identity().isReachableUnder(settings, dialect))
        .map(spelling -> Map.entry(spelling, spelling.bug().hits()))
        .sorted(Map.Entry.<Bug.Spelling, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  void hit(Bug bug) {
    bug.hit(clock.getAsDouble());
  }

  /**
   * Counts a minimal case as the settled bug that it is, if any. Its likes are then recognized
   * without being reduced.
   */
  synchronized boolean hit(Identity identity) {
    Optional<Bug> same = bugWith(identity).filter(Bug::isSettled);
    same.ifPresent(this::hit);
    same.map(bug -> new Bug.Spelling(bug, identity))
        .filter(spelling -> !spellings.contains(spelling))
        .ifPresent(spellings::add);
    return same.isPresent();
  }

  /**
   * Writes the finding, unless another job has just done so. It replaces a twin that failed no run.
   */
  synchronized void add(Identity identity, StoredFinding stored) {
    Finding finding = stored.finding();
    Optional<Bug> twin = byId(finding.id());
    if (twin.filter(bug -> bug.isSettled() || !finding.counts()).isPresent()) {
      hit(twin.get());
      return;
    }
    twin.ifPresent(bug -> spellings.removeIf(spelling -> spelling.bug().equals(bug)));
    directory.write(stored);
    boolean known =
        knownIssues
            .entryFor(finding)
            .filter(issue -> issue.status() != KnownIssue.Status.FIXED)
            .isPresent();
    Bug.Spelling first = Bug.found(finding, identity, known);
    hit(first.bug());
    spellings.add(first);
    listener.accept(first.bug().entry());
  }

  /** A fixed issue that returns is not taken for a relative that is still open. */
  private Optional<Bug> bugWith(Identity identity) {
    String fingerprint = identity.fingerprint();
    return byId(fingerprint)
        .or(() ->
            isFixed(fingerprint)
                ? Optional.empty()
                : bugs().filter(bug -> bug.isSettled() && bug.isSpelled(identity)).findFirst());
  }

  private Optional<Bug> byId(String id) {
    return bugs().filter(bug -> bug.id().equals(id)).findFirst();
  }

  /** An entry may hold the fingerprint of an earlier version. */
  private boolean isFixed(String fingerprint) {
    return knownIssues.issues().stream()
        .anyMatch(issue ->
            issue.status() == KnownIssue.Status.FIXED
                && Stream.of(issue.fingerprint(), issue.identity().map(Identity::fingerprint))
                    .anyMatch(Optional.of(fingerprint)::equals));
  }

  private Stream<Bug> bugs() {
    return spellings.stream().map(Bug.Spelling::bug).distinct();
  }
}
