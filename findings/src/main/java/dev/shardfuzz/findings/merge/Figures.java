package dev.shardfuzz.findings.merge;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The counters of several runs, as if they had started together. */
record Figures(List<Summary> runs) {
  private static final int POINTS = 200;

  Summary joined(List<Summary.Entry> findings, Ending ending, Merged merged) {
    Summary first = runs.getFirst();
    double seconds = runs.stream().mapToDouble(Summary::elapsedSeconds).max().orElseThrow();
    return new Summary(
        Finding.FORMAT_VERSION,
        first.seed(),
        Optional.empty(),
        distinct(Lists.map(merged.parts(), Merged.Part::label)),
        first.generatorVersion(),
        server(Lists.map(merged.parts(), Merged.Part::target)),
        server(Lists.map(runs, Summary::reference)),
        seconds,
        runs.stream().mapToDouble(Summary::harnessCpuSeconds).sum(),
        runs.stream().mapToDouble(Summary::triageShare).average().orElseThrow(),
        sum(Summary::cases),
        sum(Summary::statements),
        sum(Summary::checks),
        sum(Summary::nonEmptyChecks),
        sum(Summary::refused),
        sum(Summary::referenceErrors),
        sum(Summary::mismatches),
        sum(Summary::unexaminedMismatches),
        sum(Summary::skipped),
        // Runs store how many plans they saw and not which, so only this much is certain.
        runs.stream().mapToLong(Summary::distinctPlans).max().orElseThrow(),
        findings,
        sums(Summary::checksByFeature),
        sums(Summary::plansByTrait),
        sums(Summary::refusals),
        sums(Summary::referenceFailures),
        Optional.of(seconds)
            .filter(any -> runs.stream().allMatch(run -> run.timeline().isPresent()))
            .map(this::timeline),
        Optional.of(ending),
        Optional.of(merged));
  }

  private long sum(ToLongFunction<Summary> counter) {
    return runs.stream().mapToLong(counter).sum();
  }

  private SortedMap<String, Long> sums(Function<Summary, SortedMap<String, Long>> counters) {
    SortedMap<String, Long> sums = new TreeMap<>();
    runs.forEach(
        run -> counters.apply(run).forEach((name, count) -> sums.merge(name, count, Long::sum)));
    return sums;
  }

  private List<Summary.Point> timeline(double seconds) {
    return IntStream.rangeClosed(0, POINTS)
        .mapToObj(step -> at(seconds * ((double) step / POINTS)))
        .toList();
  }

  private Summary.Point at(double seconds) {
    List<Summary.Point> latest =
        runs.stream()
            .flatMap(run ->
                run.timeline().orElseThrow().stream()
                    .takeWhile(point -> point.seconds() <= seconds)
                    .reduce((earlier, later) -> later)
                    .stream())
            .toList();
    return new Summary.Point(
        seconds,
        latest.stream().mapToLong(Summary.Point::checks).sum(),
        latest.stream().mapToLong(Summary.Point::distinctPlans).max().orElse(0));
  }

  private static Summary.Server server(List<Summary.Server> servers) {
    return new Summary.Server(
        servers.getFirst().engine(),
        distinct(Lists.map(servers, Summary.Server::version)),
        distinct(Lists.map(servers, Summary.Server::topology)));
  }

  private static String distinct(List<String> texts) {
    return texts.stream().filter(text -> !text.isEmpty()).distinct().collect(joining("; "));
  }
}
