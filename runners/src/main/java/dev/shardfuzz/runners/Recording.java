package dev.shardfuzz.runners;

import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.runners.campaign.Campaign;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Sees to it that a run's files say how it ended, whichever way that is. */
public final class Recording {
  private final Campaign campaign;
  private final RunDirectory files;
  private volatile boolean interrupted;
  private Optional<Ending> ending = Optional.empty();

  public Recording(Campaign campaign, RunDirectory files) {
    this.campaign = campaign;
    this.files = files;
  }

  /** Leaves pages that say why a run never reached its servers, in place of any earlier run's. */
  public static void unstarted(
      Path directory, RuntimeException failure, Consumer<RunDirectory> onTaken) {
    try (RunDirectory files = RunDirectory.create(directory)) {
      onTaken.accept(files);
      files.finishUnstarted(causeOf(failure));
    } catch (BadInput e) {
      // The first failure is the one to tell of.
      failure.addSuppressed(e);
    }
  }

  /**
   * Runs the campaign. A directory that takes nothing from the start is bad input; one that fails
   * later breaks the run.
   */
  public Summary run(Consumer<Summary> onProgress) {
    files.begin(campaign.summary());
    try {
      long checks = campaign.run(onProgress).checks();
      finish(interrupted ? Ending.INTERRUPTED : Ending.afterChecks(checks));
    } catch (RuntimeException | Error failure) {
      boolean unwritable = failure instanceof BadInput && files.hasFailed();
      try {
        finish(Ending.broken(causeOf(failure)));
      } catch (BadInput e) {
        // The files that are there say that the run has not ended, which is no pass either.
        failure.addSuppressed(e);
      }
      if (unwritable) {
        throw new Broken(causeOf(failure));
      }
      throw failure;
    }
    return summary();
  }

  /** Ends the run soon. Any thread may call it. */
  public void interrupt() {
    interrupted = true;
    campaign.interrupt();
  }

  public Summary summary() {
    return campaign.summary().with(ending.orElse(Ending.RUNNING));
  }

  private void finish(Ending how) {
    ending = Optional.of(how);
    files.finish(summary());
  }

  private static String causeOf(Throwable failure) {
    boolean expected =
        failure instanceof BadInput || failure instanceof Broken || failure instanceof LaunchFailed;
    return ServerUrl.withoutPasswords(
        expected ? String.valueOf(failure.getMessage()) : "internal error: " + failure);
  }
}
