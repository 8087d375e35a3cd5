package example;

import static dev.shardfuzz.testkit.ClusterAssert.assertThat;

import dev.shardfuzz.testkit.ClusterExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A JUnit test of two scripts. With SHARDFUZZ_EMBEDDED=12.2 it fails. */
class PruningTest {
  @RegisterExtension
  static final ClusterExtension CLUSTER =
      ClusterExtension.fromEnvironmentOr(ClusterExtension.embedded("18.6"));

  private static final String PROBE =
      """
      INSERT INTO t VALUES (true), (false), (NULL);
      -- probe
      SELECT * FROM t WHERE k IS NOT TRUE;
      """;

  @Test
  void pruningKeepsThePartitionOfNull() {
    assertThat(CLUSTER)
        .agreesOnScripts(
            """
            DROP TABLE IF EXISTS t;
            CREATE TABLE t (k bool) PARTITION BY HASH (k);
            CREATE TABLE t0 PARTITION OF t FOR VALUES WITH (MODULUS 3, REMAINDER 0);
            CREATE TABLE t1 PARTITION OF t FOR VALUES WITH (MODULUS 3, REMAINDER 1);
            CREATE TABLE t2 PARTITION OF t FOR VALUES WITH (MODULUS 3, REMAINDER 2);
            """
                + PROBE,
            "DROP TABLE IF EXISTS t;\nCREATE TABLE t (k bool);\n" + PROBE);
  }
}
