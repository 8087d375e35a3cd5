package dev.shardfuzz.findings;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Scripts;
import java.util.List;
import java.util.Optional;

/** A finding to store and read back. */
final class Samples {
  private Samples() {}

  static StoredFinding finding(String id, String title) {
    Difference difference =
        new Difference(
            "SELECT c1 FROM t1",
            "2 rows",
            "1 row",
            List.of(List.of(Optional.of("-1"), Optional.empty())),
            List.of());
    Finding finding =
        new Finding(
            Finding.FORMAT_VERSION,
            id,
            title,
            Engine.CITUS,
            Kind.ROWS,
            Optional.empty(),
            List.of("distribution-key-filter", "foreign-equality"),
            List.of(),
            Optional.empty(),
            List.of("distribution-key-filter", "foreign-equality", "int4"),
            "1:2",
            1,
            "shardfuzz replay 1:2",
            3.5,
            3,
            3,
            false,
            Finding.Side.TARGET,
            Optional.of(false),
            difference,
            List.of(),
            List.of("Custom Scan"),
            List.of("Seq Scan"),
            Optional.empty(),
            Optional.empty());
    Script script =
        new Script(
            List.of("CREATE TABLE t1 (c1 text)", "COPY t1 FROM stdin;\na \tb\n\\."),
            List.of("SELECT '```' FROM t1"),
            false);
    return new StoredFinding(finding, new Scripts(script, script));
  }
}
