package dev.shardfuzz.oracle;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An error as the server reported it.
 *
 * @param routine the function in the server's source that raised it
 */
public record ServerError(String sqlState, String message, String routine) {
  /** The SQLSTATE of an error that should never happen. */
  public static final String INTERNAL = "XX000";

  private static final Pattern LOCATION =
      Pattern.compile(" +\\((seg\\d|entry db)[^)]*\\)|(?<=\\.c|\\.cpp):\\d+");

  /** Greenplum's coordinator names the source file again when it passes on a segment's error. */
  private static final Pattern REPEATED_FILE = Pattern.compile("( \\(\\w+\\.c(pp)?\\))\\1+");

  private static final Pattern LIST = Pattern.compile("(?<= )\\[[?, ]*]");

  private static final Pattern ASSERTION =
      Pattern.compile("(?:FailedAssertion|failed Assert)\\(\"(.*?)\"\\)?, File");
  private static final Pattern SPECIFIC =
      Pattern.compile(
          "\"[^\"]*\"|(?<=exist: |for function: |[Ff]or type |of type |^type |^function |cast type ).*?(?= \\(\\w+\\.c|$| is not| does not| in operator)|\\b[\\w.]*\\d\\w*"
              + "|\\b(smallint|integer|bigint|numeric|real|double precision|boolean|text|character( varying)?|date|timestamp( with(out)? time zone)?|interval)\\b");

  /** Whether a constraint or a partition bound rejected a row. */
  public boolean isRejection() {
    return sqlState.startsWith("23") || sqlState.equals("22M01");
  }

  public boolean isFailedAssertion() {
    return assertionIn(message).isPresent();
  }

  /** The condition of a failed assertion, in a message or in a line of a server's log. */
  public static Optional<String> assertionIn(String text) {
    return ASSERTION.matcher(text).results().findFirst().map(match -> match.group(1));
  }

  public boolean isInternal() {
    return sqlState.equals(INTERNAL);
  }

  /** The message without names, numbers, types and places, which vary between cases of one bug. */
  public String masked() {
    Optional<String> assertion = assertionIn(message);
    if (assertion.isPresent()) {
      return "failed assertion " + assertion.get();
    }
    String placeless = LOCATION.matcher(message.lines().findFirst().orElse("")).replaceAll("");
    String nameless =
        SPECIFIC.matcher(REPEATED_FILE.matcher(placeless).replaceAll("$1")).replaceAll("?");
    return LIST.matcher(nameless).replaceAll("[?]");
  }

  /** Equal for two occurrences of one error. */
  public String signature() {
    return sqlState + " " + routine + ": " + masked();
  }
}
