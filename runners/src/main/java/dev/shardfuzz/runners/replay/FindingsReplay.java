package dev.shardfuzz.runners.replay;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.runners.Replay;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Runs stored findings again, one after the other. */
public final class FindingsReplay {
  private FindingsReplay() {}

  /**
   * Tells of each subject as soon as it has run. Gives what became of those that are meant for the
   * target, since one known-issues file may serve several engines.
   */
  public static Set<Recurrence> run(
      List<Subject> subjects, Replay replay, BiConsumer<Subject, Replayed> listener) {
    Engine engine = replay.dialect().engine();
    if (subjects.stream().allMatch(subject -> subject.obstacleOn(engine).isPresent())) {
      Subject first = subjects.getFirst();
      throw new BadInput(
          "cannot replay "
              + first.name().split(" ", -1)[0]
              + ": "
              + first.obstacleOn(engine).orElseThrow()
              + "; name its server with --url");
    }
    Set<Recurrence> all = EnumSet.noneOf(Recurrence.class);
    for (Subject subject : subjects) {
      Optional<String> obstacle = subject.obstacleOn(engine);
      Replayed replayed =
          obstacle
              .map(reason -> Replayed.because(Recurrence.CANNOT_RUN, reason))
              .orElseGet(() -> subject.runOn(replay));
      if (obstacle.isEmpty()) {
        all.add(replayed.recurrence());
      }
      listener.accept(subject, replayed);
    }
    return all;
  }
}
