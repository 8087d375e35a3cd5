package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Bugs by their ids, among which to look for the one that an identity is a spelling of. */
public final class Relatives {
  private record Member(String id, Identity identity) {}

  private final Map<String, String> byFingerprint = new HashMap<>();

  /** Kin have a role in common, so few pairs need to be compared. */
  private final Map<Feature, List<Member>> byRole = new EnumMap<>(Feature.class);

  public void add(String id, Identity identity) {
    byFingerprint.putIfAbsent(identity.fingerprint(), id);
    Member member = new Member(id, identity);
    Synonyms.resolve(identity.trigger())
        .forEach(role -> byRole.computeIfAbsent(role, none -> new ArrayList<>()).add(member));
  }

  public Optional<String> spelledBy(Identity found) {
    return Optional.ofNullable(byFingerprint.get(found.fingerprint()))
        .or(() ->
            new TreeSet<>(Synonyms.resolve(found.trigger()))
                .stream()
                    .flatMap(role -> byRole.getOrDefault(role, List.of()).stream())
                    .filter(known -> Kinship.holds(found, known.identity()))
                    .map(Member::id)
                    .findFirst());
  }
}
