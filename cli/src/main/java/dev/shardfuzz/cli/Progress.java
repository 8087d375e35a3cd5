package dev.shardfuzz.cli;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.runners.campaign.Plan;
import java.io.PrintWriter;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows how a run is going: a live line on a terminal, otherwise a plain line now and then. */
final class Progress implements AutoCloseable {
  private static final int PLAIN_PERIOD_SECONDS = 30;

  private static final int WIDTH = 79;
  private static final String CLEAR_LINE = "\r\u001b[2K";

  private final PrintWriter out;
  private final Plan plan;
  private final Optional<ProgressBar> bar;
  private double lastLine;

  Progress(Plan plan, PrintWriter out, boolean terminal) {
    this.out = out;
    this.plan = plan;
    long total =
        plan.cases()
            .map(plan.shard()::shareOf)
            .orElseGet(() -> plan.duration().orElseThrow().toSeconds());
    this.bar =
        Optional.of(total)
            .filter(any -> terminal)
            .map(max ->
                new ProgressBarBuilder()
                    .setInitialMax(max)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(500)
                    .hideEta()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build());
  }

  synchronized void update(Summary summary) {
    String counts =
        "%,d checks, %,d mismatches, %d findings"
            .formatted(summary.checks(), summary.mismatches(), summary.findings().size());
    bar.ifPresent(live ->
        live.setExtraMessage(counts)
            .stepTo(
                Math.min(
                    live.getMax(),
                    plan.cases().isPresent() ? summary.cases() : (long) summary.elapsedSeconds())));
    if (bar.isEmpty() && summary.elapsedSeconds() - lastLine >= PLAIN_PERIOD_SECONDS) {
      lastLine = summary.elapsedSeconds();
      out.printf("%5.0f s  %s%n", summary.elapsedSeconds(), counts);
    }
  }

  synchronized void found(Summary.Entry finding) {
    out.printf(
        "%s%5.0f s  %s  %s%n",
        bar.isPresent() ? CLEAR_LINE : "",
        finding.firstSeenSeconds(),
        finding.id(),
        Terminal.plain(finding.title()));
  }

  @Override
  public void close() {
    bar.ifPresent(live -> {
      live.close();
      draw("");
    });
  }

  /**
   * The library's own console would take over Ctrl-C, which then ends the JVM before it has tidied
   * up.
   */
  private void draw(String line) {
    out.print(CLEAR_LINE + line);
    out.flush();
  }
}
