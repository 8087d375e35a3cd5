package dev.shardfuzz.model.types;

import java.util.List;
import java.util.Locale;

/** Text under a collation other than the database's, which is C. */
public record CollatedText(Collation collation) implements SqlType {
  @Override
  public List<String> samples() {
    return Builtin.TEXT.samples();
  }

  @Override
  public Rank rank(String value) {
    String folded = value.toLowerCase(Locale.ROOT);
    return switch (collation) {
      case C -> Rank.of(value);
      case CASE_INSENSITIVE -> Rank.of(folded);
      // ICU breaks ties between spellings with lower case first.
      case UNICODE ->
          Rank.of(folded + '\0' + value.replaceAll("[^A-Z]", "0").replaceAll("[A-Z]", "1"));
    };
  }

  @Override
  public boolean hasLookalikes() {
    return collation == Collation.CASE_INSENSITIVE;
  }
}
