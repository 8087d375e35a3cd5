package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Shard;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a shard such as {@code 2/4}. */
final class ShardConverter implements ITypeConverter<Shard> {
  private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

  @Override
  public Shard convert(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new TypeConversionException("'" + text + "' is not a shard such as 2/4");
    }
    try {
      return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    } catch (BadInput e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
