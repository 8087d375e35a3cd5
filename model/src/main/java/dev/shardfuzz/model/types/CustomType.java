package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Lists;
import java.util.List;
import java.util.Optional;

/** A type that the case creates. */
public sealed interface CustomType extends SqlType, Declaration {
  Namespace namespace();

  /** Its labels are declared out of alphabetical order. */
  record EnumType(int id, Namespace namespace) implements CustomType {
    private static final List<String> LABELS = List.of("red", "green", "blue", "cyan", "pink");

    @Override
    public List<String> samples() {
      return LABELS;
    }

    @Override
    public Rank rank(String value) {
      return Rank.of(LABELS.indexOf(value));
    }

    @Override
    public boolean hasLookalikes() {
      return false;
    }
  }

  /** A domain, whose check, if it has one, rules out one value. */
  record Domain(int id, Namespace namespace, Builtin over, Optional<String> excluded)
      implements CustomType {
    @Override
    public List<String> samples() {
      return Lists.filter(
          over.samples(), value -> excluded.filter(out -> rank(out).equals(rank(value))).isEmpty());
    }

    @Override
    public Rank rank(String value) {
      return over.rank(value);
    }

    @Override
    public boolean hasLookalikes() {
      return over.hasLookalikes();
    }

    @Override
    public SqlType base() {
      return over;
    }

    @Override
    public double storedLimit() {
      return over.storedLimit();
    }
  }

  /** A row type of two fields: {@code a} of the given type, and the integer {@code b}. */
  record Composite(int id, Namespace namespace, Builtin first) implements CustomType {
    private List<List<String>> classes() {
      return first.fill("(%1$s,1)", "(%1$s,2)", "(%1$s,)", "(%2$s,1)", "(,1)", "(,)");
    }

    @Override
    public List<String> samples() {
      return Rank.flatten(classes());
    }

    @Override
    public Rank rank(String value) {
      return Rank.among(classes(), value);
    }

    @Override
    public boolean hasLookalikes() {
      return first.hasLookalikes();
    }
  }

  /** A continuous range type. */
  record RangeType(int id, Namespace namespace, Builtin subtype) implements CustomType {
    private List<List<String>> classes() {
      return subtype.fill(
          "empty", "(,%2$s)", "[%1$s,%2$s)", "[%1$s,%2$s]", "(%1$s,%2$s)", "[%2$s,)");
    }

    @Override
    public List<String> samples() {
      return Rank.flatten(classes());
    }

    @Override
    public Rank rank(String value) {
      return Rank.among(classes(), value);
    }

    @Override
    public boolean hasLookalikes() {
      return subtype.hasLookalikes();
    }
  }

  /**
   * Stored and spelled as {@code like}, to which it is binary-coercible, with default classes of
   * its own.
   */
  record BaseType(int id, Namespace namespace, Builtin like, Order order, boolean implicitCast)
      implements CustomType {
    @Override
    public List<String> samples() {
      return like.samples();
    }

    @Override
    public Rank rank(String value) {
      return order.rank(like, value);
    }

    @Override
    public boolean hasLookalikes() {
      return order.key().merges();
    }

    @Override
    public double storedLimit() {
      return like.storedLimit();
    }
  }
}
