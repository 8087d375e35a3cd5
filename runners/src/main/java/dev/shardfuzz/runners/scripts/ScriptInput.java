package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.ScriptFiles;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.SourceScript;
import dev.shardfuzz.model.scripts.Sql;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A user's script as it was read, before the target's engine is known.
 *
 * @param reference the reference's script, unless it is to be derived
 */
public record ScriptInput(SourceScript script, Optional<SourceScript> reference) {
  /** Throws {@link BadInput} on what cannot be read or may not run. */
  public static ScriptInput read(Path file, Optional<Path> setup, Optional<Path> referenceFile) {
    SourceScript script = ScriptFiles.read(file, setup);
    Optional<SourceScript> reference = referenceFile.map(path -> ScriptFiles.read(path, setup));
    return new ScriptInput(script, reference);
  }

  /** The two sides' scripts for a target of that engine. */
  public ScriptPair pairFor(Engine engine) {
    requireWrittenFor(engine);
    Scripting scripting = Scripting.of(engine);
    for (ScriptStatement statement : script.all()) {
      scripting
          .trespass(statement.sql())
          .ifPresent(reason -> {
            throw new BadInput(statement.place() + ": " + reason);
          });
    }
    try {
      return reference
          .map(given -> ScriptPair.given(script, given, scripting::derive))
          .orElseGet(() -> ScriptPair.derived(script, scripting::derive));
    } catch (Invalid e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  /** Another engine's script would fail to distribute anything, and then agree. */
  private void requireWrittenFor(Engine engine) {
    for (ScriptStatement statement : script.all()) {
      Sql sql = statement.sql();
      for (Engine other : Engine.values()) {
        if (other != engine && Scripting.of(other).isOwn(sql)) {
          throw new BadInput(
              "%s: this is for %s, but the target is %s; name its server with --url"
                  .formatted(statement.place(), other.title(), engine.title()));
        }
      }
    }
  }
}
