package dev.shardfuzz.findings;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.PsqlReader;
import dev.shardfuzz.model.scripts.PsqlReader.Source;
import dev.shardfuzz.model.scripts.SourceScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads users' scripts from their files, and refuses those that may not run. */
public final class ScriptFiles {
  private ScriptFiles() {}

  /** The script, with the statements of the fixtures in front of its set-up. */
  public static SourceScript read(Path file, Optional<Path> fixtures) {
    try {
      PsqlReader reader = new PsqlReader(ScriptFiles::include);
      Optional<SourceScript> first = fixtures.map(path -> reader.read(source(path)));
      SourceScript script = reader.read(source(file));
      require(
          !script.probe().isEmpty(),
          file + " has no statement" + (script.setup().isEmpty() ? "" : " after its probe line"));
      return admitted(first.map(script::after).orElse(script));
    } catch (Invalid e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  /** The script itself, if none of its statements reaches beyond its database. */
  public static SourceScript admitted(SourceScript script) {
    try {
      Scripting.guard().inspect(script);
      return script;
    } catch (Invalid e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  /** A run's directory moves the findings that it holds aside, and must not move the input. */
  public static void requireOutside(Path input, Path out) {
    try {
      Path findings = out.resolve(RunDirectory.pathOf(""));
      if (Files.exists(input)
          && Files.exists(findings)
          && input.toRealPath().startsWith(findings.toRealPath())) {
        throw new BadInput(
            input + " is one of the findings in " + out + "; choose another directory with --out");
      }
    } catch (IOException e) {
      throw BadInput.of("read", input, e);
    }
  }

  private static Source include(String name, Optional<String> beside) {
    try {
      return source(beside.map(file -> Path.of(file).resolveSibling(name)).orElse(Path.of(name)));
    } catch (BadInput e) {
      throw new Invalid(String.valueOf(e.getMessage()));
    }
  }

  /** A device such as {@code /dev/zero} has no size, and no end. */
  private static Source source(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInput("cannot read " + file + ": it is not a regular file");
    }
    return new Source(file.toString(), Formats.read(file));
  }
}
