package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Backlog;
import dev.shardfuzz.runners.triage.Baseline;
import dev.shardfuzz.runners.triage.Ledger;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One run of the fuzzer against two servers. */
public final class Campaign {

  /**
   * How many cases may come out empty, with no other between them, before the selection is given
   * up.
   */
  private static final int BARREN = 20;

  private static final Duration SUMMARY_PERIOD = Duration.ofSeconds(1);

  final Gate gate = new Gate();
  final CaseGenerator generator;
  final Triage.Context context;
  final Backlog backlog;
  final Tally tally;
  final Steering steering;
  final Budget budget;

  private final Plan plan;
  private final Server reference;
  private final RunDirectory directory;
  private final long started = System.nanoTime();
  private final Timeline timeline = new Timeline();
  private final AtomicLong nextPosition = new AtomicLong();

  private final AtomicInteger barren = new AtomicInteger();

  private final List<Workspace> workspaces = new CopyOnWriteArrayList<>();
  private volatile boolean interrupted;

  public Campaign(
      Plan plan,
      Server target,
      Server reference,
      RunDirectory directory,
      Consumer<Summary.Entry> onFinding) {
    this.plan = plan;
    this.reference = reference;
    this.directory = directory;
    this.generator = new CaseGenerator(target.dialect(), plan.selection());
    Ledger ledger = new Ledger(target.dialect(), plan.known(), directory, this::seconds, onFinding);
    this.context =
        new Triage.Context(
            target,
            new Environment(
                target.description(), reference.description(), target.operatingSystem()),
            ledger,
            new Baseline(target, reference),
            plan.seed(),
            plan.replayLine(),
            this::seconds,
            this::isOverdue,
            this::reportCrash);
    this.backlog = new Backlog(ledger);
    this.tally = new Tally(target.dialect());
    this.steering = new Steering(plan.seed());
    this.budget = new Budget(plan.jobs(), plan.duration(), () -> System.nanoTime() - started);
  }

  /**
   * Runs to the end, telling of its progress every second. The summary on disk is current even if
   * it throws.
   */
  public Summary run(Consumer<Summary> onProgress) {
    // All before any job starts, since a job may crash the server with its first case.
    IntStream.range(0, plan.jobs())
        .forEach(job -> workspaces.add(new Workspace(context.target(), reference)));
    ExecutorService threads = Executors.newFixedThreadPool(plan.jobs());
    CompletableFuture<?> jobs =
        CompletableFuture.allOf(
            workspaces.stream()
                .map(workspace -> CompletableFuture.runAsync(() -> runJob(workspace), threads))
                .toArray(CompletableFuture[]::new));
    try {
      while (!jobs.handle((done, failure) -> true)
          .completeOnTimeout(false, SUMMARY_PERIOD.toMillis(), TimeUnit.MILLISECONDS)
          .join()) {
        onProgress.accept(save());
      }
      jobs.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      interrupted = true;
      jobs.exceptionally(failure -> null).join();
      threads.shutdown();
      context.baseline().close();
      new Job(this, workspaces.getFirst()).wrapUp();
      save();
    }
    return summary();
  }

  /** Ends the run within seconds, with all that it has found. Any thread may call it. */
  public void interrupt() {
    interrupted = true;
    workspaces.forEach(Workspace::cancel);
  }

  public Summary summary() {

    long unexamined = backlog.unexamined();
    synchronized (tally) {
      return new Summary(
          Finding.FORMAT_VERSION,
          plan.seed(),
          Optional.of(plan.shard()),
          plan.label(),
          CaseGenerator.VERSION,
          context.target().description(),
          reference.description(),
          seconds(),
          Summary.cpuSecondsSoFar(),
          Math.round(1e3 * budget.share()) / 1e3,
          tally.cases,
          tally.statements,
          tally.checks,
          tally.nonEmptyChecks,
          tally.refused,
          tally.referenceErrors,
          tally.mismatches,
          unexamined,
          tally.skipped,
          tally.plans.size(),
          context.ledger().entries(),
          new TreeMap<>(tally.checksByFeature),
          new TreeMap<>(tally.plansByTrait),
          new TreeMap<>(tally.refusals),
          new TreeMap<>(tally.referenceFailures),
          Optional.of(
              timeline.upTo(new Summary.Point(seconds(), tally.checks, tally.plans.size()))),
          Optional.empty(),
          Optional.empty());
    }
  }

  boolean isTimed() {
    return plan.cases().isEmpty();
  }

  boolean isInterrupted() {
    return interrupted;
  }

  /** Whether no new case may start. */
  boolean isStopping() {
    return interrupted || isPast(1);
  }

  OptionalLong nextIndex() {
    long index = plan.shard().index(nextPosition.getAndIncrement());
    return hasCase(index) ? OptionalLong.of(index) : OptionalLong.empty();
  }

  /** A run of so many cases examines every suspect; a timed run keeps to its budget. */
  Optional<Suspect> nextSuspect() {
    boolean due =
        plan.cases().isPresent()
            && (backlog.isFull() || !hasCase(plan.shard().index(nextPosition.get())));
    boolean late = due || isPast(0.8);
    boolean crashesToo = late || budget.hasTimeForCrashes();
    if (due || budget.allows(false) || hasFirstWrongRows()) {
      return backlog.poll(crashesToo, late);
    }
    if (!budget.allows(true)) {
      return Optional.empty();
    }
    Optional<Suspect> rare = backlog.pollNewKey();
    return rare.isEmpty() && crashesToo && backlog.holds(Kind.CRASH)
        ? backlog.poll(true, late)
        : rare;
  }

  void countBarren() {
    if (barren.incrementAndGet() >= BARREN && summary().cases() == 0) {
      throw new BadInput("--only and --without leave nothing to generate");
    }
  }

  /** A session that an interruption has closed says nothing of the server. */
  private void reportCrash(Suspect crash) {
    if (!interrupted) {
      gate.report(crash);
    }
  }

  private void runJob(Workspace workspace) {
    try (workspace) {
      new Job(this, workspace).run();
    } catch (RuntimeException | Error e) {
      // A server that this process started may get the same Ctrl-C, which is no failure of the run.
      if (!interrupted || !(e instanceof Broken)) {
        interrupted = true;
        throw e;
      }
    }
  }

  /** The first wrong rows of a run do not wait for their share. */
  private boolean hasFirstWrongRows() {
    return context.ledger().entries().stream().noneMatch(entry -> entry.kind() == Kind.ROWS)
        && backlog.holds(Kind.ROWS);
  }

  /** A reduction that is under way at the end gets a little longer. */
  private boolean isOverdue() {
    return interrupted || isPast(1.1) || budget.isSpent();
  }

  private boolean isPast(double share) {
    return plan.duration()
        .filter(duration ->
            System.nanoTime() - started
                > Math.min(share * duration.toNanos(), (double) duration.plusSeconds(10).toNanos()))
        .isPresent();
  }

  private boolean hasCase(long index) {
    return plan.cases().map(count -> index < count).orElse(true);
  }

  private double seconds() {
    return Duration.ofNanos(System.nanoTime() - started).toMillis() / 1e3;
  }

  private Summary save() {
    Summary summary = summary();
    directory.write(summary);
    return summary;
  }
}
