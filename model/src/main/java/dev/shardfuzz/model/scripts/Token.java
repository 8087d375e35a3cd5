package dev.shardfuzz.model.scripts;

import java.util.Locale;
import java.util.regex.Pattern;

/** A piece of SQL text, from {@code start} up to {@code end}. */
public record Token(Type type, String text, int start) {
  /** Stands for a space in a quoted name, so that spaces in a shape only ever part tokens. */
  static final char NAME_SPACE = '\u001f';

  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]*");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)|'(')", Pattern.DOTALL);

  /** What the lexer tells apart. */
  public enum Type {
    /** White space or a comment. */
    BLANK,
    /** A keyword, a name or a number. */
    WORD,
    QUOTED_NAME,
    STRING,
    SYMBOL,
    /** A quotation or a comment that the text ends in. */
    UNCLOSED,
    /** Parentheses with all that is between them. */
    GROUP
  }

  public int end() {
    return start + text.length();
  }

  /** One spelling for all ways to write it. Every string is {@code '}, every group {@code ()}. */
  public String shape() {
    return switch (type) {
      case WORD -> text.toLowerCase(Locale.ROOT);
      case QUOTED_NAME -> {
        String name = text.substring(1, text.length() - 1);
        yield PLAIN_NAME.matcher(name).matches() ? name : text.replaceAll("\\s", "" + NAME_SPACE);
      }
      case STRING, UNCLOSED -> "'";
      case GROUP -> "()";
      case SYMBOL, BLANK -> text;
    };
  }

  /** What is between the quotes of a string, or the parentheses of a group. */
  public String contents() {
    if (text.startsWith("$")) {
      int tag = text.indexOf('$', 1) + 1;
      return text.substring(tag, text.length() - tag);
    }
    if (type == Type.STRING && !text.startsWith("'")) {
      return ESCAPE
          .matcher(text.substring(2, text.length() - 1))
          .replaceAll(escape -> escape.group().matches("\\\\[nrt]") ? " " : "$1$2");
    }
    String inner = text.substring(1, text.length() - 1);
    return type == Type.STRING ? inner.replace("''", "'") : inner;
  }
}
