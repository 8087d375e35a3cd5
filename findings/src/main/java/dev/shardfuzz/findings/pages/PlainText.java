package dev.shardfuzz.findings.pages;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Standing;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.merge.Merged;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The words that all pages, and the terminal, use for a run and its findings. */
public final class PlainText {
  /** What XML forbids, what acts on a terminal, and what reverses the text around it. */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t\\n]]");

  private PlainText() {}

  /** The text with its control characters spelled out. */
  public static String visible(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(found -> "{U+%04X}".formatted(found.group().codePointAt(0)));
  }

  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String duration(double seconds) {
    long whole = Math.round(seconds);
    if (whole < 60) {
      return whole + " s";
    }
    return whole < 3600
        ? whole / 60 + " min" + (whole % 60 == 0 ? "" : " " + whole % 60 + " s")
        : whole / 3600 + " h" + (whole % 3600 < 60 ? "" : " " + whole % 3600 / 60 + " min");
  }

  /** The verdict in a few words. */
  public static String headline(Summary summary) {
    int fresh = summary.thatAre(Standing.NEW).size();
    if (summary.howItEnded().complete()) {
      return fresh == 0 ? "No new findings" : count(fresh, "new finding");
    }
    return "Incomplete run" + (fresh == 0 ? "" : ", with " + count(fresh, "new finding"));
  }

  /** What was run, by the name of each fact. */
  public static Map<String, String> facts(Summary summary) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Target", summary.target().version() + ", " + summary.target().topology());
    facts.put("Reference", summary.reference().version());
    facts.put(
        "Seed",
        summary
            .merged()
            .map(merged ->
                merged.parts().stream()
                    .map(part -> Long.toString(part.seed()))
                    .distinct()
                    .collect(joining(", ")))
            .orElseGet(() -> Long.toString(summary.seed())));
    summary
        .shard()
        .filter(shard -> shard.count() > 1)
        .ifPresent(shard -> facts.put("Shard", shard.toString()));
    if (!summary.label().isEmpty()) {
      facts.put("Label", summary.label());
    }
    return facts;
  }

  public static String figures(Summary summary) {
    return "%s in %s, %s. %s refused, %s %s."
        .formatted(
            count(summary.checks(), "check"),
            count(summary.cases(), "case"),
            duration(summary.elapsedSeconds()),
            count(summary.refused(), "statement"),
            number(summary.mismatches()),
            summary.mismatches() == 1 ? "mismatch" : "mismatches");
  }

  /** What a reader must know beside the findings, a sentence each. */
  public static List<String> remarks(Summary summary) {
    List<String> remarks = new ArrayList<>();
    if (summary.unexaminedMismatches() > 0) {
      remarks.add(
          "Mismatches left unexamined for lack of time: "
              + number(summary.unexaminedMismatches())
              + ".");
    }
    summary
        .merged()
        .ifPresent(
            merged -> merged.notes().forEach(note -> remarks.add("Repeated: " + note + ".")));
    summary
        .merged()
        .flatMap(Merged::since)
        .ifPresent(since ->
            remarks.add(
                "Since %s: %d new, %d seen again, %d not seen this time."
                    .formatted(
                        String.join(", ", since.directories()),
                        summary.thatAre(Standing.NEW).size(),
                        since.seenAgain().size(),
                        since.notSeen().size())));
    return remarks;
  }

  /** A finding with all that it takes to see it again, for where its files are not at hand. */
  public static String whole(StoredFinding stored) {
    Finding finding = stored.finding();
    return visible(
        String.join(
            "\n",
            finding.id() + "  " + finding.title(),
            String.join("\n", finding.difference().lines()),
            "\n-- repro.target.sql",
            stored.scripts().target().text(),
            "-- repro.reference.sql",
            stored.scripts().reference().text(),
            finding.replay()));
  }
}
