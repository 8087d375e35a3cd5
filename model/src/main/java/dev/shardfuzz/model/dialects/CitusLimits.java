package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.check.Facts;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.types.CollatedText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A rough picture of what Citus can plan. It only aims the generator, so it may err either way. */
final class CitusLimits {
  private final Case schema;
  private final Facts facts;

  private CitusLimits(Case schema, Facts facts) {
    this.schema = schema;
    this.facts = facts;
  }

  static boolean exceeded(Step step, Case schema, Checker.Checked checked, boolean repartitions) {
    CitusLimits limits = new CitusLimits(schema, checked.facts());
    if (limits.sharded(Nodes.find(step, From.TableRef.class)).isEmpty()) {
      return false;
    }
    List<From.Join> joins = Nodes.find(step, From.Join.class);
    if (repartitions) {
      // Each repartition takes most of a second, so a statement gets at most one.
      return joins.size() != 1 || joins.getFirst().kind() != From.Join.Kind.INNER;
    }
    return checked.uses().has(Feature.RECURSIVE_CTE)
        || Nodes.find(step, Select.class).stream().anyMatch(limits::exceeds);
  }

  private boolean exceeds(Select block) {
    List<From.TableRef> sharded =
        sharded(block.from().stream().flatMap(CitusLimits::tables).toList());
    List<Expr> terms =
        Stream.concat(
                block.where().stream(),
                block.from().stream()
                    .flatMap(CitusLimits::joins)
                    .flatMap(join -> join.on().stream()))
            .flatMap(condition -> Expr.Logic.conjuncts(condition).stream())
            .filter(this::matchesKeys)
            .toList();
    long using =
        block.from().stream()
            .flatMap(CitusLimits::joins)
            .flatMap(join -> facts.usingPairs(join).stream())
            .filter(pair -> colocated(pair.getFirst(), pair.get(1)))
            .count();
    List<Expr> outward = Lists.filter(terms, this::isCorrelated);
    boolean groupingSets =
        block.grouping().filter(grouping -> grouping.sets() != Grouping.Sets.PLAIN).isPresent();
    boolean correlated = block.where().filter(this::isCorrelated).isPresent();
    return terms.size() - outward.size() + using < sharded.size() - 1
        || (!sharded.isEmpty() && (groupingSets || (correlated && outward.isEmpty())));
  }

  private boolean isCorrelated(Expr condition) {
    return Expr.Logic.conjuncts(condition).stream()
        .flatMap(term -> Nodes.children(term).stream())
        .anyMatch(operand -> operand instanceof Expr reference && facts.levelsUp(reference) > 0);
  }

  private boolean matchesKeys(Expr term) {
    return term instanceof Expr.Compare compare
        && compare.operator().comparison() == Comparison.EQ
        && column(compare.left())
            .flatMap(left -> column(compare.right()).filter(right -> colocated(left, right)))
            .isPresent();
  }

  private Optional<Value> column(Expr operand) {
    return operand instanceof Expr.Cast cast && cast.type() instanceof CollatedText
        ? column(cast.operand())
        : facts.of(operand);
  }

  private static boolean colocated(Value one, Value other) {
    return group(one).isPresent()
        && group(one).equals(group(other))
        && one.type().equals(other.type());
  }

  private static Optional<Boolean> group(Value value) {
    return value
        .origin()
        .filter(Value.Origin::isDistributionKey)
        .map(origin -> ((Distribution.Hashed) origin.table().layout().distribution()).apart());
  }

  private List<From.TableRef> sharded(List<From.TableRef> tables) {
    return Lists.filter(
        tables,
        table -> {
          Distribution distribution = schema.table(table.table()).layout().distribution();
          return distribution instanceof Distribution.Hashed
              || distribution == Distribution.Whole.SINGLE_SHARD;
        });
  }

  private static Stream<From.TableRef> tables(From from) {
    if (from instanceof From.Join join) {
      return Stream.concat(tables(join.left()), tables(join.right()));
    }
    return from instanceof From.TableRef table ? Stream.of(table) : Stream.empty();
  }

  private static Stream<From.Join> joins(From from) {
    return from instanceof From.Join join
        ? Stream.of(Stream.of(join), joins(join.left()), joins(join.right())).flatMap(each -> each)
        : Stream.empty();
  }
}
