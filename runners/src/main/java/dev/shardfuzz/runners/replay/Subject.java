package dev.shardfuzz.runners.replay;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.Replay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A stored finding or a known issue, to be run again from its scripts. */
public final class Subject {
  /** Placement can vary from run to run, so one agreement does not show that a bug is gone. */
  private static final int TRIES = 3;

  private static final int TRIES_IF_FLAKY = 20;

  private final String name;
  private final Optional<Engine> engine;
  private final Optional<Scripts> scripts;
  private final Symptom symptom;
  private final int tries;
  private final boolean everRepeated;

  private Subject(StoredFinding stored) {
    Finding finding = stored.finding();
    this.name = finding.id() + "  " + finding.title();
    this.engine = Optional.of(finding.engine());
    this.scripts = Optional.of(stored.scripts());
    this.symptom =
        new Symptom(
            Optional.of(finding.kind()), finding.error(), Optional.of(finding.difference()));
    this.tries = finding.flaky() ? TRIES_IF_FLAKY : TRIES;
    this.everRepeated = finding.reproduced() > 0;
  }

  private Subject(KnownIssue issue) {
    this.name = (issue.fingerprint().orElse("") + "  " + issue.title().orElse("")).strip();
    this.engine = issue.engine();
    this.scripts = issue.scripts();
    this.symptom = new Symptom(issue.kind(), issue.error(), Optional.empty());
    this.tries = TRIES;
    this.everRepeated = true;
  }

  /**
   * Reads a finding's directory, a run's, or a known-issues file, whose patterns name no finding.
   */
  public static List<Subject> in(Path path) {
    if (Files.notExists(path)) {
      throw new BadInput(path + " is not SEED:INDEX, and no such file or directory exists");
    }
    List<Subject> subjects =
        Files.isDirectory(path)
            ? Lists.map(RunDirectory.findingsIn(path), Subject::new)
            : KnownIssues.read(path).issues().stream()
                .filter(issue -> issue.fingerprint().isPresent() || issue.scripts().isPresent())
                .map(Subject::new)
                .toList();
    if (subjects.stream().allMatch(subject -> subject.scripts.isEmpty())) {
      throw new BadInput(path + " holds no scripts to replay");
    }
    return subjects;
  }

  public String name() {
    return name;
  }

  /** Leaves its tables as they are just before its probe, which may change them or crash. */
  public void setUp(Replay replay) {
    scripts.ifPresent(replay::setUp);
  }

  /** Why it is not meant for this engine at all. */
  Optional<String> obstacleOn(Engine target) {
    return engine
        .filter(own -> own != target)
        .map(own -> "it is for " + own.title() + ", but the target is " + target.title())
        .or(() -> scripts.isEmpty() ? Optional.of("it has no scripts") : Optional.empty());
  }

  Replayed runOn(Replay replay) {
    for (int attempt = 0; attempt < tries; attempt++) {
      Optional<Replayed> replayed = judge(replay.run(scripts.orElseThrow(), symptom.ofResults()));
      if (replayed.isPresent()) {
        return replayed.get();
      }
    }
    String agreed = "the sides agree in " + tries + " of " + tries + " runs";
    return everRepeated
        ? Replayed.because(Recurrence.GONE, agreed)
        : Replayed.because(
            Recurrence.CANNOT_RUN, agreed + ", but its scripts never showed it either");
  }

  /** Empty if the sides agree. */
  private Optional<Replayed> judge(Verdict verdict) {
    if (verdict instanceof Verdict.Refused refused) {
      return Optional.of(Replayed.because(Recurrence.NOW_REFUSED, refused.error().message()));
    }
    if (verdict instanceof Verdict.Unanswered failed) {
      return Optional.of(
          Replayed.because(
              Recurrence.CANNOT_RUN,
              failed.statement() + " gave " + failed.reference().describe()));
    }
    return verdict
        .difference()
        .map(now ->
            new Replayed(
                symptom.isShownBy(now, scripts.orElseThrow().target())
                    ? Recurrence.SAME_SYMPTOM
                    : Recurrence.ANOTHER_SYMPTOM,
                Difference.of(now).lines()));
  }
}
