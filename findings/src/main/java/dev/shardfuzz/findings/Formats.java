package dev.shardfuzz.findings;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Reads and writes whole files. A reader never sees half of one. */
final class Formats {
  /** No file that shardfuzz reads comes near this. */
  static final int MAX_BYTES = 64 << 20;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(
              DeserializationFeature.READ_ENUMS_USING_TO_STRING,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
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
      return JSON.readValue(read(file), type);
    } catch (IOException e) {
      throw BadInput.of("read", file, e);
    }
  }

  static void writeJson(Path file, Object value) {
    try {
      write(file, JSON.writeValueAsString(value) + "\n");
    } catch (IOException e) {
      throw BadInput.of("write", file, e);
    }
  }

  static void write(Path file, String text) {
    Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
    try {
      Files.writeString(partial, text);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInput.of("write", file, e);
    }
  }
}
