package dev.shardfuzz.cli;

import dev.shardfuzz.runners.replay.Recurrence;
import java.util.Set;

/** The exit codes. */
final class Exit {
  static final int NOTHING_NEW = 0;
  static final int FOUND = 1;
  static final int USAGE = 2;
  static final int BROKEN = 3;

  private Exit() {}

  static int of(Set<Recurrence> replayed) {
    if (replayed.stream().anyMatch(Recurrence::differs)) {
      return FOUND;
    }
    return replayed.contains(Recurrence.CANNOT_RUN) ? BROKEN : NOTHING_NEW;
  }
}
