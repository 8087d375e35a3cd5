package dev.shardfuzz.benchmarks;

import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.identity.Identity;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A known-issues file in which the entries of one cause have one link. */
record Catalog(KnownIssues known) {
  Set<String> causes() {
    return known.issues().stream()
        .flatMap(issue -> cause(issue).stream())
        .collect(Collectors.toSet());
  }

  Optional<String> causeOf(StoredFinding stored) {
    return known
        .entryFor(stored.finding())
        .or(() -> KnownIssue.of(stored).identity().flatMap(this::entryFor))
        .flatMap(Catalog::cause);
  }

  private Optional<KnownIssue> entryFor(Identity found) {
    return known.issues().stream()
        .filter(issue -> issue.identity().filter(found::isSpellingOf).isPresent())
        .findFirst();
  }

  private static Optional<String> cause(KnownIssue issue) {
    return issue.link().filter(link -> !link.isEmpty()).or(issue::fingerprint);
  }
}
