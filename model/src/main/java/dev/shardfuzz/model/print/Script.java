package dev.shardfuzz.model.print;

import static dev.shardfuzz.model.Invalid.require;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.PsqlReader;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.SourceScript;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import java.util.List;

/**
 * A self-contained script for {@code psql}: set-up, then the statements whose results are compared.
 *
 * @param ordered whether the order of the probe's rows matters
 */
public record Script(List<String> setup, List<String> probe, boolean ordered) {
  /** The last line of a {@code COPY} statement's data, which takes no semicolon. */
  public static final String END_OF_COPY = ScriptStatement.END_OF_COPY;

  public List<String> all() {
    return Lists.concat(setup, probe);
  }

  public String text() {
    return text(setup) + (ordered ? Marker.ORDERED : Marker.PROBE).line() + "\n" + text(probe);
  }

  public static String text(List<String> statements) {
    return statements.stream()
        .map(statement -> statement + (statement.endsWith(END_OF_COPY) ? "\n" : ";\n"))
        .collect(joining());
  }

  /** Reads a script that needs no other file, and has a probe line. */
  public static Script parse(String text) {
    SourceScript script = read("", text);
    require(
        script.marker() != Marker.NONE && !script.probe().isEmpty(),
        "no statement follows a line \"" + Marker.PROBE.line() + "\"");
    return new Script(
        Lists.map(script.setup(), ScriptStatement::text),
        Lists.map(script.probe(), ScriptStatement::text),
        script.marker() == Marker.ORDERED);
  }

  /** The statements as if read from a file of that name that holds {@link #text}. */
  public SourceScript source(String name) {
    return read(name, text());
  }

  private static SourceScript read(String name, String text) {
    return new PsqlReader(PsqlReader.Includes.NONE).read(new PsqlReader.Source(name, text));
  }
}
