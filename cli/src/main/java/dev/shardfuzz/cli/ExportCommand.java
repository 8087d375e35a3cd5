package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code shardfuzz export}. */
@Command(name = "export", hidden = true)
final class ExportCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    throw new BadInput("export is not built yet");
  }
}
