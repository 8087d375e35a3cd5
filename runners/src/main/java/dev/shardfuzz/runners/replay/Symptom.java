package dev.shardfuzz.runners.replay;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.ServerError;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a finding once showed, as far as its record tells. All wrong results are one symptom, since
 * which rows go missing can depend on where they are placed.
 *
 * @param error its SQLSTATE or signature, as the identity has it
 * @param seen the difference itself, which a known-issues file does not keep
 */
record Symptom(Optional<Kind> kind, Optional<String> error, Optional<Difference> seen) {
  private static final Pattern ERROR = Pattern.compile("ERROR (\\w{5}): (.*)", Pattern.DOTALL);

  /** What a difference in results counts as. It must not pass for the error that once was. */
  Kind ofResults() {
    return kind.filter(Kind::isWrongResult).orElse(Kind.ROWS);
  }

  boolean isShownBy(Mismatch now, Script target) {
    boolean alike =
        kind.map(before ->
                before == now.kind() || (before.isWrongResult() && now.kind().isWrongResult()))
            .orElse(true);
    // A build that crashes while it creates the tables has another bug.
    boolean samePlace =
        target.probe().contains(now.statement())
            || seen.filter(before -> before.statement().equals(now.statement())).isPresent();
    return alike && samePlace && (kind.isEmpty() || hasSameError(now));
  }

  private boolean hasSameError(Mismatch now) {
    if (seen.isEmpty()) {
      return error.map(before -> isRecordOf(before, now)).orElse(true);
    }
    Matcher before = ERROR.matcher(seen.get().actual());
    if (!before.matches()) {
      return now.error().isEmpty();
    }
    // The record has a message's further lines joined to its first.
    String masked = new ServerError(before.group(1), before.group(2), "").masked();
    return now.error()
        .filter(it -> it.sqlState().equals(before.group(1)) && masked.startsWith(it.masked()))
        .isPresent();
  }

  /** Files of earlier versions have the bare SQLSTATE, or more words around the signature. */
  private static boolean isRecordOf(String recorded, Mismatch now) {
    return Identity.errorOf(now).equals(Optional.of(recorded))
        || now.error()
            .filter(it -> recorded.equals(it.sqlState()) || recorded.contains(it.signature()))
            .isPresent();
  }
}
