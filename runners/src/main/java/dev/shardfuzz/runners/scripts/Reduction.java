package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.ScriptFiles;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.Dependencies;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.oracle.scripts.Divergence;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.reducers.scripts.ScriptReducer;
import dev.shardfuzz.runners.servers.Broken;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks a script or a stored finding while its symptom stays the same, and stores the result. */
public final class Reduction {
  /** Where rows land can vary, so a difference gets this many chances to show at first. */
  private static final int FIRST_ATTEMPTS = 3;

  private final Stage stage;
  private final Exhibits exhibits;
  private final Instant deadline;

  /**
   * What a reduction came to.
   *
   * @param before how many statements the target's script had
   * @param after how many of them are left
   * @param complete whether it went on until nothing more could be left out
   */
  public record Reduced(
      Summary.Entry entry,
      long before,
      long after,
      Scripts scripts,
      Difference difference,
      boolean complete) {}

  public Reduction(Stage stage, Exhibits exhibits, Duration budget) {
    this.stage = stage;
    this.exhibits = exhibits;
    this.deadline = Instant.now().plus(budget);
  }

  /** Shrinks toward the script's first difference. Empty if the sides agree. */
  public Optional<Reduced> of(ScriptInput input) {
    ScriptPair pair = input.pairFor(stage.target().dialect().engine());
    ScriptVerdict verdict = stage.check(pair);
    Optional<Divergence> first =
        verdict.divergences().stream()
            .filter(divergence -> divergence.refusal().isEmpty())
            .findFirst();
    if (first.isEmpty()) {
      verdict
          .doubt()
          .ifPresent(doubt -> {
            throw new Broken(doubt);
          });
      return Optional.empty();
    }
    Specimen specimen = Specimen.of(first.get(), pair, verdict, stage.limit());
    return Optional.of(
        reduce(specimen, pair.size(), Optional.empty())
            .orElseThrow(() ->
                new Broken("the difference at " + first.get().at().place() + " did not repeat")));
  }

  /** Empty if the finding's scripts show no difference any more. */
  public Optional<Reduced> of(StoredFinding stored) {
    Finding finding = stored.finding();
    Engine engine = stage.target().dialect().engine();
    if (finding.engine() != engine) {
      throw new BadInput(
          "the finding is for "
              + finding.engine().title()
              + ", but the target is "
              + engine.title()
              + "; name its server with --url");
    }
    Scripts scripts = stored.scripts();
    ScriptPair pair =
        new ScriptInput(
                ScriptFiles.admitted(scripts.target().source("repro.target.sql")),
                Optional.of(
                    ScriptFiles.admitted(scripts.reference().source("repro.reference.sql"))))
            .pairFor(engine);
    Optional<Turn> limit = Optional.of(stage.limit()).filter(needed -> finding.kind() == Kind.HANG);
    for (int attempt = 0; attempt < FIRST_ATTEMPTS; attempt++) {
      Verdict verdict = scripts.run(stage.emptied(), finding.kind());
      if (verdict instanceof Verdict.Unanswered failed) {
        throw new Broken(
            "the finding's scripts cannot run: "
                + failed.statement()
                + " gave "
                + failed.reference().describe());
      }
      if (verdict.difference().isPresent()) {
        return reduce(
            new Specimen(pair, verdict.difference().get(), limit),
            pair.size(),
            Optional.of(finding));
      }
    }
    return Optional.empty();
  }

  private Optional<Reduced> reduce(Specimen start, long before, Optional<Finding> original) {
    Trial trial = new Trial(start);
    if (!trial.begin()) {
      return Optional.empty();
    }
    Scripting scripting = Scripting.of(stage.target().dialect().engine());
    ScriptReducer reducer =
        new ScriptReducer(
            start.pair(),
            trial::shows,
            turn -> scripting.isWorthKeeping(turn.statement().sql()),
            this::isOutOfTime);
    boolean complete = finishes(reducer);
    Exhibits.Confirmed confirmed = exhibits.confirm(trial.best);
    Summary.Entry entry = exhibits.store(confirmed, original);
    exhibits.summarize(before, 1, 0, 1, Ending.FINISHED);
    Specimen result = confirmed.specimen();
    return Optional.of(
        new Reduced(
            entry,
            before,
            trial.best.pair().size(),
            result.scripts(),
            Difference.of(result.mismatch()),
            complete));
  }

  private boolean finishes(ScriptReducer reducer) {
    try {
      reducer.reduce();
      return !isOutOfTime();
    } catch (Broken e) {
      // Interrupted, or the server is gone: the smallest so far is still worth having.
      return false;
    }
  }

  private boolean isOutOfTime() {
    return Instant.now().isAfter(deadline);
  }

  /** Decides whether a smaller pair shows the same bug, and not merely some difference. */
  private final class Trial {
    private Specimen best;

    /**
     * Whether a check takes the start for a difference. It then has to take each smaller pair so.
     */
    private boolean checks;

    /** The tables that two hand-written scripts leave different. No others may come to differ. */
    private Set<String> unlike = Set.of();

    Trial(Specimen start) {
      this.best = start;
    }

    boolean begin() {
      if (best.isCostly()) {
        return true;
      }
      unlike = unlikeTables(best);
      checks = isReported(best.pair());
      return checks
          || IntStream.range(0, FIRST_ATTEMPTS).anyMatch(attempt -> run(best).isPresent());
    }

    /**
     * A candidate has to show it twice, so that reduction does not make a finding less reliable.
     */
    boolean shows(ScriptPair pair) {
      Specimen candidate = best.with(pair);
      Optional<Mismatch> seen = run(candidate);
      boolean shows =
          seen.isPresent()
              && (best.isCostly()
                  || (unlike.containsAll(unlikeTables(candidate))
                      && (checks ? isReported(pair) : run(candidate).isPresent())));
      if (shows) {
        best = new Specimen(pair, seen.orElseThrow(), best.timeLimit());
      }
      return shows;
    }

    private Optional<Mismatch> run(Specimen candidate) {
      return stage.run(candidate.scripts(), best.mismatch().kind()).filter(best::isShownBy);
    }

    private boolean isReported(ScriptPair pair) {
      return stage.check(pair).divergences().stream()
          .map(Divergence::mismatch)
          .anyMatch(best::isShownBy);
    }

    private Set<String> unlikeTables(Specimen candidate) {
      if (!candidate.pair().handWritten()) {
        return Set.of();
      }
      Sides sides = stage.emptied();
      Scripts scripts = candidate.scripts();
      sides.target().executeAll(scripts.target().setup());
      sides.reference().executeAll(scripts.reference().setup());
      Dependencies dependencies = new Dependencies();
      return candidate.pair().setup().stream()
          .flatMap(turn -> Stream.concat(turn.target().stream(), turn.reference().stream()))
          .flatMap(statement -> dependencies.reach(statement.sql()).written().stream())
          .distinct()
          .filter(table -> differs(sides, "TABLE " + Sql.spelling(table)))
          .collect(Collectors.toSet());
    }

    private boolean differs(Sides sides, String query) {
      return sides
          .judge()
          .compare(
              Kind.STATE,
              query,
              sides.reference().execute(query),
              sides.target().execute(query),
              List.of())
          .difference()
          .isPresent();
    }
  }
}
