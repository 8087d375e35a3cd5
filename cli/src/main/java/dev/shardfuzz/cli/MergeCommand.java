package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code shardfuzz merge}. */
@Command(name = "merge", hidden = true)
final class MergeCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("merge is not built yet");
  }
}
