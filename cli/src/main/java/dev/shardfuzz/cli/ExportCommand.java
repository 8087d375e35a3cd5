package dev.shardfuzz.cli;

import dev.shardfuzz.findings.export.Export;
import dev.shardfuzz.findings.export.Format;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.EmbeddedReference;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz export}. */
@Command(
    name = "export",
    description = "Turn a finding into an issue, a script or a test. Needs no target.",
    footer = {
      "",
      "Formats:",
      "  issue    Markdown to paste into the engine's tracker",
      "  sql      one script for psql, or for Presto's client",
      "  regress  sql/ and expected/ files for the engine's pg_regress",
      "  junit    a Java test for the testkit",
      "",
      "Examples:",
      "  shardfuzz export shardfuzz-out/findings/3193f1cd5f --format issue",
      "  shardfuzz export shardfuzz-out/findings/3193f1cd5f --format sql | psql scratch",
      "  shardfuzz export shardfuzz-out/findings/3193f1cd5f --format regress --out src/test/regress"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FINDING_DIR", description = "A directory under a run's findings/.")
  private Path finding;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      required = true,
      description = "${COMPLETION-CANDIDATES}.")
  private Format format;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Write files there, and overwrite none. Default: standard output, or the current directory for regress.")
  private @Nullable Path directory;

  @Override
  @SuppressWarnings("try") // A signal leaves neither a server nor half a file behind.
  public Integer call() {
    try (Interruption interruption = new Interruption()) {
      Export export = Export.of(finding, format, new EmbeddedReference());
      if (directory == null && format != Format.REGRESS) {
        print(export);
      } else {
        export
            .writeTo(Objects.requireNonNullElse(directory, Path.of("")))
            .forEach(file -> spec.commandLine().getOut().println(Terminal.plain(file.toString())));
      }
    }
    return Exit.NOTHING_NEW;
  }

  private void print(Export export) {
    PrintWriter out = spec.commandLine().getOut();
    out.print(export.mainText());
    // A full disk shows only as an error on System.out.
    if (out.checkError() || System.out.checkError()) {
      throw new Broken("cannot write to standard output");
    }
    if (export.files().size() > 1) {
      spec.commandLine().getErr().println("shardfuzz: --out DIR also writes its attachments");
    }
  }
}
