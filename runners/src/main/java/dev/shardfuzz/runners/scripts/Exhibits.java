package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Title;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.runners.servers.Broken;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Confirms what scripts have shown, and stores it in the form of a run's findings. */
public final class Exhibits {
  /** Each holds the script up to its statement, and is run again to confirm it. */
  public static final int MOST_STORED = 50;

  private static final int ATTEMPTS = 3;
  private static final int TITLE_LENGTH = 60;

  private final Stage stage;
  private final RunDirectory directory;
  private final UnaryOperator<String> replayLine;
  private final Instant start = Instant.now();
  private final Map<String, Summary.Entry> entries = new LinkedHashMap<>();

  /** Scripts, and in how many runs they showed the mismatch. */
  record Confirmed(
      Specimen specimen,
      int reproduced,
      int attempts,
      List<String> targetPlan,
      List<String> referencePlan) {
    Confirmed(Specimen specimen, int reproduced, int attempts) {
      this(specimen, reproduced, attempts, List.of(), List.of());
    }
  }

  /** {@code replayLine} gives the command that replays the finding with an id. */
  public Exhibits(Stage stage, RunDirectory directory, UnaryOperator<String> replayLine) {
    this.stage = stage;
    this.directory = directory;
    this.replayLine = replayLine;
  }

  /** Stores the differences of a check, up to {@link #MOST_STORED}. A refusal is no finding. */
  public List<Summary.Entry> storeAll(ScriptPair pair, ScriptVerdict verdict) {
    verdict.divergences().stream()
        .filter(divergence -> divergence.refusal().isEmpty())
        .limit(MOST_STORED)
        .forEach(divergence ->
            store(
                confirm(Specimen.of(divergence, pair, verdict, stage.limit())), Optional.empty()));
    summarize(
        pair.size(),
        verdict.compared(),
        verdict.skipped().size(),
        verdict.divergences().size(),
        verdict
            .doubt()
            .filter(doubt -> verdict.divergences().isEmpty())
            .map(Ending::broken)
            .orElse(Ending.FINISHED));
    return List.copyOf(entries.values());
  }

  /**
   * If the run is interrupted or the server stays down, the one time that it was seen has to do.
   */
  Confirmed confirm(Specimen specimen) {
    try {
      return reproduce(specimen);
    } catch (Broken e) {
      return new Confirmed(specimen, 1, 1);
    }
  }

  /**
   * Prefers the scripts in a schema of their own, run one time after the other as a maintainer
   * would; but some differences need the script just as it was.
   */
  private Confirmed reproduce(Specimen specimen) {
    int attempts = specimen.isCostly() ? 1 : ATTEMPTS;
    Confirmed enclosed =
        count(
            specimen.with(
                Scripting.of(stage.target().dialect().engine()).enclosed(specimen.pair())),
            attempts,
            false);
    if (enclosed.reproduced() == attempts) {
      return withPlans(enclosed);
    }
    Confirmed plain = count(specimen, attempts, true);
    return withPlans(plain.reproduced() > enclosed.reproduced() ? plain : enclosed);
  }

  /** A finding that has only been made smaller keeps its identity. */
  Summary.Entry store(Confirmed confirmed, Optional<Finding> original) {
    Finding finding = describe(confirmed, original);
    Summary.Entry earlier = entries.get(finding.id());
    if (earlier == null) {
      directory.write(new StoredFinding(finding, confirmed.specimen().scripts()));
    }
    Summary.Entry entry =
        new Summary.Entry(
            finding.id(),
            earlier == null ? finding.title() : earlier.title(),
            finding.kind(),
            false,
            earlier == null ? finding.flaky() : earlier.flaky(),
            earlier == null ? finding.counts() : earlier.fails(),
            finding.features(),
            earlier == null ? 1 : earlier.hits() + 1,
            finding.firstSeenSeconds(),
            Optional.of(RunDirectory.pathOf(finding.id())));
    entries.put(finding.id(), entry);
    return entry;
  }

  void summarize(long statements, long checks, long skipped, long mismatches, Ending ending) {

    directory.write(
        new Summary(
            Finding.FORMAT_VERSION,
            0,
            Optional.empty(),
            "script",
            CaseGenerator.VERSION,
            stage.target().description(),
            stage.reference().description(),
            seconds(),
            Summary.cpuSecondsSoFar(),
            0,
            0,
            statements,
            checks,
            0,
            0,
            0,
            mismatches,
            0,
            skipped,
            0,
            List.copyOf(entries.values()),
            new TreeMap<>(),
            new TreeMap<>(),
            new TreeMap<>(),
            new TreeMap<>(),
            Optional.empty(),
            Optional.of(ending),
            Optional.empty()));
  }

