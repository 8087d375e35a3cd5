package dev.shardfuzz.model.scripts;

import static dev.shardfuzz.model.Invalid.require;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The variables of {@code psql}. */
final class Variables {
  private static final Pattern USE = Pattern.compile(":(['\"]?)(\\w+)\\1");

  /** Values with which {@code psql} would send statements that the script does not hold. */
  private static final Pattern OWN_TRANSACTIONS =
      Pattern.compile("AUTOCOMMIT (?i:off|false|no|0)|ON_ERROR_ROLLBACK (?i:on|true|yes|1|)");

  private final Map<String, String> values = new HashMap<>();
  private long length;

  /** What a reference to a variable stands for, and where the reference ends. */
  record Use(String value, int end) {}

  /** A colon before a name that is not set stays as it is, as in an array slice. */
  Optional<Use> useAt(String text, int position) {
    if (values.isEmpty() || text.charAt(position) != ':') {
      return Optional.empty();
    }
    Matcher use = USE.matcher(text).region(position, text.length());
    if (!use.lookingAt()) {
      return Optional.empty();
    }
    String quote = use.group(1);
    return Optional.ofNullable(values.get(use.group(2)))
        .map(value -> new Use(quote + value.replace(quote, quote + quote) + quote, use.end()));
  }

  /** Takes the name, then the pieces of the value. */
  void set(List<String> arguments) {
    if (arguments.isEmpty()) {
      return;
    }
    String value = String.join("", arguments.subList(1, arguments.size()));
    String setting = arguments.getFirst() + " " + value;
    require(
        !OWN_TRANSACTIONS.matcher(setting).matches(),
        "\\set " + arguments.getFirst() + " is not supported; write BEGIN and SAVEPOINT instead");
    length += value.length();
    require(length <= PsqlReader.MAX_LENGTH, "the variables grow past the limit of a script");
    values.put(arguments.getFirst(), value);
  }

  void unset(String name) {
    values.remove(name);
  }
}
