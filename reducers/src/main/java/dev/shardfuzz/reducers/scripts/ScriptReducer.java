package dev.shardfuzz.reducers.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a small pair of scripts for which a predicate still holds. Both sides always shrink alike.
 */
public final class ScriptReducer {
  private final Predicate<ScriptPair> shows;
  private final Predicate<Turn> pinned;
  private final BooleanSupplier stopping;
  private ScriptPair best;

  /**
   * The predicate must hold for the start.
   *
   * @param pinned the settings of which the last stays, whether it matters on this server or not
   */
  public ScriptReducer(
      ScriptPair start,
      Predicate<ScriptPair> shows,
      Predicate<Turn> pinned,
      BooleanSupplier stopping) {
    this.best = start;
    this.shows = shows;
    this.pinned = pinned;
    this.stopping = stopping;
  }

  /** Goes on until no statement and no row can be left out, or until it is told to stop. */
  public ScriptPair reduce() {
    ScriptPair before;
    do {
      before = best;
      dropStatements();
      IntStream.range(0, best.turns().size()).forEach(this::dropRows);
    } while (!best.equals(before) && !stopping.getAsBoolean());
    return best;
  }

  private void dropStatements() {
    ScriptPair whole = best;
    List<List<Turn>> units = whole.units();
    List<Integer> all = IntStream.range(0, units.size()).boxed().toList();
    int kept =
        all.stream().filter(unit -> pinned.test(units.get(unit).getFirst())).reduce(-1, Math::max);
    shrink(
        Lists.filter(all, unit -> unit != kept),
        0,
        chosen ->
            whole.withSetup(
                Stream.concat(chosen.stream(), Stream.of(kept).filter(unit -> unit >= 0))
                    .sorted()
                    .flatMap(unit -> units.get(unit).stream())
                    .toList()));
  }

  private void dropRows(int index) {
    ScriptPair whole = best;
    Turn turn = whole.turns().get(index);
    Optional<Rows> target = turn.target().flatMap(Rows::of);
    Optional<Rows> reference = turn.reference().flatMap(Rows::of);
    if (target.isPresent()
        && reference.isPresent()
        && (!whole.handWritten() || target.get().rows().equals(reference.get().rows()))) {
      // A derived reference has the same rows in the same places, however it spells them.
      shrink(
          IntStream.range(0, target.get().rows().size()).boxed().toList(),
          1,
          places ->
              whole.with(
                  index,
                  new Turn(
                      target.map(own -> own.keeping(places)),
                      reference.map(own -> own.keeping(places)),
                      turn.role())));
    }
  }

  /** Leaves out ever shorter runs, from the end, since later statements need earlier ones. */
  private <T> void shrink(List<T> all, int least, Function<List<T>, ScriptPair> build) {
    List<T> kept = all;
    for (int run = Integer.highestOneBit(kept.size()); run > 0; run /= 2) {
      for (int end = kept.size(); end > 0 && !stopping.getAsBoolean(); end -= run) {
        List<T> fewer =
            Lists.concat(kept.subList(0, Math.max(0, end - run)), kept.subList(end, kept.size()));
        ScriptPair candidate = build.apply(fewer);
        if (fewer.size() >= least && shows.test(candidate)) {
          kept = fewer;
          best = candidate;
        }
      }
    }
  }
}
