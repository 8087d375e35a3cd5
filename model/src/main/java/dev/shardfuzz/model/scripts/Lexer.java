package dev.shardfuzz.model.scripts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into tokens by PostgreSQL's rules, with {@code standard_conforming_strings} on. */
final class Lexer {
  private static final String OPERATOR = "+-*/<>=~!@#%^&|`?";
  private static final Pattern DOLLAR_TAG =
      Pattern.compile("\\$(?:[A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+)?\\$");

  private final String text;
  private final int start;

  private Lexer(String text, int start) {
    this.text = text;
    this.start = start;
  }

  /** The token that starts at that position. */
  static Token at(String text, int start) {
    return new Lexer(text, start).token();
  }

  /** All but the blanks. */
  static List<Token> tokens(String text) {
    List<Token> tokens = new ArrayList<>();
    for (int position = 0; position < text.length(); ) {
      Token token = at(text, position);
      if (token.type() != Token.Type.BLANK) {
        tokens.add(token);
      }
      position = token.end();
    }
    return tokens;
  }

  private Token token() {
    char first = text.charAt(start);
    if (isSpace(first)) {
      return upTo(Token.Type.BLANK, skip(at -> isSpace(text.charAt(at))));
    }
    if (text.startsWith("--", start)) {
      return upTo(Token.Type.BLANK, skip(at -> text.charAt(at) != '\n'));
    }
    if (text.startsWith("/*", start)) {
      return comment();
    }
    if (first == '\'' || first == '"') {
      return quoted(first == '"' ? Token.Type.QUOTED_NAME : Token.Type.STRING, start, false);
    }
    if (text.regionMatches(true, start, "e'", 0, 2)) {
      return quoted(Token.Type.STRING, start + 1, true);
    }
    if (first == '$') {
      return dollar();
    }
    if (isLetter(first)) {
      boolean number = Character.isDigit(first);
      return upTo(
          Token.Type.WORD,
          skip(at -> isLetter(text.charAt(at)) || (!number && text.charAt(at) == '$')));
    }
    if (OPERATOR.indexOf(first) >= 0) {
      return upTo(Token.Type.SYMBOL, skip(this::continuesOperator));
    }
    return upTo(Token.Type.SYMBOL, start + (text.startsWith("::", start) ? 2 : 1));
  }

  private Token comment() {
    int depth = 0;
    int at = start;
    while (at < text.length()) {
      int step = text.startsWith("/*", at) ? 1 : text.startsWith("*/", at) ? -1 : 0;
      depth += step;
      at += step == 0 ? 1 : 2;
      if (depth == 0) {
        return upTo(Token.Type.BLANK, at);
      }
    }
    return upTo(Token.Type.UNCLOSED, text.length());
  }

  private Token quoted(Token.Type type, int opening, boolean escapes) {
    char quote = text.charAt(opening);
    int at = opening + 1;
    while (at < text.length()) {
      char next = text.charAt(at);
      boolean doubled = next == quote && at + 1 < text.length() && text.charAt(at + 1) == quote;
      if (next == quote && !doubled) {
        return upTo(type, at + 1);
      }
      at += doubled || (escapes && next == '\\') ? 2 : 1;
    }
    return upTo(Token.Type.UNCLOSED, text.length());
  }

  private Token dollar() {
    Matcher tag = DOLLAR_TAG.matcher(text).region(start, text.length());
    if (!tag.lookingAt()) {
      return upTo(Token.Type.SYMBOL, start + 1);
    }
    int closing = text.indexOf(tag.group(), tag.end());
    return closing < 0
        ? upTo(Token.Type.UNCLOSED, text.length())
        : upTo(Token.Type.STRING, closing + tag.group().length());
  }

  private boolean continuesOperator(int at) {
    return OPERATOR.indexOf(text.charAt(at)) >= 0
        && !text.startsWith("--", at)
        && !text.startsWith("/*", at);
  }

  private int skip(IntPredicate belongs) {
    int at = start + 1;
    while (at < text.length() && belongs.test(at)) {
      at++;
    }
    return at;
  }

  private Token upTo(Token.Type type, int end) {
    return new Token(type, text.substring(start, end), start);
  }

  /**
   * Files joined end to end have a byte order mark within, and text from a page no-break spaces.
   */
  private static boolean isSpace(char letter) {
    return letter == ' '
        || (letter >= '\t' && letter <= '\r')
        || letter == '\uFEFF'
        || letter == '\u00A0';
  }

  private static boolean isLetter(char letter) {
    return letter == '_' || (letter > 127 && !isSpace(letter)) || Character.isLetterOrDigit(letter);
  }
}
