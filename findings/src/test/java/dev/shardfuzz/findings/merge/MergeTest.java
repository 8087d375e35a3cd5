package dev.shardfuzz.findings.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Standing;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.pages.Runs;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.oracle.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  private static final StoredFinding LONG =
      Runs.finding("aaaaaaaaaa", Kind.ROWS, "a long reproducer", 3);
  private static final StoredFinding SHORT =
      Runs.finding("aaaaaaaaaa", Kind.ROWS, "a short one", 3);
  private static final StoredFinding FLAKY = Runs.finding("aaaaaaaaaa", Kind.ROWS, "flaky", 0);
  private static final StoredFinding OTHER = Runs.finding("bbbbbbbbbb", Kind.ERROR, "another", 3);

  private static final StoredFinding LATERAL =
      Runs.finding("ffffffffff", Kind.CRASH, "with LATERAL, at some length", 3, "lateral");
  private static final StoredFinding DETOUR =
      Runs.finding("cccccccccc", Kind.CRASH, "and a window", 3, "lateral", "window");
  private static final StoredFinding WINDOW =
      Runs.finding("dddddddddd", Kind.ROWS, "no crash", 3, "window");

  @TempDir Path root;

  @Test
  void aLongerWayToABugOfAnotherShardCountsAsThatBug() {
    Summary merged = merge(run("1", shard(1, 2), DETOUR, WINDOW), run("2", shard(2, 2), LATERAL));
    assertThat(merged.findings())
        .containsExactlyInAnyOrder(Runs.entry(LATERAL, false, 4), Runs.entry(WINDOW, false, 2));
    assertThat(RunDirectory.findingsIn(root.resolve("out")))
        .containsExactlyInAnyOrder(LATERAL, WINDOW);
  }

  @Test
  void whatFailsARunIsNotTakenForARelativeThatDoesNot() {
    Path excused =
        run("2", Runs.summary(1, shard(2, 2), "", List.of(Runs.entry(LATERAL, true, 2))), LATERAL);
    assertThat(merge(run("1", shard(1, 2), DETOUR), excused).thatAre(Standing.NEW))
        .containsExactly(Runs.entry(DETOUR, false, 2));
  }

  @Test
  void aLongerWayToAnEarlierBugIsNotNew() {
    Summary merged =
        merge(
            List.of(run("tonight", shard(1, 1), DETOUR, WINDOW)),
            List.of(run("monday", shard(1, 1), LATERAL)));
    assertThat(merged.thatAre(Standing.NEW)).containsExactly(Runs.entry(WINDOW, false, 2));
    assertThat(merged.merged().orElseThrow().since().orElseThrow().notSeen()).isEmpty();
  }

  @Test
  void aFingerprintGetsItsBestReproducerAndAllItsHits() {
    Summary merged =
        merge(
            run("1", shard(1, 3), FLAKY),
            run("2", shard(2, 3), LONG, OTHER),
            run("3", shard(3, 3), SHORT));
    assertThat(RunDirectory.findingsIn(root.resolve("out"))).containsExactly(SHORT, OTHER);
    assertThat(merged.findings())
        .containsExactly(Runs.entry(SHORT, false, 6), Runs.entry(OTHER, false, 2));
    assertThat(merged.howItEnded()).isEqualTo(Ending.FINISHED);
    assertThat(merged.checks()).isEqualTo(300);
    assertThat(merged.checksByFeature()).containsEntry("left-join", 120L);
    assertThat(merged.timeline().orElseThrow().getLast()).isEqualTo(new Summary.Point(60, 300, 9));
    assertThat(RunDirectory.read(root.resolve("out")).orElseThrow().summary()).isEqualTo(merged);
  }

  @Test
  void aMissingShardMakesItIncompleteUntilThatIsAdded() {
    assertThat(merge(run("1", shard(1, 3), LONG), run("3", shard(3, 3))).howItEnded())
        .isEqualTo(Ending.broken("seed 1 lacks shard 2/3"));
    assertThat(root.resolve("out/junit.xml")).content().contains("errors=\"1\"");

    Summary whole = merge(root.resolve("out"), run("2", shard(2, 3)));
    assertThat(whole.howItEnded()).isEqualTo(Ending.FINISHED);
    assertThat(whole.cases()).isEqualTo(30);
    assertThat(RunDirectory.findingsIn(root.resolve("out"))).containsExactly(LONG);
    assertThat(root.resolve("out/earlier/1/junit.xml")).content().contains("lacks shard");
  }

  @Test
  void shardsOfDifferentSeedsDoNotCompleteEachOther() {
    Path other = run("2", Runs.summary(2, new Shard(2, 2), "", List.of()));
    assertThat(merge(run("1", shard(1, 2)), other).howItEnded().cause())
        .isEqualTo("seed 1 lacks shard 2/2; seed 2 lacks shard 1/2");
  }

  @Test
  void aRunGivenTwiceCountsOnce() {
    Path once = run("1", shard(1, 1), LONG);
    Summary merged = merge(once, once);
    assertThat(merged.findings()).containsExactly(Runs.entry(LONG, false, 2));
    assertThat(merged.merged().orElseThrow().notes())
        .singleElement()
        .asString()
        .contains("counts once");
  }

  @Test
  void aKilledShardKeepsItsLastFindingAndASecondTryMakesUpForIt() {
    Path killed = root.resolve("killed");
    try (RunDirectory files = RunDirectory.create(killed)) {
      files.begin(Runs.summary(1, Shard.WHOLE, "", List.of()));
      files.write(OTHER);
    }
    Summary alone = merge(killed);
    assertThat(alone.howItEnded().cause()).contains("killed is incomplete");
    assertThat(alone.findings()).containsExactly(Runs.entry(OTHER, false, 1));

    Summary retried = merge(killed, run("again", shard(1, 1)));
    assertThat(retried.howItEnded()).isEqualTo(Ending.FINISHED);
    assertThat(retried.merged().orElseThrow().notes())
        .singleElement()
        .asString()
        .contains("ran 2 times");
  }

  @Test
  void aShardThatNeverStartedIsNamed() {
    try (RunDirectory files = RunDirectory.create(root.resolve("2"))) {
      files.finishUnstarted("no server");
    }
    assertThat(merge(run("1", shard(1, 2)), root.resolve("2")).howItEnded().cause())
        .contains("2 never started");
  }

  @Test
  void onlyWhatDidNotFailTheEarlierRunIsNew() {
    Path tonight = run("tonight", shard(1, 1), LONG, OTHER);
    Summary oneNew = merge(List.of(tonight), List.of(run("monday", shard(1, 1), FLAKY, OTHER)));
    assertThat(oneNew.thatAre(Standing.NEW)).containsExactly(Runs.entry(LONG, false, 2));
    assertThat(oneNew.thatAre(Standing.EARLIER)).containsExactly(Runs.entry(OTHER, false, 2));

    Summary noneNew = merge(List.of(run("wednesday", shard(1, 1), SHORT)), List.of(tonight));
    assertThat(noneNew.hasNewFindings()).isFalse();
    assertThat(noneNew.merged().orElseThrow().since().orElseThrow().notSeen())
        .containsExactly("bbbbbbbbbb");
  }

  @Test
  void aRunWithoutItsEmptyDirectoryOrTheLaterFieldsOpens() throws IOException {
    Path old = run("old", shard(1, 1));
    Files.delete(old.resolve("findings"));
    Path json = old.resolve("summary.json");
    Files.writeString(
        json, Files.readString(json).replaceAll("\"(shard|timeline|ending|merged)\"", "\"no-$1\""));
    assertThat(merge(old).howItEnded()).isEqualTo(Ending.FINISHED);
  }

  @Test
  void whatIsNoRunIsRefused() throws IOException {
    assertThatThrownBy(() -> merge(root))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("no summary.json");
    Path json = run("1", shard(1, 1), LONG).resolve("findings/aaaaaaaaaa/finding.json");
    Files.writeString(json, Files.readString(json).replace("aaaaaaaaaa", "../../x"));
    assertThatThrownBy(() -> merge(root.resolve("1")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("not a fingerprint");
    assertThat(root.resolve("out")).doesNotExist();
  }

  private static Shard shard(int number, int count) {
    return new Shard(number, count);
  }

  private Path run(String name, Shard shard, StoredFinding... findings) {
    return run(
        name,
        Runs.summary(
            1, shard, "", Lists.map(List.of(findings), stored -> Runs.entry(stored, false, 2))),
        findings);
  }

  private Path run(String name, Summary summary, StoredFinding... findings) {
    try (RunDirectory files = RunDirectory.create(root.resolve(name))) {
      Stream.of(findings).forEach(files::write);
      files.finish(summary);
    }
    return root.resolve(name);
  }

  private Summary merge(Path... runs) {
    return merge(List.of(runs), List.of());
  }

  private Summary merge(List<Path> runs, List<Path> earlier) {
    Merge merge = new Merge(runs, earlier);
    try (RunDirectory out = RunDirectory.create(root.resolve("out"))) {
      return merge.writeTo(out);
    }
  }
}
