package dev.shardfuzz.generator.schemas;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a case's types, and the pool of values of each. */
public final class TypeGenerator {
  private static final int POOL = 6;

  /** The types that meet another across a comparison. */
  private static final List<Builtin> PARTNERS =
      Lists.filter(
          List.of(Builtin.values()),
          type -> type.category() != Category.OTHER || type == Builtin.OID);

  private final Draw draw;
  private final Dice dice;
  private int lastId;

  private TypeGenerator(Draw draw) {
    this.draw = draw;
    this.dice = draw.dice();
  }

  public static Palette palette(Draw draw) {
    return new TypeGenerator(draw).palette();
  }

  private Palette palette() {
    SqlType key = draw.chance(0.35) ? Builtin.INT4 : type();
    List<SqlType> drawn = new ArrayList<>(List.of(key, Builtin.INT4));
    draw.maybe(draw.chance(0.5, Feature.CROSS_TYPE_COMPARISON), () -> partner(key, draw))
        .ifPresent(drawn::add);
    drawn.addAll(dice.repeat(0, 2, this::type));
    List<SqlType> types = drawn.stream().distinct().toList();

    FamilyGenerator families = new FamilyGenerator(draw);
    Map<SqlType, List<String>> pools = new LinkedHashMap<>();
    types.forEach(type -> pools.put(type, pool(type)));
    return new Palette(
        types, pools, families.families(types), families.functions(types), families.aggregates());
  }

  /** Another built-in type that values of this one can be compared with. */
  public static SqlType partner(SqlType type, Draw draw) {
    return draw.dice()
        .pick(
            Lists.filter(
                PARTNERS, other -> !other.equals(type) && Conversions.comparable(type, other)),
            // Of all built-in types, only char(n) brings another equality to its partners.
            other -> (other == Builtin.CHAR ? 3 : 1) * draw.weight(Feature.valueOf(other.name())));
  }

  public static Collation collation(Draw draw) {
    return draw.<Collation>choice()
        .add(1, Feature.COLLATION, () -> Collation.C)
        .add(1, Feature.ICU_COLLATION, () -> Collation.UNICODE)
        .add(3, Feature.NONDETERMINISTIC_COLLATION, () -> Collation.CASE_INSENSITIVE)
        .pick();
  }

  static Namespace namespace(Draw draw) {
    return draw.<Namespace>choice()
        .add(6, () -> Namespace.MAIN)
        .add(1, Feature.OTHER_SCHEMA, () -> Namespace.ON_PATH)
        .add(1.5, Feature.OFF_PATH_SCHEMA, () -> Namespace.OFF_PATH)
        .pick();
  }

  private SqlType type() {
    return draw.<SqlType>choice()
        .add(1, () -> Builtin.INT4)
        .add(4, () -> builtin(Builtin.TEXT))
        .add(5, () -> builtin(Builtin.BOOL, Builtin.NUMERIC))
        .add(7, () -> builtin(Builtin.VARCHAR, Builtin.SHORT_VARCHAR, Builtin.CHAR, Builtin.CITEXT))
        .add(
            5,
            () ->
                builtin(
                    Builtin.INT2,
                    Builtin.INT8,
                    Builtin.OID,
                    Builtin.SCALED_NUMERIC,
                    Builtin.FLOAT4,
                    Builtin.FLOAT8))
        .add(
            4,
            () -> builtin(Builtin.DATE, Builtin.TIMESTAMP, Builtin.TIMESTAMPTZ, Builtin.INTERVAL))
        .add(2.5, () -> builtin(Builtin.BYTEA, Builtin.UUID, Builtin.JSONB))
        .add(1.5, Feature.ARRAY, () -> new ArrayType(element()))
        .add(2, Feature.COLLATION, () -> new CollatedText(collation(draw)))
        .add(2, Feature.ENUM, () -> new CustomType.EnumType(++lastId, namespace(draw)))
        .add(3, Feature.DOMAIN, this::domain)
        .add(
            1.5,
            Feature.COMPOSITE,
            () -> new CustomType.Composite(++lastId, namespace(draw), element()))
        .add(
            1,
            Feature.RANGE_TYPE,
            () ->
                new CustomType.RangeType(
                    ++lastId,
                    namespace(draw),
                    builtin(Builtin.INT4, Builtin.NUMERIC, Builtin.DATE)))
        .add(3, Feature.BASE_TYPE, this::baseType)
        .pick();
  }

  private SqlType domain() {
    Builtin over =
        draw.chance(0.5)
            ? Builtin.INT4
            : builtin(Builtin.INT8, Builtin.TEXT, Builtin.VARCHAR, Builtin.NUMERIC, Builtin.DATE);
    return new CustomType.Domain(
        ++lastId,
        namespace(draw),
        over,
        draw.maybe(draw.chance(0.7, Feature.DOMAIN_CHECK), () -> dice.pick(over.samples())));
  }

  private SqlType baseType() {
    Builtin like = builtin(Builtin.INT4, Builtin.TEXT);
    Order order =
        new FamilyGenerator(draw).order(like, List.of(Order.Hint.NEGATOR, Order.Hint.ESTIMATORS));
    return new CustomType.BaseType(
        ++lastId, namespace(draw), like, order, draw.chance(0.5, Feature.IMPLICIT_CAST));
  }

  private Builtin element() {
    return builtin(ArrayType.ELEMENTS.toArray(Builtin[]::new));
  }

  private Builtin builtin(Builtin... types) {
    return dice.pick(List.of(types), type -> draw.weight(Feature.valueOf(type.name())));
  }

  /**
   * Values that some order takes for equal come together, or few comparisons would tell orders
   * apart.
   */
  private List<String> pool(SqlType type) {
    List<String> pool = new ArrayList<>();
    for (String value : dice.some(type.samples(), type.samples().size())) {
      if (pool.size() < POOL) {
        type.samples().stream()
            .filter(other -> other.equals(value) || (akin(type, value, other) && draw.chance(0.7)))
            .filter(other -> !pool.contains(other))
            .forEach(pool::add);
      }
    }
    return List.copyOf(pool);
  }

  private static boolean akin(SqlType type, String one, String other) {
    return type.rank(one).equals(type.rank(other))
        || one.replace("-", "").strip().equalsIgnoreCase(other.replace("-", "").strip());
  }
}
