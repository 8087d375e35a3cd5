package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code shardfuzz check}. */
@Command(name = "check", hidden = true)
final class CheckCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("check is not built yet");
  }
}
