package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.Rank;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;

/**
 * A non-default family over built-in types, with a class for each member and operators for each
 * pair of them.
 *
 * @param plainNames whether its operators are named {@code =}, {@code <} and so on, like the
 *     built-in ones
 */
public record OperatorFamily(
    int id,
    Namespace namespace,
    List<Builtin> members,
    Order order,
    List<AccessMethod> methods,
    boolean plainNames)
    implements OperatorClass, Declaration {
  /** Families are numbered from 1 up to this; each has its own operator names. */
  public static final int MAX_FAMILIES = 2;

  /** The member type that a value of this type is passed as. */
  public Optional<Builtin> memberFor(SqlType type) {
    SqlType base = type.base();
    SqlType passed =
        base == Builtin.VARCHAR || base == Builtin.SHORT_VARCHAR
            ? Builtin.TEXT
            : base == Builtin.SCALED_NUMERIC ? Builtin.NUMERIC : base;
    return members.stream().filter(passed::equals).findFirst();
  }

  public boolean offers(Comparison comparison) {
    return methods.contains(AccessMethod.BTREE)
        || comparison == Comparison.EQ
        || comparison == Comparison.NE;
  }

  @Override
  public boolean supports(AccessMethod method, SqlType type) {
    return methods.contains(method) && memberFor(type).isPresent();
  }

  @Override
  public Rank rank(SqlType type, String value) {
    return order.rank(
        memberFor(type).orElseThrow(() -> new Invalid("a class accepts its key")), value);
  }
}
