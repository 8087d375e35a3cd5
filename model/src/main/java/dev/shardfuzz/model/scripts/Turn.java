package dev.shardfuzz.model.scripts;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What each side runs at one point of a pair of scripts. At least one side runs something. */
public record Turn(
    Optional<ScriptStatement> target, Optional<ScriptStatement> reference, Role role) {
  /** What the statement is for. Only a shared one has results to compare. */
  public enum Role {
    SHARED,
    /** A setting of the engine or its planner. */
    SETTING,
    /** Says where rows are kept, and changes none. */
    LAYOUT,
    /** Adds or removes rows by way of the layout, as dropping a partition does. */
    RESHAPING,
    /** Completes the turn before it, as by repeating it on other nodes. */
    COMPANION
  }

  public static Turn shared(ScriptStatement statement) {
    return new Turn(Optional.of(statement), Optional.of(statement), Role.SHARED);
  }

  public static Turn onTarget(ScriptStatement statement, Role role) {
    return new Turn(Optional.of(statement), Optional.empty(), role);
  }

  /** The target's statement, if it has one. */
  public ScriptStatement statement() {
    return target.or(() -> reference).orElseThrow();
  }

  /** The turn with the text of both sides rewritten. */
  public Turn map(UnaryOperator<String> rewrite) {
    Function<ScriptStatement, ScriptStatement> each =
        side -> side.withText(rewrite.apply(side.text()));
    return new Turn(target.map(each), reference.map(each), role);
  }
}
