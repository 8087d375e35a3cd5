package dev.shardfuzz.findings;

import java.util.Locale;

/**
 * How a run ended, or that it has not.
 *
 * @param cause why it is not complete; empty if it is
 */
public record Ending(State state, String cause) {
  public static final Ending FINISHED = new Ending(State.FINISHED, "");
  public static final Ending RUNNING =
      new Ending(
          State.RUNNING,
          "the run had not ended when this was written: it is still going, or was killed");
  public static final Ending INTERRUPTED =
      new Ending(State.INTERRUPTED, "the run was stopped by a signal");

  /** Only a finished run shows that there was nothing more to find. */
  public enum State {
    RUNNING,
    FINISHED,
    INTERRUPTED,
    BROKEN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Ending broken(String cause) {
    return new Ending(State.BROKEN, cause);
  }

  /** The ending of a run that got to its end, which proves nothing without checks. */
  public static Ending afterChecks(long checks) {
    return checks == 0 ? broken("no checks were made") : FINISHED;
  }

  public boolean complete() {
    return state == State.FINISHED;
  }
}
