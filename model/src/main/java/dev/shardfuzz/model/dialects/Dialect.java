package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.DeclarationPrinter;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One engine, on one PostgreSQL version if it is built on one. The defaults are plain PostgreSQL's.
 */
public interface Dialect {
  /** The {@link #version} of an engine that is not built on PostgreSQL. */
  int NO_POSTGRES = 0;

  Engine engine();

  /** The underlying PostgreSQL's {@code server_version_num / 100}. */
  int version();

  /** Whether it has PostgreSQL's catalogs, blocks of code and test suite. */
  default boolean isBuiltOnPostgres() {
    return version() != NO_POSTGRES;
  }

  default Syntax syntax() {
    return Syntax.POSTGRES;
  }

  /** What cases for this engine may contain. */
  Set<Feature> features();

  /** The distribution that the reducer prefers: the one that explains least. */
  default Distribution plainDistribution(Table table) {
    return Distribution.Whole.LOCAL;
  }

  /** Throws {@link Invalid} if the engine cannot create the table. */
  void admit(Table table, Case schema);

  /** Throws {@link Invalid} if the table's layout would reject the write by design. */
  void admit(Write write, Table table);

  /** Throws {@link Invalid} if the step means something else on this engine by design. */
  default void admit(Step step, Case schema) {}

  /** The same, where that depends on the types in it. */
  default void admit(Step step, Checker.Checked checked) {}

  /** The share of such steps that the generator keeps, for an engine on which each is costly. */
  default double appeal(Step step) {
    return 1;
  }

  /**
   * Whether the engine will probably decline the step. Only the generator's aim depends on this.
   */
  default boolean tendsToRefuse(Step step, Case schema, Checker.Checked checked) {
    return false;
  }

  /** What the engine declines by design. */
  List<Refusal> refusals();

  /** The settings that change a plan and must not change an answer. */
  List<Switch> switches();

  /**
   * The settings under each of which every query runs. The first two are opposites, and a run
   * counts the queries that they really planned differently.
   */
  default List<Variant.Setting> modes() {
    return List.of();
  }

  /** The setting without which the named optimizer plans nothing, for an engine that has two. */
  default Optional<Variant.Setting> settingFor(String optimizer) {
    return Optional.empty();
  }

  /** The optimizer that the settings ask for, for an engine that has two. */
  default Optional<String> optimizerAskedBy(List<Variant.Setting> settings) {
    return Optional.empty();
  }

  /** The setting that forces a generic plan, where there is one that always works. */
  Optional<Variant.Setting> genericPlan();

  /** Statements whose last counts the rows that fail the audit; none if it does not apply. */
  List<String> audit(Table table, Step.Audit.Subject subject);

  PartitionSyntax partitions();

  /** How many reads a case's tables serve before its other steps, to repay their set-up. */
  default int readsPerCase() {
    return 60;
  }

  /** What must go before a case's schemas can be dropped. */
  default List<String> clear() {
    return List.of();
  }

  /** The engine's own extensions and settings for a case. */
  List<String> prepare(Foundation foundation);

  /** Creates the declarations on every node. */
  default List<String> declare(Foundation foundation) {
    return foundation.declarations().stream()
        .flatMap(declared -> DeclarationPrinter.print(declared, this).stream())
        .toList();
  }

  /** The storage clause of {@code CREATE TABLE}. */
  default String storage(Table table) {
    return "";
  }

  /** The distribution clause of {@code CREATE TABLE}. */
  default String distribution(Table table) {
    return "";
  }

  /** What distributes a table after it is created. */
  default List<String> distribute(Table table) {
    return List.of();
  }

  /** Moves a table from {@link TablePrinter#OLD_KEY} to its real key. */
  default String redistribute(Table table) {
    throw new Invalid("the engine distributes tables");
  }

  /** Takes a switch back to where {@link #prepare} left it. */
  default String reset(Variant.Setting setting) {
    return "RESET " + setting.name();
  }
}
