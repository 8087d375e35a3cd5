package dev.shardfuzz.generator.schemas;

import dev.shardfuzz.generator.draw.Choice;
import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorClass;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.features.TableFeatures;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws how the target keeps a table. */
public final class LayoutGenerator {
  /** All three in another order count as a choice too, since the order says where a key goes. */
  private static final List<Integer> NODES = List.of(1, 2, 3);

  private final Draw draw;
  private final Dice dice;
  private final Palette palette;

  public LayoutGenerator(Draw draw, Palette palette) {
    this.draw = draw;
    this.dice = draw.dice();
    this.palette = palette;
  }

  Layout layout(Table table) {
    // On one node, partitions are the only shards.
    boolean distributes = draw.dialect().features().contains(Feature.HASH_DISTRIBUTED);
    Optional<Partitioning> partitioning =
        draw.maybe(
            draw.chance(distributes ? 0.35 : 0.9, Feature.PARTITIONED),
            () -> partitioning(table, true));
    List<Index> indexes = new ArrayList<>();
    while (indexes.size() < 2 && draw.chance(0.35, Feature.INDEX)) {
      indexes.add(index(indexes.size() + 1, table, method()));
    }
    Layout.Storage storage = storage();
    // Citus distributes neither of these.
    boolean hasGrandchildrenOrHeirs =
        storage == Layout.Storage.INHERITED
            || partitioning.flatMap(Partitioning::below).isPresent();
    return new Layout(
        distribution(table, hasGrandchildrenOrHeirs ? 8 : 1.5),
        partitioning,
        storage,
        List.copyOf(indexes),
        draw.maybe(draw.chance(0.25), this::past),
        draw.chance(0.6, Feature.STATISTICS),
        draw.chance(0.3, Feature.NODE_SUBSET)
            ? dice.some(NODES, dice.between(1, NODES.size()))
            : List.of());
  }

  /**
   * An index that mostly covers the keys that place a row, as an engine demands of a unique one.
   */
  public Index uniqueIndex(int id, Table table) {
    List<Integer> columns =
        Lists.concat(
            Lists.filter(table.layout().placingColumns(), column -> draw.chance(0.85)),
            Lists.map(dice.some(table.columns(), dice.between(0, 2)), Column::id));
    List<KeyPart> key =
        Lists.map(
            columns.stream().distinct().toList(),
            column ->
                keyPart(
                    table.column(column),
                    AccessMethod.BTREE,
                    Feature.INDEX_CLASS,
                    Feature.EXPRESSION_INDEX));
    return new Index(id, AccessMethod.BTREE, key, indexPredicate(table));
  }

  private Distribution distribution(Table table, double weightOfLocal) {
    Choice<Distribution> choice =
        draw.<Distribution>choice().add(0.001, () -> draw.dialect().plainDistribution(table));
    if (draw.dialect().features().contains(Feature.HASH_DISTRIBUTED)) {
      choice.add(9, () -> hashed(table));
    }
    return choice
        .add(5, Feature.MODULO_DISTRIBUTED, () -> modulo(table))
        .add(3, Feature.REPLICATED, () -> Distribution.Whole.REPLICATED)
        .add(1.5, Feature.RANDOMLY_DISTRIBUTED, () -> Distribution.Whole.RANDOM)
        .add(weightOfLocal, Feature.LOCAL_TABLE, () -> Distribution.Whole.LOCAL)
        .add(0.5, Feature.MANAGED_LOCAL_TABLE, () -> Distribution.Whole.MANAGED_LOCAL)
        .add(0.7, Feature.SINGLE_SHARD, () -> Distribution.Whole.SINGLE_SHARD)
        .pick();
  }

  private Distribution hashed(Table table) {
    List<Column> columns =
        draw.chance(0.15, Feature.MULTI_COLUMN_DISTRIBUTION)
            ? dice.some(table.columns(), 2)
            : List.of(keyColumn(table, 12));
    List<KeyPart> key =
        Lists.map(
            columns,
            column ->
                new KeyPart(
                    column.ref(Table.SELF),
                    operatorClass(column.type(), AccessMethod.HASH, Feature.DISTRIBUTION_CLASS)));
    return new Distribution.Hashed(key, draw.chance(0.1, Feature.NOT_COLOCATED), false);
  }

  private Distribution modulo(Table table) {
    Column column =
        dice.pick(Lists.filter(table.columns(), each -> each.type().is(Category.INTEGER)));
    return new Distribution.Hashed(List.of(KeyPart.of(column.id())), false, true);
  }

  private Layout.Storage storage() {
    return dice.pick(
        List.of(Layout.Storage.values()),
        storage -> TableFeatures.of(storage).map(draw::weight).orElse(7.0));
  }

  private Layout.Past past() {
    return dice.pick(
        List.of(Layout.Past.values()), past -> draw.weight(Feature.valueOf(past.name())));
  }

  private Partitioning partitioning(Table table, boolean top) {
    Optional<Partitioning> below =
        draw.maybe(
            top && draw.chance(0.2, Feature.SUBPARTITIONS), () -> partitioning(table, false));
    List<Column> columns =
        draw.chance(0.15, Feature.MULTI_COLUMN_PARTITION_KEY)
            ? dice.some(table.columns(), 2)
            : List.of(keyColumn(table, top ? 2 : 0.2));
    Function<AccessMethod, List<KeyPart>> key =
        method ->
            Lists.map(
                columns,
                column ->
                    keyPart(column, method, Feature.PARTITION_CLASS, Feature.PARTITION_EXPRESSION));
    return draw.<Partitioning>choice()
        .add(
            3, Feature.RANGE_PARTITIONS, () -> byRange(table, key.apply(AccessMethod.BTREE), below))
        .add(
            columns.size() == 1 && columns.getFirst().type() == Builtin.INT4 ? 2 : 0,
            Feature.PARTITION_EVERY,
            () -> stepped(key.apply(AccessMethod.BTREE), below))
        .add(
            columns.size() == 1 ? 3 : 0,
            Feature.LIST_PARTITIONS,
            () -> byList(table, key.apply(AccessMethod.BTREE), below))
        .add(
            2,
            Feature.HASH_PARTITIONS,
            () ->
                new Partitioning(
                    key.apply(AccessMethod.HASH),
                    new Partitioning.ByHash(dice.between(2, 3)),
                    false,
                    below))
        .pick();
  }

