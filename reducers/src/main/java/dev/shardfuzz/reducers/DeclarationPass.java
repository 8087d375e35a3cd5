package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes each family, function and custom type plainer. What is no longer used is no longer
 * declared.
 */
final class DeclarationPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<Case> candidates =
        new ArrayList<>(
            List.of(Nodes.rewrite(source, Namespace.class, namespace -> Namespace.MAIN)));
    for (Declaration declared : source.declarations()) {
      plainer(declared)
          .forEach(plainer -> candidates.add(Nodes.replace(source, declared, plainer)));
    }
    return candidates;
  }

  private static List<Node> plainer(Declaration declared) {
    if (declared instanceof Collation) {
      return List.of(Collation.C);
    }
    List<Node> plainer = new ArrayList<>(Edits.plainer(declared));
    plainer.addAll(
        Edits.of(
            declared,
            Order.class,
            order ->
                List.of(
                    new Order(order.key(), order.descending(), Order.Language.PLPGSQL, List.of()),
                    new Order(
                        order.key(), order.descending(), Order.Language.PLPGSQL, order.omitted()),
                    new Order(order.key(), false, order.language(), order.omitted()),
                    new Order(
                        KeyFunction.SAME, order.descending(), order.language(), order.omitted()))));
    plainer.addAll(
        Edits.of(
            declared,
            Order.class,
            order ->
                Lists.map(
                    Edits.shorter(order.omitted()),
                    fewer -> new Order(order.key(), order.descending(), order.language(), fewer))));
    return List.copyOf(plainer);
  }
}
