package dev.shardfuzz.oracle;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An error as the server reported it.
 *
 * @param routine the function in the server's source that raised it
 */
public record ServerError(String sqlState, String message, String routine) {
  private static final Pattern LOCATION =
      Pattern.compile(" +\\((seg\\d|entry db)[^)]*\\)|(?<=\\.c|\\.cpp):\\d+");
  private static final Pattern ASSERTION = Pattern.compile("FailedAssertion\\(\"(.*?)\", File");
  private static final Pattern SPECIFIC =
      Pattern.compile(
          "\"[^\"]*\"|(?<=exist: |for function: |[Ff]or type |of type |^type |^function |cast type ).*?(?= \\(\\w+\\.c|$| is not| does not| in operator)|\\b[\\w.]*\\d\\w*");

  /** Whether a constraint or a partition bound rejected a row. */
  public boolean isRejection() {
    return sqlState.startsWith("23") || sqlState.equals("22M01");
  }

  /** The message without names, numbers, types and places, which vary between cases of one bug. */
  public String masked() {
    Matcher assertion = ASSERTION.matcher(message);
    if (assertion.find()) {
      return "failed assertion " + assertion.group(1);
    }
    return SPECIFIC
        .matcher(LOCATION.matcher(message.lines().findFirst().orElse("")).replaceAll(""))
        .replaceAll("?");
  }

  /** Equal for two occurrences of one error. */
  public String signature() {
    return sqlState + " " + routine + ": " + masked();
  }
}
