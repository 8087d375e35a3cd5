package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.types.Builtin;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A rewrite that keeps a statement's meaning and avoids one bug. If the sides then agree, that bug
 * was the whole story; if not, there is a second one.
 */
public final class Antidote {
  private Antidote() {}

  /**
   * Hides from the optimizer each condition of the probe that plays the trigger's part. Empty if
   * there is none.
   */
  public static Optional<Case> apply(Set<Feature> trigger, Case reproducer, Dialect dialect) {
    if (reproducer.steps().isEmpty()) {
      return Optional.empty();
    }
    Step last = reproducer.steps().getLast();
    Checker.Checked checked = Checker.check(last, reproducer, dialect);
    Map<Expr, Set<Feature>> parts = new LinkedHashMap<>();
    for (Feature feature : checked.uses().features()) {
      Set<Feature> role = Roles.of(Set.of(feature));
      if (!role.isEmpty() && trigger.containsAll(role)) {
        checked.uses().nodesWith(feature).stream()
            .filter(node ->
                node instanceof Expr condition
                    && checked
                        .facts()
                        .of(condition)
                        .filter(value -> value.type() == Builtin.BOOL)
                        .isPresent())
            .forEach(node ->
                parts
                    .computeIfAbsent((Expr) node, absent -> EnumSet.noneOf(Feature.class))
                    .addAll(role));
      }
    }
    Set<Feature> comparisonRoles =
        trigger.stream()
            .filter(feature ->
                feature.group() == Feature.Group.ROLE
                    && feature != Feature.DISTRIBUTION_KEY_GROUPING)
            .collect(Collectors.toSet());
    int most =
        parts.values().stream().mapToInt(roles -> shared(roles, comparisonRoles)).max().orElse(0);
    parts.values().removeIf(roles -> shared(roles, comparisonRoles) < most);
    Case hidden =
        reproducer.withSteps(
            Lists.with(
                reproducer.steps(), reproducer.steps().size() - 1, hide(last, parts.keySet())));
    return Optional.of(hidden)
        .filter(rewritten -> !parts.isEmpty() && Checker.accepts(rewritten, dialect));
  }

  private static int shared(Set<Feature> one, Set<Feature> other) {
    return (int) one.stream().filter(other::contains).count();
  }

  /** No optimizer looks inside {@code COALESCE}. */
  @SuppressWarnings("unchecked")
  private static <T extends Node> T hide(T node, Set<Expr> conditions) {
    Node inner = node.mapChildren(child -> hide(child, conditions));
    return (T)
        (node instanceof Expr && conditions.contains(node)
            ? Expr.Call.of(Routine.COALESCE, (Expr) inner, Expr.Literal.nullOf(Builtin.BOOL))
            : inner);
  }
}
