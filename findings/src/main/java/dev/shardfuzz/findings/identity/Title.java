package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.ServerError;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A finding's one line, in the engine's own terms. */
public final class Title {
  /** A feature that another of the trigger already says. */
  private static final Map<Feature, List<Feature>> SAID_BY =
      Map.of(
          Feature.PARTITIONED,
              List.of(
                  Feature.PARTITION_KEY_FILTER,
                  Feature.PARTITION_KEY_JOIN,
                  Feature.SUBPARTITIONS,
                  Feature.HASH_PARTITIONS,
                  Feature.INSERT_INTO_PARTITION),
          Feature.INDEX,
              List.of(
                  Feature.INDEX_KEY_FILTER,
                  Feature.INDEX_KEY_JOIN,
                  Feature.INDEX_CLASS,
                  Feature.BITMAP_INDEX,
                  Feature.PARTIAL_INDEX),
          Feature.GROUP_BY,
              List.of(
                  Feature.GROUPING_SETS,
                  Feature.GROUP_BY_USING,
                  Feature.GROUP_BY_EXPRESSION,
                  Feature.DISTRIBUTION_KEY_GROUPING),
          Feature.INSERT, List.of(Feature.INSERT_SELECT, Feature.INSERT_INTO_PARTITION),
          Feature.CTE, List.of(Feature.MODIFYING_CTE, Feature.RECURSIVE_CTE),
          Feature.ORDER_BY_USING, List.of(Feature.GROUP_BY_USING));

  private Title() {}

  public static String of(Identity identity, Mismatch mismatch) {
    List<String> phrases =
        identity.trigger().stream()
            .filter(feature ->
                Collections.disjoint(SAID_BY.getOrDefault(feature, List.of()), identity.trigger()))
            .sorted(
                Comparator.comparing((Feature feature) -> feature.group() != Feature.Group.ROLE)
                    .thenComparing(feature -> feature.group().compareTo(Feature.Group.QUERY) < 0))
            .map(Feature::phrase)
            .toList();
    return identity.engine().title()
        + identity.optimizer().map(optimizer -> " (" + optimizer + ")").orElse("")
        + ": "
        + symptom(mismatch)
        + (phrases.isEmpty() ? "" : " with " + sentence(phrases))
        + (identity.switches().isEmpty() ? "" : ", under " + sentence(identity.switches()));
  }

  /** What a crash's title ends with if the server's log has a failed assertion. */
  public static String assertionIn(List<String> log) {
    return log.stream()
        .flatMap(line -> ServerError.assertionIn(line).stream())
        .findFirst()
        .map(text -> " (failed assertion " + text + ")")
        .orElse("");
  }

  private static String symptom(Mismatch mismatch) {
    return switch (mismatch.kind()) {
      case ROWS ->
          mismatch.extra().isEmpty()
              ? (mismatch.missing().isEmpty() ? "rows out of order" : "rows lost")
              : mismatch.missing().isEmpty() ? "extra rows" : "wrong rows";
      case STATE ->
          mismatch.missing().isEmpty() && mismatch.extra().isEmpty()
              ? "wrong row count"
              : "wrong rows written or returned";
      case CONSTRAINT ->
          mismatch.error().isPresent() ? "valid write rejected" : "constraint not enforced";
      case PLACEMENT -> "stored rows misplaced";
      case ERROR -> "error \"" + mismatch.error().map(ServerError::masked).orElse("") + "\"";
      case CRASH ->
          mismatch.protocolFault().map(words -> "session lost (" + words + ")").orElse("crash");
      case HANG -> "hang";
    };
  }

  private static String sentence(List<String> phrases) {
    return phrases.size() == 1
        ? phrases.getFirst()
        : String.join(", ", phrases.subList(0, phrases.size() - 1)) + " and " + phrases.getLast();
  }
}
