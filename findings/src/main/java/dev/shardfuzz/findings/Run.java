package dev.shardfuzz.findings;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a run, or a merge of runs, has to show.
 *
 * @param findings by id; a known issue that was recognized without being reduced is not among them
 */
public record Run(Summary summary, Map<String, StoredFinding> findings) {
  /** The summary's findings, the most urgent first. */
  public List<Summary.Entry> entries() {
    return summary.findings().stream().sorted(Comparator.comparing(summary::standingOf)).toList();
  }

  public Optional<StoredFinding> filesOf(Summary.Entry entry) {
    return Optional.ofNullable(findings.get(entry.id()));
  }
}
