package dev.shardfuzz.model.scripts;

import dev.shardfuzz.model.Lists;
import java.util.List;

/**
 * The statements of a file.
 *
 * @param fixtures those of another file that runs first
 * @param setup those before its probe line
 * @param probe those after it, or all if it has none
 */
public record SourceScript(
    List<ScriptStatement> fixtures,
    List<ScriptStatement> setup,
    List<ScriptStatement> probe,
    Marker marker) {
  /** The line that says from where on results are compared. */
  public enum Marker {
    NONE(""),
    PROBE("-- probe"),
    /** The order of the rows matters too. */
    ORDERED("-- probe ordered");

    private final String line;

    Marker(String line) {
      this.line = line;
    }

    public String line() {
      return line;
    }
  }

  public List<ScriptStatement> all() {
    return Lists.concat(fixtures, Lists.concat(setup, probe));
  }

  /** This script with another's statements as its fixtures. */
  public SourceScript after(SourceScript first) {
    return new SourceScript(first.all(), setup, probe, marker);
  }
}
