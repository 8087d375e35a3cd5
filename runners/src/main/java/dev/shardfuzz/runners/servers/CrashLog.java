package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.Lists;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks what tells of a crash out of the nodes' logs, be they plain text or Greenplum's CSV. */
final class CrashLog {
  private static final int MAX_LINES = 100;
  private static final int MAX_LENGTH = 600;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Pattern STAMP = Pattern.compile("^\\d{4}-\\d\\d-\\d\\d [\\d:.]{8,}");

  /** A failed assertion goes straight to standard error, without a time. */
  private static final Pattern ENTRY = Pattern.compile("(?m)^(?=\\d{4}-\\d\\d-\\d\\d \\d|TRAP: )");

  private static final Pattern OF_A_CRASH =
      Pattern.compile(
          "^TRAP: |PANIC[:\"]|FailedAssertion|was terminated by (signal|exception)"
              + "|exited with exit code (?!1\\b)|Failed process was running"
              + "|database system was interrupted");

  private CrashLog() {}

  /** As a log in UTC spells it. */
  static String time(Instant instant) {
    return TIME.format(instant);
  }

  /**
   * Each line begins with its node's name. Nodes that only tell of a restart come last.
   *
   * @param since spelled as the logs spell times
   */
  static List<String> excerpt(Map<String, String> logs, String since) {
    return logs.entrySet().stream()
        .map(log -> Lists.map(lines(log.getValue(), since), line -> log.getKey() + ": " + line))
        .sorted(
            Comparator.comparing(
                lines -> lines.stream().allMatch(line -> line.contains("was interrupted"))))
        .flatMap(List::stream)
        .limit(MAX_LINES)
        .toList();
  }

  private static List<String> lines(String log, String since) {
    List<String> entries = new ArrayList<>();
    List<String> undated = new ArrayList<>();
    for (String entry : ENTRY.split(log, -1)) {
      if (OF_A_CRASH.matcher(entry).find()) {
        undated.add(entry);
      }
      Matcher stamp = STAMP.matcher(entry);
      if (stamp.find()) {
        // A log may give whole seconds only.
        String time = stamp.group();
        if (time.compareTo(since) >= 0 || since.startsWith(time)) {
          entries.addAll(undated);
        }
        undated.clear();
      }
    }
    return entries.stream()
        .flatMap(String::lines)
        .filter(line -> !line.isBlank())
        .limit(MAX_LINES)
        .map(ServerUrl::withoutPasswords)
        .map(line -> line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line)
        .toList();
  }
}
