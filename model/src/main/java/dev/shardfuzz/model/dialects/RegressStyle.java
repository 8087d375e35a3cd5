package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.Invalid;
import java.util.List;
import java.util.Set;

/**
 * How an engine's own suite writes a test for {@code pg_regress}.
 *
 * @param settings what a test pins before anything else
 * @param printSettings makes values print as on the reference, where they are pinned too
 * @param voidFunctions the engine's set-up functions that print one empty row
 * @param sortsRows whether its comparison sorts the rows of a table, as {@code gpdiff.pl} does
 * @param rejectionMask the lines that make its comparison take any two rejections for the same;
 *     none if its {@code psql} can print just the SQLSTATE
 */
public record RegressStyle(
    List<String> settings,
    List<String> printSettings,
    Set<String> voidFunctions,
    boolean sortsRows,
    List<String> rejectionMask) {
  /** Under it, versions before and after PostgreSQL 12 print a float alike. */
  private static final List<String> OLD_FLOATS = List.of("SET extra_float_digits TO 0");

  /** The style of the test with that name. */
  public static RegressStyle of(Engine engine, String test) {
    return switch (engine) {
      case POSTGRES, ANTDB -> new RegressStyle(List.of(), OLD_FLOATS, Set.of(), false, List.of());
      case PRESTO -> throw new Invalid("the engine has pg_regress");
      case CITUS -> citus(test);
      case GREENPLUM ->
          new RegressStyle(
              List.of(),
              OLD_FLOATS,
              Set.of(),
              true,
              List.of(
                  "-- start_matchsubs",
                  "-- m/^ERROR: .*(violates|unique index|no partition|partition constraint)/",
                  "-- s/^ERROR: .*/ERROR:  rejected/",
                  "-- end_matchsubs"));
    };
  }

  /** Its suite replicates each shard twice, and gives each test a range of shard ids. */
  private static RegressStyle citus(String test) {
    int firstShard = (100_000 + Math.floorMod(test.hashCode(), 900_000)) * 100;
    return new RegressStyle(
        List.of(
            "SET citus.shard_replication_factor TO 1", "SET citus.next_shard_id TO " + firstShard),
        List.of(),
        Set.of(
            "create_distributed_table",
            "create_reference_table",
            "citus_add_local_table_to_metadata",
            "alter_distributed_table"),
        false,
        List.of());
  }
}
