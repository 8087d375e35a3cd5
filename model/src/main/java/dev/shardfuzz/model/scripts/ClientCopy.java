package dev.shardfuzz.model.scripts;

import static dev.shardfuzz.model.Invalid.require;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code \copy} command as the statement that {@code psql} sends for it.
 *
 * @param file where its data comes from, unless that follows in the script
 */
record ClientCopy(String statement, Optional<String> file) {
  private static final Pattern DIRECTION = Pattern.compile("(?<= )(from|to)(?= )");
  private static final Pattern ENDPOINT = Pattern.compile("\\s*(?:'((?:[^']++|'')*+)'|([^\\s;]+))");

  static ClientCopy of(String arguments) {
    Sql sql = new Sql(arguments);
    Matcher direction = DIRECTION.matcher(sql.outline());
    require(direction.find(), "\\copy needs FROM or TO, and a file");
    int end = sql.parts().get(sql.partAt(direction.start())).end();
    Matcher endpoint = ENDPOINT.matcher(arguments).region(end, arguments.length());
    require(endpoint.lookingAt(), "\\copy needs FROM or TO, and a file");
    String word = Objects.requireNonNullElse(endpoint.group(2), "");
    require(
        !word.toLowerCase(Locale.ROOT).matches("program('.*)?"),
        "\\copy with PROGRAM runs a shell command, which a script may not");
    boolean reads = direction.group().equals("from");
    String options = arguments.substring(endpoint.end()).replaceFirst(";\\s*(--.*)?$", "");
    return new ClientCopy(
        ("COPY" + arguments.substring(0, end) + (reads ? " stdin" : " stdout") + options).strip(),
        Optional.of(word.isEmpty() ? endpoint.group(1).replace("''", "'") : word)
            .filter(name -> reads && !word.equalsIgnoreCase("stdin")));
  }
}
