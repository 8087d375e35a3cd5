package dev.shardfuzz.model.scripts;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds which statements of two hand-written scripts belong together. */
record Alignment(Function<ScriptStatement, Turn> derivation) {
  /** Pairs the statements in order, after setting aside those that only an engine needs. */
  List<Turn> strictly(List<ScriptStatement> target, List<ScriptStatement> reference) {
    List<Turn> own = Lists.map(target, derivation);
    List<ScriptStatement> answers =
        Lists.filter(reference, statement -> derivation.apply(statement).role() == Role.SHARED);
    long questions = own.stream().filter(turn -> turn.role() == Role.SHARED).count();
    if (questions == answers.size() && answers.size() == reference.size()) {
      Iterator<ScriptStatement> next = answers.iterator();
      return Lists.map(
          own,
          turn ->
              turn.role() == Role.SHARED
                  ? new Turn(turn.target(), Optional.of(next.next()), Role.SHARED)
                  : Turn.onTarget(turn.statement(), turn.role()));
    }
    if (target.size() == reference.size()) {
      return zip(target, reference);
    }
    require(
        questions == answers.size(),
        "the script has %d statements to compare and the reference's has %d; put a line \"-- probe\" into both, with the same statements after it"
            .formatted(questions, answers.size()));
    return loosely(target, reference);
  }

  /**
   * Pairs the statements that are the same but for the distribution, and keeps each side's order.
   */
  List<Turn> loosely(List<ScriptStatement> target, List<ScriptStatement> reference) {
    Map<String, TreeSet<Integer>> places = new HashMap<>();
    for (int i = 0; i < reference.size(); i++) {
      places.computeIfAbsent(key(reference.get(i)), key -> new TreeSet<>()).add(i);
    }
    List<Turn> turns = new ArrayList<>();
    List<Turn> unmatched = new ArrayList<>();
    int next = 0;
    for (Turn turn : Lists.map(target, derivation)) {
      String key = key(turn.reference().orElse(turn.statement()));
      Integer match = places.getOrDefault(key, new TreeSet<>()).ceiling(next);
      if (match == null) {
        unmatched.add(turn);
      } else {
        turns.addAll(gap(unmatched, reference.subList(next, match)));
        turns.add(new Turn(turn.target(), Optional.of(reference.get(match)), turn.role()));
        unmatched.clear();
        next = match + 1;
      }
    }
    return Lists.concat(turns, gap(unmatched, reference.subList(next, reference.size())));
  }

  /** Where the sides go different ways, neither's statements mean anything without the other's. */
  private static List<Turn> gap(List<Turn> target, List<ScriptStatement> reference) {
    boolean onlyLayout = reference.isEmpty() && target.stream().noneMatch(Alignment::changesData);
    boolean pairs = target.stream().filter(Alignment::changesData).count() == reference.size();
    Iterator<ScriptStatement> next = reference.iterator();
    List<Turn> turns = new ArrayList<>();
    for (Turn turn : target) {
      if (onlyLayout || (pairs && !changesData(turn))) {
        turns.add(Turn.onTarget(turn.statement(), turn.role()));
      } else if (pairs) {
        turns.add(new Turn(turn.target(), Optional.of(next.next()), Role.SHARED));
      } else {
        boolean leads = turns.isEmpty() && !reference.isEmpty();
        turns.add(Turn.onTarget(turn.statement(), leads ? Role.LAYOUT : Role.COMPANION));
      }
    }
    next.forEachRemaining(
        statement -> turns.add(new Turn(Optional.empty(), Optional.of(statement), Role.COMPANION)));
    return turns;
  }

  private static boolean changesData(Turn turn) {
    return turn.role() == Role.SHARED || turn.role() == Role.RESHAPING;
  }

  private static List<Turn> zip(List<ScriptStatement> target, List<ScriptStatement> reference) {
    return IntStream.range(0, target.size())
        .mapToObj(
            i -> new Turn(Optional.of(target.get(i)), Optional.of(reference.get(i)), Role.SHARED))
        .toList();
  }

  private static String key(ScriptStatement statement) {
    return statement.text().replaceAll("\\s+", " ");
  }
}
