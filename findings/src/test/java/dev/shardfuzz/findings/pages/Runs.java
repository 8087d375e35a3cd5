package dev.shardfuzz.findings.pages;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Scripts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Runs to show and to merge. */
public final class Runs {
  /** Would act in HTML, XML, Markdown, a terminal or a shell if it were not kept as text. */
  static final String HOSTILE =
      "</pre></script></style></title><img src=x onerror=\"window.owned=1\"><script>window.owned=1</script>"
          + "' \" ]]> <!-- &amp; | **bold** [link](http://example.org) `code` $(id) "
          + "\u0000\u001b[2J\r\uffff\u202e\ud800 é😀\n```\n# heading\n</details>";

  /** The same as a reader should see it. */
  static final String SHOWN =
      HOSTILE.replace(
          "\u0000\u001b[2J\r\uffff\u202e\ud800",
          "{U+0000}{U+001B}[2J{U+000D}{U+FFFF}{U+202E}{U+D800}");

  private Runs() {}

  /** A finding that has the text wherever a server or a script can put one. */
  public static StoredFinding finding(
      String id, Kind kind, String text, int reproduced, String... trigger) {
    List<String> lines = List.of(text);
    Finding finding =
        new Finding(
            Finding.FORMAT_VERSION,
            id,
            text,
            Engine.CITUS,
            kind,
            Optional.empty(),
            List.of(trigger),
            List.of(),
            Optional.empty(),
            lines,
            "1:2",
            1,
            "shardfuzz replay " + text,
            3.5,
            reproduced,
            3,
            reproduced < 3,
            Finding.Side.TARGET,
            Optional.empty(),
            new Difference(
                text, text, text, List.of(List.of(Optional.of(text), Optional.empty())), List.of()),
            lines,
            lines,
            lines,
            Optional.empty(),
            Optional.of(lines));
    Script script = new Script(List.of(), List.of("SELECT '" + text + "'"), false);
    return new StoredFinding(finding, new Scripts(script, script));
  }

  public static Summary.Entry entry(StoredFinding stored, boolean known, long hits) {
    Finding finding = stored.finding();
    return new Summary.Entry(
        finding.id(),
        finding.title(),
        finding.kind(),
        known,
        finding.flaky(),
        !known && finding.counts(),
        finding.features(),
        hits,
        finding.firstSeenSeconds(),
        Optional.of(RunDirectory.pathOf(finding.id())));
  }

  /** Of 10 cases and 100 checks. */
  public static Summary summary(long seed, Shard shard, String text, List<Summary.Entry> entries) {
    Summary.Server server = new Summary.Server(Engine.CITUS, text, text);
    SortedMap<String, Long> counts = new TreeMap<>(Map.of(text, 7L));
    return new Summary(
        Finding.FORMAT_VERSION,
        seed,
        Optional.of(shard),
        text,
        1,
        server,
        server,
        60,
        5,
        0.2,
        10,
        107,
        100,
        80,
        7,
        0,
        3,
        0,
        0,
        9,
        entries,
        new TreeMap<>(Map.of("left-join", 40L, "enum", 0L, text, 1L)),
        counts,
        counts,
        counts,
        Optional.of(List.of(new Summary.Point(30, 50, 6), new Summary.Point(60, 100, 9))),
        Optional.of(Ending.FINISHED),
        Optional.empty());
  }

  /** A new finding with hostile text, then a known one, a flaky one and another new one. */
  static Run hostile() {
    List<StoredFinding> findings =
        List.of(
            finding("aaaaaaaaaa", Kind.ROWS, HOSTILE, 3),
            finding("bbbbbbbbbb", Kind.ERROR, "an old error", 3),
            finding("cccccccccc", Kind.ROWS, "never again", 0),
            finding("dddddddddd", Kind.CRASH, "a crash with LATERAL", 3));
    List<Summary.Entry> entries =
        List.of(
            entry(findings.getFirst(), false, 9),
            entry(findings.get(1), true, 100),
            entry(findings.get(2), false, 1),
            entry(findings.get(3), false, 20));
    return new Run(
        summary(1, Shard.WHOLE, HOSTILE, entries),
        findings.stream()
            .collect(Collectors.toMap(stored -> stored.finding().id(), stored -> stored)));
  }
}
