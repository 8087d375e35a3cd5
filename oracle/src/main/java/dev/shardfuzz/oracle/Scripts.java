package dev.shardfuzz.oracle;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.print.Exchange;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.SourceScript;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.model.statements.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A reproducer as two scripts, which show a difference without the model that they came from. */
public record Scripts(Script target, Script reference) {
  private static final String NOTHING = "DO $probe$BEGIN END$probe$";

  public Scripts {
    require(
        target.probe().size() == reference.probe().size(),
        "the two scripts need as many statements after their probe lines");
  }

  /** The scripts of a reproducer that showed the mismatch. */
  public static Scripts of(Case reproducer, Mismatch mismatch, Dialect dialect) {
    Printer target = Printer.forTarget(dialect);
    Printer reference = Printer.forReference(dialect);
    if (reproducer.steps().isEmpty()) {
      List<String> onTarget = target.setup(reproducer);
      List<String> onReference = reference.setup(reproducer);
      return dialect.isBuiltOnPostgres()
          ? ofSetup(onTarget, onReference, mismatch.statement())
          : ofPlainSetup(onTarget, onReference, mismatch.statement());
    }
    return new Scripts(
        script(reproducer, mismatch, target, dialect),
        script(reproducer, mismatch, reference, dialect));
  }

  /**
   * The reference cannot run most of a layout's statements; then both probes are blocks that print
   * alike on success.
   */
  private static Scripts ofSetup(List<String> target, List<String> reference, String failed) {
    if (failed.startsWith("ANALYZE")) {
      return new Scripts(
          new Script(target.subList(0, target.indexOf(failed)), List.of(failed), false),
          new Script(reference, List.of(failed), false));
    }
    return inBlocks(target.subList(0, Math.max(0, target.indexOf(failed))), reference, failed);
  }

  /**
   * Without blocks, a statement that loads rows prints their count, so the reference's probe is its
   * counterpart.
   */
  private static Scripts ofPlainSetup(List<String> target, List<String> reference, String failed) {
    List<String> before = target.subList(0, Math.max(0, target.indexOf(failed)));
    Predicate<String> loads = sql -> sql.startsWith("INSERT");
    Script counterpart = new Script(reference, List.of(NOTHING), false);
    if (loads.test(failed)) {
      String same = Lists.filter(reference, loads).get(Lists.filter(before, loads).size());
      counterpart = new Script(reference.subList(0, reference.indexOf(same)), List.of(same), false);
    }
    return new Scripts(new Script(before, List.of(failed), false), counterpart);
  }

  private static Scripts inBlocks(List<String> target, List<String> reference, String probe) {
    return new Scripts(
        new Script(target, List.of(Printer.silent(probe)), false),
        new Script(reference, List.of(NOTHING), false));
  }

  /** The scripts of a user's pair. What one side alone runs after the probe line is left out. */
  public static Scripts of(ScriptPair pair) {
    List<String> target = texts(pair.setup(), Turn::target);
    List<String> reference = texts(pair.setup(), Turn::reference);
    List<Turn> shared =
        Lists.filter(
            pair.probe(), turn -> turn.role() == Turn.Role.SHARED && turn.reference().isPresent());
    if (shared.isEmpty()) {
      return inBlocks(target, reference, pair.probe().getFirst().statement().text());
    }
    boolean ordered = pair.marker() == SourceScript.Marker.ORDERED;
    return new Scripts(
        new Script(target, texts(shared, Turn::target), ordered),
        new Script(reference, texts(shared, Turn::reference), ordered));
  }

  private static List<String> texts(
      List<Turn> turns, Function<Turn, Optional<ScriptStatement>> side) {
    return turns.stream().map(side).flatMap(Optional::stream).map(ScriptStatement::text).toList();
  }

  private static Script script(
      Case reproducer, Mismatch mismatch, Printer printer, Dialect dialect) {
    List<String> setup = new ArrayList<>(printer.setup(reproducer));
    List<String> closing = new ArrayList<>();
    List<Step> steps = reproducer.steps();
    for (int depth = 0; ; depth++) {
      for (Step step : steps.subList(0, steps.size() - 1)) {
        setup.addAll(printer.statements(step, reproducer, depth));
      }
      if (!(steps.getLast() instanceof Step.Block block)) {
        break;
      }
      setup.add(Printer.open(depth));
      closing.add(0, Printer.close(depth, block.kept()));
      steps = block.steps();
    }
    Step step = steps.getLast();
    Exchange exchange = printer.exchange(step, reproducer);
    setup.addAll(exchange.prelude());
    List<String> probe = new ArrayList<>(exchange.statements());
    probe.addAll(exchange.cleanup());
    if (reproducer.tables().stream()
        .anyMatch(table -> Printer.contents(table).equals(mismatch.statement()))) {
      // A run reads what a write left with the write's switches reset.
      List<String> resets = Printer.forTarget(dialect).exchange(step, reproducer).resets();
      probe.addAll(resets.equals(exchange.resets()) ? resets : Lists.map(resets, Scripts::idle));
      probe.add(mismatch.statement());
    }
    probe.addAll(closing);
    boolean onlyOrderDiffers =
        mismatch.kind().isWrongResult()
            && mismatch.missing().isEmpty()
            && mismatch.extra().isEmpty()
            && !Checker.check(step, reproducer, dialect).sortedBy().isEmpty();
    return new Script(setup, probe, onlyOrderDiffers);
  }

  /** For the reference, which lacks the switch: a statement that only prints alike. */
  private static String idle(String reset) {
    return reset.startsWith("RESET") ? "RESET application_name" : "SET application_name = DEFAULT";
  }

  /**
   * Runs both scripts from nothing, and gives the verdict on the first probe statement on which
   * they do not agree.
   *
   * @param kind what a difference in results counts as
   */
  public Verdict run(Sides sides, Kind kind) {
    Verdict verdict =
        sides
            .setUp(target.setup(), reference.setup())
            .map(Scripts::unanswered)
            .orElseGet(() -> probe(sides, kind));
    sides.reference().executeAll(Syntax.POSTGRES.tidy(reference.all()));
    sides.target().executeAll(sides.dialect().syntax().tidy(target.all()));
    return verdict;
  }

  /** A script whose set-up fails shows nothing about its probe. */
  private static Verdict unanswered(Verdict failure) {
    return failure
        .difference()
        .filter(mismatch -> mismatch.kind() != Kind.CRASH)
        .<Verdict>map(mismatch -> new Verdict.Unanswered(mismatch.statement(), mismatch.actual()))
        .orElse(failure);
  }

  private Verdict probe(Sides sides, Kind kind) {

    Verdict verdict = new Verdict.Agree(false, false);
    for (int i = 0; i < target.probe().size() && verdict instanceof Verdict.Agree; i++) {
      String statement = target.probe().get(i);
      Outcome expected = sides.reference().execute(reference.probe().get(i));
      int width =
          target.ordered() && expected instanceof Outcome.Rows result && !result.rows().isEmpty()
              ? result.rows().getFirst().size()
              : 0;
      verdict =
          sides
              .judge()
              .compare(
                  kind,
                  statement,
                  expected,
                  sides.target().execute(statement),
                  IntStream.range(0, width).boxed().toList());
      if (verdict instanceof Verdict.Agree agree && agree.rejected()) {
        break;
      }
    }
    return verdict;
  }
}
