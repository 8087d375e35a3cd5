package dev.shardfuzz.runners.replay;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.Replay;
import dev.shardfuzz.runners.servers.Broken;
import java.util.ArrayList;
import java.util.List;

/** The verdicts on every statement of a generated case. */
public record CaseReplay(Syntax syntax, List<Check> checks) {
  public static CaseReplay run(CaseId id, Selection selection, Replay replay) {
    List<Check> checks =
        replay.run(new CaseGenerator(replay.dialect(), selection).generate(id.seed(), id.index()));
    if (checks.stream()
        .map(Check::verdict)
        .noneMatch(
            verdict -> verdict instanceof Verdict.Agree || verdict instanceof Verdict.Differ)) {
      throw new Broken("no statement of " + id + " could be compared");
    }
    return new CaseReplay(replay.dialect().syntax(), checks);
  }

  /** Each difference as lines for a person: its kind, the settings it ran under, and the rows. */
  public List<List<String>> differences() {
    return checks.stream()
        .flatMap(check ->
            check.verdict().difference().map(mismatch -> describe(check, mismatch)).stream())
        .toList();
  }

  /** A case has no recorded symptom, so any difference in a statement is taken for it. */
  public Recurrence recurrence() {
    List<Check> differing = Lists.filter(checks, check -> check.verdict().difference().isPresent());
    if (differing.stream().anyMatch(check -> !check.isSetup())) {
      return Recurrence.SAME_SYMPTOM;
    }
    if (!differing.isEmpty()) {
      return Recurrence.ANOTHER_SYMPTOM;
    }
    // Set-up gets a verdict only if it fails, and the rest of the case has not run then.
    return checks.stream().anyMatch(Check::isSetup) ? Recurrence.NOW_REFUSED : Recurrence.GONE;
  }

  private List<String> describe(Check check, Mismatch mismatch) {
    List<String> lines = new ArrayList<>(List.of(mismatch.kind() + ":"));
    if (!check.isSetup()) {
      Nodes.find(check.reproducer().steps().getLast().probe(), Variant.Setting.class)
          .forEach(setting -> lines.add(syntax.set(setting)));
    }
    lines.addAll(Difference.of(mismatch).lines());
    return lines;
  }
}
