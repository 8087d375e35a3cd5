package dev.shardfuzz.runners.replay;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code SEED:INDEX} of a generated case. */
public record CaseId(long seed, long index) {
  private static final Pattern FORM = Pattern.compile("(-?\\d+):(\\d+)");

  /** Empty if the text has another form. */
  public static Optional<CaseId> parse(String text) {
    Matcher parts = FORM.matcher(text);
    try {
      return parts.matches()
          ? Optional.of(new CaseId(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2))))
          : Optional.empty();
    } catch (NumberFormatException e) {
      throw new BadInput("a number in " + text + " does not fit in 64 bits");
    }
  }

  /** The name by which a replay line says what its case was made for, such as {@code citus-15}. */
  public static String nameOf(Dialect dialect) {
    if (!dialect.isBuiltOnPostgres()) {
      return dialect.engine().toString();
    }
    int minor = dialect.version() % 100;
    return dialect.engine() + "-" + dialect.version() / 100 + (minor == 0 ? "" : "." + minor);
  }

  /** The arguments that make a replay refuse rather than run another case. */
  public List<String> arguments(Dialect dialect) {
    List<String> origin =
        List.of(
            "--dialect", nameOf(dialect), "--generator", Integer.toString(CaseGenerator.VERSION));
    // A negative seed would be taken for an option.
    return Lists.concat(origin, seed < 0 ? List.of("--", toString()) : List.of(toString()));
  }

  public void requireGenerator(int version) {
    if (version != CaseGenerator.VERSION) {
      throw another("generator " + version + ", and this is generator " + CaseGenerator.VERSION);
    }
  }

  public void requireDialect(String name, Dialect target) {
    if (!name.equalsIgnoreCase(nameOf(target))) {
      throw another(name + ", and the target is " + nameOf(target));
    }
  }

  @Override
  public String toString() {
    return seed + ":" + index;
  }

  private BadInput another(String difference) {
    return new BadInput(
        this + " is a case of " + difference + "; replay the finding's directory instead");
  }
}
