package dev.shardfuzz.findings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes whole files. A reader never sees half of one. */
final class Formats {
  /** No file that shardfuzz reads comes near this. */
  static final int MAX_BYTES = 64 << 20;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          // An older file lacks the newer counts.
          .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .build();

  private Formats() {}

  static String read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new BadInput(file + " is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
      }
      return Files.readString(file).replaceFirst("^\uFEFF", "");
    } catch (IOException e) {
      throw BadInput.of("read", file, e);
    }
  }

  static <T> T readJson(Path file, Class<T> type) {
    try {
      return Optional.ofNullable(JSON.readValue(read(file), type))
          .orElseThrow(() -> new BadInput("cannot read " + file + ": it holds only null"));
    } catch (JacksonException e) {
      throw BadInput.of("read", file, e);
    }
  }

  static void writeJson(Path file, Object value) {
    write(file, JSON.writeValueAsString(value) + "\n");
  }

  static void write(Path file, String text) {
    Path partial = partialOf(file);
    try {
      // Unlike writeString, this does not fail on half of a surrogate pair.
      Files.write(partial, text.getBytes(UTF_8));
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      discard(partial);
      throw BadInput.of("write", file, e);
    }
  }

  /** The name under which a file or directory is written until it is whole. */
  static Path partialOf(Path whole) {
    return whole.resolveSibling("." + whole.getFileName() + ".partial");
  }

  /** Removes a scratch file or tree if it can. What stays is cleared by the next run. */
  static void discard(Path scratch) {
    try (Stream<Path> tree = Files.walk(scratch)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException | UncheckedIOException e) {
      // It is not there, or the directory can no longer be written, which is reported elsewhere.
    }
  }
}
