package dev.shardfuzz.generator;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.generator.schemas.TableGenerator;
import dev.shardfuzz.generator.schemas.TypeGenerator;
import dev.shardfuzz.generator.steps.StepGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.CheckedCase;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;

/** Builds the case that a seed and an index name. */
public record CaseGenerator(Dialect dialect, Selection selection) {
  /** Raised whenever a seed and index would name another case than in the last release. */
  public static final int VERSION = 4;

  /** How many schemas are tried in search of one on which the wanted features can occur. */
  private static final int SCHEMAS = 200;

  /** The case has no steps if the selection leaves nothing to generate. */
  public Case generate(long seed, long index) {
    return checked(seed, index).whole();
  }

  /** The same, for a caller that would otherwise check each step again. */
  public CheckedCase checked(long seed, long index) {
    Dice dice = new Dice(seed, index);
    for (int i = 0; i < SCHEMAS; i++) {
      Draw draw = new Draw(dice, dialect, selection.only(), selection.without());
      Palette palette = TypeGenerator.palette(draw);
      Case schema = schema(draw, palette);
      if (!schema.tables().isEmpty()) {
        CheckedCase drawn =
            new StepSequence(draw, selection, new StepGenerator(draw, palette)).on(schema);
        if (!drawn.whole().steps().isEmpty()) {
          return drawn;
        }
      }
    }
    return CheckedCase.unchecked(new Case(List.of(), List.of()), dialect);
  }

  private Case schema(Draw draw, Palette palette) {
    List<Table> tables = new ArrayList<>();
    for (int count = draw.dice().pick(List.of(2, 2, 3, 3, 3, Case.MAX_TABLES));
        count > 0;
        count--) {
      draw.attempt(
              2 * StepSequence.TRIES,
              () -> {
                Table table = new TableGenerator(draw, palette).table(tables.size() + 1, tables);
                Case schema = new Case(Lists.append(tables, table), List.of());
                schema
                    .tables()
                    .forEach(each ->
                        require(
                            selection.allows(Checker.check(each, schema, dialect)),
                            "the user allows the features"));
                return table;
              })
          .ifPresent(tables::add);
    }
    return new Case(List.copyOf(tables), List.of());
  }
}
