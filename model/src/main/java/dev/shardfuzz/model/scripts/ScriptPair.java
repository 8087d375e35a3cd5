package dev.shardfuzz.model.scripts;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The target's script and the reference's, side by side.
 *
 * @param handWritten whether the reference's was given, not derived
 */
public record ScriptPair(List<Turn> setup, List<Turn> probe, Marker marker, boolean handWritten) {
  /** Gives the reference what is left of each statement without the distribution. */
  public static ScriptPair derived(
      SourceScript script, Function<ScriptStatement, Turn> derivation) {
    return new ScriptPair(
        Lists.map(Lists.concat(script.fixtures(), script.setup()), derivation),
        Lists.map(script.probe(), derivation),
        script.marker(),
        false);
  }

  /**
   * Throws {@link Invalid} unless the statements to compare pair up. Fixtures are always derived.
   */
  public static ScriptPair given(
      SourceScript target, SourceScript reference, Function<ScriptStatement, Turn> derivation) {
    require(
        target.marker() == reference.marker(), "the two scripts need the same \"-- probe\" line");
    return new ScriptPair(
        Lists.concat(
            Lists.map(target.fixtures(), derivation),
            new Alignment(derivation).loosely(target.setup(), reference.setup())),
        new Alignment(derivation).strictly(target.probe(), reference.probe()),
        target.marker(),
        true);
  }

  public List<Turn> turns() {
    return Lists.concat(setup, probe);
  }

  public ScriptPair withSetup(List<Turn> other) {
    return new ScriptPair(other, probe, marker, handWritten);
  }

  /** The pair with one of its {@link #turns} replaced. */
  public ScriptPair with(int index, Turn turn) {
    return index < setup.size()
        ? withSetup(Lists.with(setup, index, turn))
        : new ScriptPair(setup, Lists.with(probe, index - setup.size(), turn), marker, handWritten);
  }

  /** How many statements the target runs. */
  public long size() {
    return turns().stream().filter(turn -> turn.target().isPresent()).count();
  }

  /** The set-up in the pieces that can only be left out whole. */
  public List<List<Turn>> units() {
    List<List<Turn>> units = new ArrayList<>();
    for (Turn turn : setup) {
      if (units.isEmpty() || turn.role() != Role.COMPANION) {
        units.add(new ArrayList<>());
      }
      units.getLast().add(turn);
    }
    return units;
  }
}
