package dev.shardfuzz.findings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a stored finding was seen. One that does not record it is looked up in its run. */
public final class Origin {
  /** The part of {@code summary.json} that every format has. */
  private record Run(Summary.Server target, Summary.Server reference, List<Listed> findings) {}

  private record Listed(String id) {}

  private Origin() {}

  /** A summary does not name the operating system, which is then empty. */
  public static Optional<Environment> of(Finding finding, Path directory) {
    return finding
        .environment()
        .or(() -> inSummary(finding, directory.resolve("../../summary.json")));
  }

  private static Optional<Environment> inSummary(Finding finding, Path summary) {
    try {
      return Optional.ofNullable(Formats.readJson(summary, Run.class))
          .filter(run -> run.findings().contains(new Listed(finding.id())))
          .map(run -> new Environment(run.target(), run.reference(), ""));
    } catch (BadInput e) {
      // The finding has been moved out of its run, and is whole without it.
      return Optional.empty();
    }
  }
}
