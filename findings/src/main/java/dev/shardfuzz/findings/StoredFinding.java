package dev.shardfuzz.findings;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A finding with its scripts: the contents of one directory under {@code findings/}.
 *
 * @param attachments the text of further files that the engine's maintainers ask for, by name
 */
public record StoredFinding(Finding finding, Scripts scripts, Map<String, String> attachments) {
  private static final String ATTACHMENTS = "attachments";
  private static final String JSON = "finding.json";
  private static final String TARGET = "repro.target.sql";
  private static final String REFERENCE = "repro.reference.sql";

  private record Versioned(int formatVersion) {}

  public StoredFinding(Finding finding, Scripts scripts) {
    this(finding, scripts, Map.of());
  }

  public static boolean isIn(Path directory) {
    return Files.isRegularFile(directory.resolve(JSON));
  }

  public static StoredFinding read(Path directory) {
    int format = Formats.readJson(directory.resolve(JSON), Versioned.class).formatVersion();
    if (format > Finding.FORMAT_VERSION) {
      throw new BadInput(directory + " was written by a later shardfuzz (format " + format + ")");
    }
    Finding finding = Formats.readJson(directory.resolve(JSON), Finding.class);
    try {
      return new StoredFinding(
          finding,
          new Scripts(script(directory.resolve(TARGET)), script(directory.resolve(REFERENCE))),
          attachments(directory.resolve(ATTACHMENTS)));
    } catch (Invalid e) {
      throw new BadInput(directory + ": " + e.getMessage());
    }
  }

  private static Map<String, String> attachments(Path directory) {
    try (Stream<Path> files =
        Files.isDirectory(directory) ? Files.list(directory) : Stream.empty()) {
      return files.collect(Collectors.toMap(file -> file.getFileName().toString(), Formats::read));
    } catch (IOException e) {
      throw BadInput.of("read", directory, e);
    }
  }

  private static Script script(Path file) {
    try {
      return Script.parse(Formats.read(file));
    } catch (Invalid e) {
      throw new BadInput(file + ": " + e.getMessage());
    }
  }

  void write(Path directory) throws IOException {
    for (Map.Entry<String, String> file : attachments.entrySet()) {
      Formats.write(
          Files.createDirectories(directory.resolve(ATTACHMENTS)).resolve(file.getKey()),
          file.getValue());
    }
    Formats.writeJson(directory.resolve(JSON), finding);
    Formats.write(
        directory.resolve(TARGET), header("the engine under test") + scripts.target().text());
    Formats.write(
        directory.resolve(REFERENCE), header("plain PostgreSQL") + scripts.reference().text());
    Formats.write(directory.resolve("report.md"), Report.of(this));
  }

  private String header(String side) {
    return Stream.of(
            finding.title(),
            "Right: " + finding.difference().expected(),
            "Seen: " + finding.difference().actual(),
            "For a scratch database on " + side + ", with locale C and time zone UTC.")
        .flatMap(String::lines)
        .map(line -> "-- " + line + "\n")
        .collect(joining());
  }
}
