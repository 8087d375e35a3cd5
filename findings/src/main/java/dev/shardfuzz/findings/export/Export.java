package dev.shardfuzz.findings.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Origin;
import dev.shardfuzz.findings.Report;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.print.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The files of one finding in one format.
 *
 * @param files their text by relative path; the main one comes first
 */
public record Export(Map<String, String> files) {
  /** Only {@code regress} asks the reference. */
  public static Export of(Path directory, Format format, Reply.Source reference) {
    if (!StoredFinding.isIn(directory)) {
      throw new BadInput(
          directory
              + (Files.isDirectory(directory.resolve("findings"))
                  ? " is a run; name one of the directories in " + directory.resolve("findings")
                  : " is not a finding's directory: it has no finding.json"));
    }
    StoredFinding stored = StoredFinding.read(directory);
    Optional<Environment> environment = Origin.of(stored.finding(), directory);
    String name = nameOf(stored.finding(), directory);
    return new Export(
        switch (format) {
          case ISSUE -> issue(name, stored, environment);
          case SQL -> Map.of(name + ".sql", SqlScript.of(stored, environment));
          case REGRESS -> RegressTest.of(name, stored, reference);
          case JUNIT -> JavaTest.of(stored, environment);
        });
  }

  public String mainText() {
    return files.values().iterator().next();
  }

  /** Writes nothing if any of the files is there with other contents. Gives the files' paths. */
  public List<Path> writeTo(Path directory) {
    Map<Path, String> placed = new LinkedHashMap<>();
    files.forEach((name, text) -> placed.put(directory.resolve(name), text));
    try {
      Map<Path, String> absent = new LinkedHashMap<>();
      for (Map.Entry<Path, String> file : placed.entrySet()) {
        if (!Files.exists(file.getKey(), LinkOption.NOFOLLOW_LINKS)) {
          absent.put(file.getKey(), file.getValue());
        } else if (!holds(file.getKey(), file.getValue())) {
          throw new BadInput(
              file.getKey() + " exists and differs; remove it, or choose another --out");
        }
      }
      for (Path file : absent.keySet()) {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      }
      for (Map.Entry<Path, String> file : absent.entrySet()) {
        Files.writeString(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw BadInput.of("write to", directory, e);
    }
    return List.copyOf(placed.keySet());
  }

  private static boolean holds(Path file, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    return Files.isRegularFile(file)
        && Files.size(file) == bytes.length
        && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /** The id becomes a part of the names of files, schemas and a class. */
  private static String nameOf(Finding finding, Path directory) {
    if (!finding.id().matches("[0-9a-z]{1,40}")) {
      throw new BadInput(directory + ": the id must be 1 to 40 digits and lower-case letters");
    }
    return Names.SCHEMA + "_" + finding.id();
  }

  private static Map<String, String> issue(
      String name, StoredFinding stored, Optional<Environment> environment) {
    Map<String, String> attachments = new TreeMap<>();
    stored.attachments().forEach((file, text) -> attachments.put(name + "_" + file, text));
    Map<String, String> files = new LinkedHashMap<>();
    files.put(name + ".md", Report.issue(stored, environment, attachments.keySet()));
    files.putAll(attachments);
    return files;
  }
}
