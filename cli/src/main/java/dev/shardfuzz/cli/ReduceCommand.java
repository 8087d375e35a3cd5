package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code shardfuzz reduce}. */
@Command(name = "reduce", hidden = true)
final class ReduceCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("reduce is not built yet");
  }
}
