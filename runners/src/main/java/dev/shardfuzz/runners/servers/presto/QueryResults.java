package dev.shardfuzz.runners.servers.presto;

import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.ServerError;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** One of the answers in which Presto tells what has become of a statement. */
record QueryResults(JsonNode json) {
  /** How a query says that a node is gone, or has come back without its memory tables. */
  private static final Set<String> LOSSES =
      Set.of(
          "REMOTE_HOST_GONE",
          "REMOTE_TASK_MISMATCH",
          "TOO_MANY_REQUESTS_FAILED",
          "PAGE_TRANSPORT_TIMEOUT",
          "NO_NODES_AVAILABLE",
          "SERVER_STARTING_UP",
          "SERVER_SHUTTING_DOWN",
          "MISSING_DATA");

  private static final Set<String> CUT_SHORT = Set.of("EXCEEDED_TIME_LIMIT", "USER_CANCELED");

  /** Presto has no SQLSTATEs, so its errors get those that mean the same. */
  private static final Map<String, String> STATES =
      Map.of(
          "NOT_SUPPORTED", "0A000",
          "UNSUPPORTED_SUBQUERY", "0A000",
          "SYNTAX_ERROR", "42601",
          "FUNCTION_NOT_FOUND", "42883",
          "DIVISION_BY_ZERO", "22012",
          "NUMERIC_VALUE_OUT_OF_RANGE", "22003",
          "INVALID_CAST_ARGUMENT", "22P02",
          "SUBQUERY_MULTIPLE_ROWS", "21000",
          "INVALID_SESSION_PROPERTY", "42704",
          "PERMISSION_DENIED", "42501");

  private static final Map<String, String> STATES_OF_TYPES =
      Map.of("USER_ERROR", "22000", "INSUFFICIENT_RESOURCES", "53000", "EXTERNAL", "58000");

  /** Its analyzer reports what it does not support as a syntax error. */
  private static final Pattern UNSUPPORTED = Pattern.compile("not (yet )?supported|^Unsupported ");

  private static final Pattern FRAME = Pattern.compile("^com\\.facebook\\.presto\\.[a-z.]*([^(]+)");

  Optional<URI> next() {
    return json.path("nextUri").stringValueOpt().map(URI::create);
  }

  /** Absent for a query. Any other statement gives one row, which is no result. */
  OptionalLong affected() {
    return json.has("updateType")
        ? OptionalLong.of(json.path("updateCount").asLong(0))
        : OptionalLong.empty();
  }

  List<List<Optional<String>>> rows() {
    List<List<Optional<String>>> rows = new ArrayList<>();
    for (JsonNode row : json.path("data")) {
      rows.add(
          IntStream.range(0, row.size())
              .mapToObj(i ->
                  Optional.of(row.get(i))
                      .filter(value -> !value.isNull())
                      .map(value ->
                          text(value, json.path("columns").path(i).path("type").asString())))
              .toList());
    }
    return rows;
  }

  /** {@code naming} gives a message the names that the script used. */
  Optional<Outcome> failure(UnaryOperator<String> naming) {
    JsonNode error = json.path("error");
    if (error.isMissingNode()) {
      return Optional.empty();
    }
    String name = error.path("errorName").asString("");
    String message =
        naming.apply(error.path("message").asString(name).replaceFirst("^line \\d+:\\d+: ", ""));
    if (LOSSES.contains(name)) {
      return Optional.of(new Outcome.Lost(message));
    }
    if (CUT_SHORT.contains(name)) {
      return Optional.of(new Outcome.TimedOut());
    }
    String type = error.path("errorType").asString("");
    String state =
        type.equals("USER_ERROR") && UNSUPPORTED.matcher(message).find()
            ? "0A000"
            : STATES.getOrDefault(name, STATES_OF_TYPES.getOrDefault(type, ServerError.INTERNAL));
    return Optional.of(new Outcome.Failed(new ServerError(state, message, routine(error))));
  }

  /** The innermost method of Presto's own, since many errors come from a library's checks. */
  private static String routine(JsonNode error) {
    return error
        .path("failureInfo")
        .path("stack")
        .valueStream()
        .flatMap(frame -> FRAME.matcher(frame.asString()).results())
        .map(frame -> frame.group(1).replaceAll("lambda\\$|[$_]\\d\\w*", ""))
        .findFirst()
        .orElse("");
  }

  /** As the reference's session spells the value. */
  private static String text(JsonNode value, String type) {
    return switch (type) {
      case "boolean" -> value.asBoolean() ? "t" : "f";
      case "real" -> Float.toString(Float.parseFloat(value.asString()));
      case "double" -> Double.toString(Double.parseDouble(value.asString()));
      case "varbinary" ->
          "\\x" + HexFormat.of().formatHex(Base64.getDecoder().decode(value.asString()));
      case "timestamp" -> value.asString().replaceFirst("\\.0*$|(\\.\\d*[1-9])0+$", "$1");
      default -> value.isValueNode() ? value.asString() : value.toString();
    };
  }
}
