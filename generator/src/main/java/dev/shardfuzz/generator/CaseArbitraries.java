package dev.shardfuzz.generator;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.generator.schemas.TypeGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * Cases as jqwik {@link Arbitrary}s. jqwik draws the seed and the grammar does the rest: its own
 * combinators sample under one lock and cannot shrink a case, which the reducers do instead.
 */
public final class CaseArbitraries {
  private CaseArbitraries() {}

  public static Arbitrary<Case> cases(Dialect dialect, Selection selection) {
    CaseGenerator generator = new CaseGenerator(dialect, selection);
    return seeds().map(seed -> generator.generate(seed, 0));
  }

  /** The types, families and value pools that cases are built from. */
  public static Arbitrary<Palette> palettes(Dialect dialect, Selection selection) {
    return seeds()
        .map(seed ->
            TypeGenerator.palette(
                new Draw(new Dice(seed, 0), dialect, selection.only(), selection.without())));
  }

  private static Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(random -> random.nextLong());
  }
}
