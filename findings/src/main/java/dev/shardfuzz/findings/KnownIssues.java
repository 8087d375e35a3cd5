package dev.shardfuzz.findings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.features.Feature;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/**
 * A team's known-issues file: a YAML list, which is only ever appended to, so that comments
 * survive.
 */
public record KnownIssues(List<KnownIssue> issues) {
  public static final KnownIssues NONE = new KnownIssues(List.of());

  private static final String HEADER =
      "# Known issues for shardfuzz. A status is open, by-design or fixed.\n";

  private static final ObjectMapper YAML =
      YAMLMapper.builder(
              YAMLFactory.builder()
                  .loadSettings(LoadSettings.builder().setCodePointLimit(Formats.MAX_BYTES).build())
                  .build())
          .changeDefaultPropertyInclusion(
              inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_ABSENT))
          .enable(
              DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY,
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          // Issues are read one by one, so that each has its line.
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              YAMLWriteFeature.LITERAL_BLOCK_STYLE, YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR)
          .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
          .build();

  public static KnownIssues read(Path file) {
    return parse(Formats.read(file), file);
  }

  /**
   * Appends the findings that the file does not cover yet, creating it if need be. Gives those
   * findings.
   */
  public static List<Finding> add(Path file, List<StoredFinding> findings) {
    String before = Files.exists(file) ? Formats.read(file) : HEADER;
    KnownIssues known = parse(before, file);
    Map<String, StoredFinding> added = new LinkedHashMap<>();
    findings.stream()
        .filter(stored -> known.entryFor(stored.finding()).isEmpty())
        .forEach(stored -> added.putIfAbsent(stored.finding().id(), stored));
    String indent =
        before
            .lines()
            .filter(line -> line.stripLeading().startsWith("- "))
            .findFirst()
            .map(line -> line.substring(0, line.indexOf('-')))
            .orElse("");
    String entries =
        added.values().stream()
            .flatMap(stored -> ("\n" + entry(stored)).lines())
            .map(line -> line.isEmpty() ? "\n" : indent + line + "\n")
            .collect(joining());
    String after = before + (before.isEmpty() || before.endsWith("\n") ? "" : "\n") + entries;
    if (!appends(after, file, known.issues.size() + added.size())) {
      throw new BadInput(
          "cannot append to "
              + file
              + ": write its list with one \"- \" item per issue, and nothing after it");
    }
    Formats.write(file, before.contains("\r\n") ? after.replaceAll("\r?\n", "\r\n") : after);
    return added.values().stream().map(StoredFinding::finding).toList();
  }

  /** An entry with the finding's fingerprint comes before any pattern. */
  public Optional<KnownIssue> entryFor(Finding finding) {
    return issues.stream()
        .filter(issue -> issue.matches(finding))
        .min(Comparator.comparing(issue -> issue.fingerprint().isEmpty()));
  }

  private static boolean appends(String text, Path file, int expected) {
    try {
      return parse(text, file).issues.size() == expected;
    } catch (BadInput e) {
      return false;
    }
  }

  private static String entry(StoredFinding stored) {
    return "- "
        + YAML.writeValueAsString(KnownIssue.of(stored)).stripTrailing().replace("\n", "\n  ");
  }

  private static KnownIssues parse(String text, Path file) {
    List<KnownIssue> issues = new ArrayList<>();
    try (JsonParser parser = YAML.createParser(text)) {
      for (JsonToken document = parser.nextToken();
          document != null;
          document = parser.nextToken()) {
        if (document != JsonToken.START_ARRAY && !parser.getString().isEmpty()) {
          throw malformed(
              file,
              parser.currentTokenLocation().getLineNr(),
              "expected a list of issues, each starting with \"- \"");
        }
        while (document == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
          int line = parser.currentTokenLocation().getLineNr();
          if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw malformed(file, line, "an issue is a mapping, such as \"- fingerprint: ...\"");
          }
          KnownIssue issue = issue(parser, file, line);
          fault(issue, issues)
              .ifPresent(cause -> {
                throw malformed(file, line, cause);
              });
          issues.add(issue);
        }
      }
    } catch (JacksonException e) {
      throw malformed(file, e);
    }
    return new KnownIssues(List.copyOf(issues));
  }

  /** An unknown key is noticed only at the issue's end, so it gets the issue's own line. */
  private static KnownIssue issue(JsonParser parser, Path file, int line) {
    try {
      return YAML.readValue(parser, KnownIssue.class);
    } catch (UnrecognizedPropertyException e) {
      throw malformed(file, line, "unknown key \"" + e.getPropertyName() + "\" in this issue");
    }
  }

  private static Optional<String> fault(KnownIssue issue, List<KnownIssue> earlier) {
    if (Objects.isNull(issue.status())) {
      return Optional.of("this issue needs a status: open, by-design or fixed");
    }
    if (issue.fingerprint().isPresent()
        == issue.features().filter(features -> !features.isEmpty()).isPresent()) {
      return Optional.of("this issue needs either a fingerprint or a list of features");
    }
    if (issue.fingerprint().filter(digits -> !digits.matches("[0-9a-f]{10}")).isPresent()) {
      return Optional.of("a fingerprint is a finding's id: ten hexadecimal digits in lower case");
    }
    if (issue.fingerprint().isPresent()
        && earlier.stream()
            .anyMatch(other ->
                other.fingerprint().equals(issue.fingerprint())
                    && other.status() != issue.status())) {
      return Optional.of(
          "fingerprint " + issue.fingerprint().get() + " is listed above with another status");
    }
    try {
      issue.scripts();
    } catch (Invalid e) {
      return Optional.of("in this issue's scripts, " + e.getMessage());
    }
    return issue.features().orElse(List.of()).stream()
        .filter(name -> Feature.named(name).isEmpty())
        .findFirst()
        .map(name -> "unknown feature \"" + name + "\"; see shardfuzz features");
  }

  private static BadInput malformed(Path file, JacksonException e) {
    for (Throwable cause = e; cause != null; cause = cause.getCause()) {
      if (cause instanceof MarkedYamlEngineException syntax) {
        return malformed(
            file,
            syntax.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1),
            syntax.getProblem());
      }
    }
    String cause = e.getOriginalMessage().lines().findFirst().orElse("");
    if (e instanceof InvalidFormatException value && value.getTargetType().isEnum()) {
      cause =
          "\""
              + value.getValue()
              + "\" is not one of "
              + Arrays.toString(value.getTargetType().getEnumConstants());
    } else if (e instanceof MismatchedInputException shape && !shape.getPath().isEmpty()) {
      cause =
          "\"" + shape.getPath().getFirst().getPropertyName() + "\" cannot have that kind of value";
    }
    return malformed(file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), cause);
  }

  private static BadInput malformed(Path file, int line, String cause) {
    return new BadInput(file + ":" + line + ": " + cause);
  }
}
