package dev.shardfuzz.findings.merge;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Summary;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/**
 * The part of {@code summary.json} that only a merge has.
 *
 * @param notes what is odd about the parts without making the whole incomplete
 */
public record Merged(List<Part> parts, List<String> notes, Optional<Since> since) {
  /**
   * One run that went into it.
   *
   * @param directory as it was given to {@code merge}
   */
  public record Part(
      String directory,
      long seed,
      Shard shard,
      String label,
      int generatorVersion,
      Summary.Server target,
      long cases,
      long checks,
      Ending ending) {
    /** The single runs behind a summary, which may itself be a merge. */
    static List<Part> of(String directory, Summary run) {
      return run.merged()
          .map(Merged::parts)
          .orElseGet(() ->
              List.of(
                  new Part(
                      directory,
                      run.seed(),
                      run.shard().orElse(Shard.WHOLE),
                      run.label(),
                      run.generatorVersion(),
                      run.target(),
                      run.cases(),
                      run.checks(),
                      run.howItEnded())));
    }
  }

  /**
   * The comparison with earlier runs, by the ids of the findings that failed them.
   *
   * @param notSeen a fuzzer may miss a bug that is still there, so these need not be fixed
   */
  public record Since(
      List<String> directories, SortedSet<String> seenAgain, SortedSet<String> notSeen) {}
}