  private Confirmed count(Specimen specimen, int attempts, boolean alwaysFromNothing) {
    Scripts scripts = specimen.scripts();
    Kind kind = specimen.mismatch().kind();
    List<Mismatch> seen = new ArrayList<>();
    for (int attempt = 0; attempt < attempts; attempt++) {
      (attempt == 0 || alwaysFromNothing ? stage.run(scripts, kind) : stage.runAgain(scripts, kind))
          .filter(specimen::isShownBy)
          .ifPresent(seen::add);
    }
    Mismatch mismatch = seen.isEmpty() ? specimen.mismatch() : seen.getFirst();
    return new Confirmed(
        new Specimen(specimen.pair(), mismatch, specimen.timeLimit()), seen.size(), attempts);
  }

  private Finding describe(Confirmed confirmed, Optional<Finding> original) {
    Specimen specimen = confirmed.specimen();
    Mismatch mismatch = specimen.mismatch();
    Turn probe = specimen.pair().probe().getFirst();

    String statement = probe.statement().text().strip().replaceAll("\\s+", " ");
    Identity plain =
        new Identity(
            stage.target().dialect().engine(),
            mismatch.kind(),
            stage.target().plans().optimizer(confirmed.targetPlan()),
            Set.of(),
            List.of(),
            Identity.errorOf(mismatch));
    // Nothing is known of a script's features, so its statement stands in for them.
    String id =
        original
            .map(Finding::id)
            .orElseGet(() ->
                new Identity(
                        plain.engine(),
                        plain.kind(),
                        plain.optimizer(),
                        Set.of(),
                        List.of(statement),
                        plain.error())
                    .fingerprint());
    String title =
        Title.of(plain, mismatch)
            + " in "
            + (statement.length() > TITLE_LENGTH
                ? statement.substring(0, TITLE_LENGTH) + "..."
                : statement);
    return new Finding(
        Finding.FORMAT_VERSION,
        id,
        original.map(Finding::title).orElse(title),
        plain.engine(),
        mismatch.kind(),
        original.map(Finding::optimizer).orElse(plain.optimizer()),
        original.map(Finding::trigger).orElse(List.of()),
        original.map(Finding::switches).orElse(List.of()),
        original.map(Finding::error).orElse(plain.error()),
        original.map(Finding::features).orElse(List.of()),
        original.map(Finding::caseId).orElse(probe.statement().place()),
        original.map(Finding::generatorVersion).orElse(CaseGenerator.VERSION),
        replayLine.apply(id),
        seconds(),
        confirmed.reproduced(),
        confirmed.attempts(),
        confirmed.reproduced() < confirmed.attempts(),
        original.map(Finding::wrongSide).orElse(Finding.Side.TARGET),
        original.flatMap(Finding::inherited),
        Difference.of(mismatch),
        original.map(Finding::cures).orElse(List.of()),
        confirmed.targetPlan(),
        confirmed.referencePlan(),
        Optional.of(
            new Environment(
                stage.target().description(),
                stage.reference().description(),
                stage.target().operatingSystem())),
        original.flatMap(Finding::serverLog));
  }

  /** Planning a statement that crashes or hangs may do the same, so those go without. */
  private Confirmed withPlans(Confirmed confirmed) {
    Specimen specimen = confirmed.specimen();
    if (specimen.isCostly() || specimen.pair().probe().getFirst().statement().hasData()) {
      return confirmed;
    }
    Sides sides = stage.emptied();
    return new Confirmed(
        specimen,
        confirmed.reproduced(),
        confirmed.attempts(),
        plan(specimen.scripts().target(), sides.dialect().syntax(), sides.target()),
        plan(specimen.scripts().reference(), Syntax.POSTGRES, sides.reference()));
  }

  private static List<String> plan(Script script, Syntax syntax, Session side) {
    String explain = syntax.explain(script.probe().getFirst());
    return side.executeAll(Lists.append(script.setup(), explain)) instanceof Outcome.Rows plan
        ? syntax.plan(Lists.map(plan.rows(), row -> row.getFirst().orElse("")))
        : List.of();
  }

  private double seconds() {
    return Duration.between(start, Instant.now()).toMillis() / 1e3;
  }
}
