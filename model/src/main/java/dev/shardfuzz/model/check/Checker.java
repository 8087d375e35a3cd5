package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.features.StepFeatures;
import dev.shardfuzz.model.features.TableFeatures;
import dev.shardfuzz.model.features.Uses;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Order;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whether a case has exactly one right outcome on a dialect. Throws {@link Invalid} if not.
 */
public final class Checker {
  private static final double MAX_RESULT_ROWS = 3000;

  /** The first PostgreSQL with a hash class for composite types. */
  private static final int HASHES_ROWS = 1400;

  private Checker() {}

  /** What checking a step found out. */
  public record Checked(Facts facts, Uses uses, List<Integer> sortedBy) {}

  public static boolean accepts(Case candidate, Dialect dialect) {
    try {
      check(candidate, dialect);
      return true;
    } catch (Invalid e) {
      return false;
    }
  }

  public static void check(Case candidate, Dialect dialect) {
    require(
        candidate.tables().stream().map(Table::id).distinct().count() == candidate.tables().size(),
        "tables have different names");
    List<Declaration> declarations = candidate.declarations();
    declarations.forEach(Checker::check);
    require(
        declarations.stream()
                .filter(declared -> !(declared instanceof Collation))
                .map(declared -> List.of(declared.getClass(), declared.id()))
                .distinct()
                .count()
            == declarations.stream().filter(declared -> !(declared instanceof Collation)).count(),
        "declarations have different names");
    require(
        declarations.stream()
                .filter(
                    declared -> declared instanceof OperatorFamily family && family.plainNames())
                .count()
            <= 1,
        "one family has the plain names");
    candidate.tables().forEach(table -> check(table, candidate, dialect));
    candidate.steps().forEach(step -> check(step, candidate, dialect));
  }

  /** Checks one table of the schema, and gives its features. */
  public static Set<Feature> check(Table table, Case schema, Dialect dialect) {
    TableChecker.check(table, schema);
    require(
        dialect.version() >= HASHES_ROWS
            || table.layout().hashedColumns().stream()
                .noneMatch(column -> table.column(column).type() instanceof CustomType.Composite),
        "a hashed key has a hash class");
    dialect.admit(table, schema);
    return supported(TableFeatures.of(table), dialect);
  }

  /** Checks one step against the schema's tables and unique indexes. */
  public static Checked check(Step step, Case schema, Dialect dialect) {
    Facts facts = new Facts();
    List<Integer> sortedBy = check(step, schema, dialect, facts, false);
    dialect.admit(step, schema);
    Uses uses = StepFeatures.of(withoutModes(step, dialect), schema, facts);
    supported(uses.features(), dialect);
    Checked checked = new Checked(facts, uses, sortedBy);
    dialect.admit(step, checked);
    return checked;
  }

  /** What every query runs under is no feature of one. */
  private static Step withoutModes(Step step, Dialect dialect) {
    if (dialect.modes().isEmpty() || !(step instanceof Step.Run run)) {
      return step;
    }
    return new Step.Run(
        run.statement(),
        Lists.map(
            run.variants(),
            variant ->
                new Variant(
                    Lists.filter(variant.settings(), setting -> !dialect.modes().contains(setting)),
                    variant.delivery())),
        run.shadow());
  }

  private static List<Integer> check(
      Step step, Case schema, Dialect dialect, Facts facts, boolean inBlock) {
    Scope scope =
        Scope.of(
            new Scope.Context(
                schema, facts, step instanceof Step.Run run && run.shadow().isPresent(), false));
    if (step instanceof Step.Run run) {
      return check(run, scope, dialect);
    } else if (step instanceof Step.Metamorphic metamorphic) {
      require(
          metamorphic.base().isPlain()
              && metamorphic.variant().delivery() == Variant.Delivery.LITERALS,
          "a law is applied to a plain block");
      scope.resultOf(metamorphic.base());
      shown(scope.resultOf(metamorphic.dull()));
      shown(scope.resultOf(metamorphic.optimizable()));
    } else if (step instanceof Step.Lookup lookup) {
      require(
          !lookup.columns().isEmpty() && lookup.columns().size() == lookup.key().values().size(),
          "a lookup has a key");
      scope.resultOf(lookup.query());
    } else if (step instanceof Step.UniqueIndex unique) {
      Table table = schema.table(unique.table());
      require(
          !inBlock
              && unique.index().method() == AccessMethod.BTREE
              && table.layout().storage() == Layout.Storage.HEAP,
          "a unique index is a btree on a heap table");
      TableChecker.check(unique.index(), table);
    } else if (step instanceof Step.Audit audit) {
      require(
          !inBlock && !dialect.audit(schema.table(audit.table()), audit.subject()).isEmpty(),
          "the dialect can audit the table");
    } else if (step instanceof Step.Block block) {
      require(!block.steps().isEmpty(), "a transaction has steps");
      block.steps().forEach(inner -> check(inner, schema, dialect, facts, true));
    }
    return List.of();
  }

  private static List<Integer> check(Step.Run run, Scope scope, Dialect dialect) {
    Relation result = shown(scope.resultOf(run.statement()));
    Optional<Write> write = run.statement().write();
    write.ifPresent(changes ->
        dialect.admit(changes, scope.context().schema().table(changes.target().table())));
    require(
        write.isPresent()
            ? run.variants().size() == 1 && run.shadow().isEmpty()
            : !run.variants().isEmpty(),
        "a write runs once, and a read at least once");
    require(run.shadow().map(OperatorFamily::plainNames).orElse(true), "only plain names shadow");
    for (Variant variant : run.variants()) {
      require(
          variant.settings().stream().map(Variant.Setting::name).distinct().count()
              == variant.settings().size(),
          "a switch is set once");
      require(
          switch (variant.delivery()) {
            case LITERALS, EXPLAINED -> true;
            case PARAMETERS -> !(run.statement() instanceof Write.Copy);
            // Some engines reach a generic plan only by running the statement several times.
            case GENERIC_PLAN ->
                write.isEmpty()
                    || (dialect.genericPlan().isPresent()
                        && !(run.statement() instanceof Write.Copy));
            case STORED ->
                write.isEmpty()
                    && result.sortedBy().isEmpty()
                    && result.values().stream().noneMatch(value -> value.type() == Builtin.RECORD);
          },
          "a statement can be delivered that way");
    }
    return result.sortedBy();
  }

  private static void check(Declaration declaration) {
    if (declaration instanceof OperatorFamily family) {
      require(
          !family.members().isEmpty()
              && !family.methods().isEmpty()
              && family.members().stream().allMatch(family.order()::appliesTo),
          "a family's order applies to its members");
      require(
          family.members().stream().map(family.order().key()::keyType).distinct().count() == 1
              && Set.copyOf(family.members()).size() == family.members().size(),
          "members share one key type");
      require(
          family.order().language() != Order.Language.INTERNAL || family.members().size() == 1,
          "internal functions serve one member");
      require(
          !family.plainNames() || !family.members().contains(Builtin.CITEXT),
          "plain names hide no extension's operators");
    } else if (declaration instanceof CustomType.BaseType type) {
      require(
          type.order().appliesTo(type.like())
              && !type.like().hasLookalikes()
              && type.order().declares(Order.Hint.COMMUTATOR),
          "a base type has a complete default order");
    }
  }

  private static Relation shown(Relation result) {
    result.values().forEach(Value::fixed);
    require(result.rows() <= MAX_RESULT_ROWS, "a result is small");
    return result;
  }

  private static Set<Feature> supported(Set<Feature> features, Dialect dialect) {
    require(dialect.features().containsAll(features), "the dialect has the features");
    return features;
  }
}
