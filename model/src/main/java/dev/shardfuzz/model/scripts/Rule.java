package dev.shardfuzz.model.scripts;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A pattern, and what it means for a statement to match it. */
public record Rule(Pattern pattern, String reason) {
  public static Rule of(String pattern, String reason) {
    return new Rule(Pattern.compile(pattern), reason);
  }

  /** The reason of the first rule that matches somewhere in the text. */
  public static Optional<String> first(List<Rule> rules, String text) {
    return rules.stream()
        .filter(rule -> rule.pattern().matcher(text).find())
        .map(Rule::reason)
        .findFirst();
  }
}
