package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Brings both sides to a case's first state, redoing only what differs from what they hold. */
final class Loader {
  private final Sides sides;
  private final Map<Integer, Table> loaded = new TreeMap<>();
  private final Set<Integer> changed = new TreeSet<>();
  private Optional<Foundation> foundation = Optional.empty();

  Loader(Sides sides) {
    this.sides = sides;
  }

  /** Empty if all went well. */
  Optional<Verdict> load(Case wanted) {
    Foundation needed = Foundation.of(wanted);
    if (foundation.filter(held -> held.covers(needed)).isEmpty()) {
      forget();
      Optional<Verdict> failure =
          sides.setUp(
              sides.targetPrinter().foundation(needed),
              sides.referencePrinter().foundation(needed));
      if (failure.isPresent()) {
        return failure;
      }
      foundation = Optional.of(needed);
    }
    List<Table> stale = Lists.filter(wanted.tables(), table -> !isFresh(table));
    // Tables that foreign keys link, or once linked, go and come together.
    boolean linked =
        Stream.concat(loaded.values().stream(), wanted.tables().stream())
            .anyMatch(table -> table.foreignKey().isPresent());
    return linked && !holds(wanted, true)
        ? replace(List.copyOf(loaded.values()), wanted.tables())
        : replace(
            stale.stream().map(table -> loaded.get(table.id())).filter(Objects::nonNull).toList(),
            stale);
  }

  /**
   * Whether the sides have the case's tables, and if {@code fresh}, unchanged since they were
   * loaded.
   */
  boolean holds(Case wanted, boolean fresh) {
    return foundation.filter(held -> held.covers(Foundation.of(wanted))).isPresent()
        && wanted.tables().stream()
            .allMatch(table -> fresh ? isFresh(table) : table.equals(loaded.get(table.id())))
        && loaded.values().stream()
            .allMatch(table -> table.foreignKey().isEmpty() || wanted.tables().contains(table));
  }

  void markChanged(List<Table> tables) {
    tables.forEach(table -> changed.add(table.id()));
  }

  /** Makes the next load start from nothing. */
  void forget() {
    foundation = Optional.empty();
    loaded.clear();
    changed.clear();
  }

  private boolean isFresh(Table table) {
    return table.equals(loaded.get(table.id())) && !changed.contains(table.id());
  }

  private Optional<Verdict> replace(List<Table> old, List<Table> tables) {
    Function<Printer, List<String>> statements =
        printer ->
            Stream.concat(
                    old.reversed().stream().flatMap(table -> printer.drop(table).stream()),
                    tables.stream().flatMap(table -> printer.table(table).stream()))
                .toList();
    old.forEach(table -> loaded.remove(table.id()));
    tables.forEach(table -> {
      loaded.put(table.id(), table);
      changed.remove(table.id());
    });
    Optional<Verdict> failure =
        sides.setUp(
            statements.apply(sides.targetPrinter()), statements.apply(sides.referencePrinter()));
    failure.ifPresent(verdict -> forget());
    return failure;
  }
}
