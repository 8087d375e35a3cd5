package dev.shardfuzz.runners.triage;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Asks a side for a step's plan. */
public final class Plans {
  private static final Pattern NODE = Pattern.compile("->|^ *- ");
  private static final Pattern DETAIL =
      Pattern.compile("(?<=Scan) (on|using) .*| +\\(.*|\\[.*|\\d+");

  private Plans() {}

  /** The lines of {@code EXPLAIN}; none if the step has no plan, or the side will not show it. */
  public static List<String> of(Step step, Case schema, Printer printer, Session session) {
    if (has(step)
        && session.execute(printer.explained(step, schema)) instanceof Outcome.Rows plan) {
      return printer.syntax().plan(Lists.map(plan.rows(), row -> row.getFirst().orElse("")));
    }
    return List.of();
  }

  static boolean has(Step step) {
    return !(step instanceof Step.UniqueIndex
        || step instanceof Step.Audit
        || Nodes.contains(step, Write.Copy.class));
  }

  /** The plan's tree of nodes, without names, conditions or numbers. */
  public static String shape(List<String> plan) {
    return IntStream.range(0, plan.size())
        .filter(line -> line == 0 || NODE.matcher(plan.get(line)).find())
        .mapToObj(line -> DETAIL.matcher(plan.get(line)).replaceAll(""))
        .distinct()
        .collect(joining("\n"));
  }
}