  private Partitioning byRange(Table table, List<KeyPart> key, Optional<Partitioning> below) {
    Partitioning order = new Partitioning(key, new Partitioning.ByHash(1), false, Optional.empty());
    TreeSet<Row> cuts = new TreeSet<>(order::compare);
    cuts.addAll(dice.repeat(2, 3, () -> new Row(Lists.map(key, part -> constant(table, part)))));
    return new Partitioning(
        key,
        new Partitioning.ByRange(List.copyOf(cuts), cuts.size() == 1 || draw.chance(0.5), false),
        draw.chance(0.9, Feature.DEFAULT_PARTITION),
        below);
  }

  private Partitioning stepped(List<KeyPart> key, Optional<Partitioning> below) {
    int start = dice.between(-11, 0);
    int step = dice.between(2, 11);
    List<Row> cuts =
        IntStream.rangeClosed(0, 3)
            .mapToObj(i -> Row.of(Expr.Literal.of(start + i * step)))
            .toList();
    return new Partitioning(
        key,
        new Partitioning.ByRange(cuts, false, true),
        draw.chance(0.9, Feature.DEFAULT_PARTITION),
        below);
  }

  private Partitioning byList(Table table, List<KeyPart> key, Optional<Partitioning> below) {
    KeyPart part = key.getFirst();
    TreeSet<Expr.Literal> different = new TreeSet<>(Comparator.comparing(part::rank));
    different.addAll(dice.repeat(3, 6, () -> constant(table, part)));
    List<Expr.Literal> values =
        Lists.concat(
            List.copyOf(different),
            draw.chance(0.2) ? List.of(Expr.Literal.nullOf(different.first().type())) : List.of());
    Map<Integer, List<Expr.Literal>> lists = new TreeMap<>();
    values.forEach(
        value -> lists.computeIfAbsent(dice.between(0, 2), absent -> new ArrayList<>()).add(value));
    return new Partitioning(
        key,
        new Partitioning.ByList(
            lists.values().stream().map(list -> new Row(List.copyOf(list))).toList()),
        draw.chance(0.9, Feature.DEFAULT_PARTITION),
        below);
  }

  private Expr.Literal constant(Table table, KeyPart part) {
    return palette.constant(Scope.inside(table).valueOf(part.expression()).type(), dice);
  }

  private AccessMethod method() {
    return draw.<AccessMethod>choice()
        .add(4, () -> AccessMethod.BTREE)
        .add(1, Feature.HASH_INDEX, () -> AccessMethod.HASH)
        .add(2, Feature.BITMAP_INDEX, () -> AccessMethod.BITMAP)
        .pick();
  }

  private Index index(int id, Table table, AccessMethod method) {
    List<Column> columns =
        method != AccessMethod.HASH && draw.chance(0.25)
            ? dice.some(table.columns(), 2)
            : List.of(keyColumn(table, 1.5));
    return new Index(
        id,
        method,
        Lists.map(
            columns,
            column -> keyPart(column, method, Feature.INDEX_CLASS, Feature.EXPRESSION_INDEX)),
        indexPredicate(table));
  }

  private Optional<Expr> indexPredicate(Table table) {
    Column column = dice.pick(table.columns());
    return draw.maybe(
        draw.chance(0.15, Feature.PARTIAL_INDEX),
        () ->
            new Expr.Compare(
                column.ref(Table.SELF),
                Operator.of(dice.pick(List.of(Comparison.values())), column.type()),
                palette.constant(column.type(), dice)));
  }

  private KeyPart keyPart(
      Column column, AccessMethod method, Feature withClass, Feature onExpression) {
    Expr ref = column.ref(Table.SELF);
    SqlType type = column.type();
    return draw.<KeyPart>choice()
        .add(8, () -> new KeyPart(ref, operatorClass(type, method, withClass)))
        .add(
            type.is(Category.INTEGER) ? 1 : 0,
            onExpression,
            () -> new KeyPart(Expr.Call.of(Routine.ABS, ref), Optional.empty()))
        .add(
            type == Builtin.TEXT ? 1 : 0,
            onExpression,
            () -> new KeyPart(Expr.Call.of(Routine.LOWER, ref), Optional.empty()))
        .add(
            type instanceof CollatedText
                ? 6
                : type == Builtin.TEXT || type == Builtin.VARCHAR ? 4 : 0,
            onExpression,
            () ->
                new KeyPart(
                    new Expr.Cast(ref, new CollatedText(TypeGenerator.collation(draw))),
                    Optional.empty()))
        .pick();
  }

  private Optional<OperatorClass> operatorClass(
      SqlType type, AccessMethod method, Feature feature) {
    return draw.maybe(
        draw.chance(0.5, feature), () -> dice.pick(palette.classes(type, method, draw)));
  }

  private Column keyColumn(Table table, double weightOfFirst) {
    return dice.pick(table.columns(), column -> column.id() == 1 ? weightOfFirst : 1);
  }
}
