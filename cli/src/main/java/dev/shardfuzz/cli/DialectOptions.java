package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names a dialect where there is no server to ask. */
final class DialectOptions {
  @Option(names = "--target", paramLabel = "ENGINE", description = "${COMPLETION-CANDIDATES}.")
  private @Nullable Engine engine;

  @Option(
      names = "--postgres-version",
      paramLabel = "MAJOR",
      description =
          "The PostgreSQL that the engine is built on. Default: 18; 15 for Citus; 13 for AntDB; 9.4 for Greenplum, whose version 7 is on 12.")
  private @Nullable String version;

  Optional<Dialect> dialect() {
    return Optional.ofNullable(engine)
        .or(() -> Optional.ofNullable(version).map(given -> Engine.POSTGRES))
        .map(named -> version == null ? named.dialect() : named.dialect(number(version)));
  }

  private static int number(String version) {
    Matcher parts = Pattern.compile("9\\.([4-6])(\\.\\d+)?|([1-9]\\d)(\\.\\d+)*").matcher(version);
    if (!parts.matches()) {
      throw new BadInput(
          "--postgres-version takes a version from 9.4 on, such as 12, not '" + version + "'");
    }
    return parts.group(1) != null
        ? 900 + Integer.parseInt(parts.group(1))
        : 100 * Integer.parseInt(parts.group(3));
  }
}
