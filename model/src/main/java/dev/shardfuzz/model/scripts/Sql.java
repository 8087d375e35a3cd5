package dev.shardfuzz.model.scripts;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a statement, with views of it that patterns can match. In each view tokens are in
 * lower case and one space apart, and no comment or string can pass for a keyword.
 */
public final class Sql {
  /** A name in a view, perhaps with its schema. */
  public static final String NAME = "(?:[^ ]+ \\. ){0,2}[^ ]+";

  /** Statements whose strings are code. */
  private static final Pattern QUOTES_CODE =
      Pattern.compile(
          "^(do|create (or replace )?(function|procedure)) |\\b(run_command_on_\\w+|master_run_on_worker|query_to_xml\\w*) \\(|\\bexecute direct on ");

  private static final Pattern BEFORE_PROSE =
      Pattern.compile("raise|notice|exception|warning|info|log|debug");

  /** Names that plainly need no quotes. */
  private static final Pattern NO_KEYWORD =
      Pattern.compile("[a-z]|shardfuzz|(?!current_|session_|system_)[a-z]\\w*[_\\d]\\w*");

  /** No one nests quotations deeper, and each level costs a pass over the text. */
  private static final int MAX_DEPTH = 8;

  private final String text;
  private final List<Token> tokens;
  private final List<Token> parts;
  private final String shape;
  private final String outline;

  public Sql(String text) {
    this.text = text;
    this.tokens = Lexer.tokens(text);
    this.parts = grouped(text, tokens);
    this.shape = shapeOf(tokens);
    this.outline = shapeOf(parts);
  }

  public String text() {
    return text;
  }

  public List<Token> tokens() {
    return tokens;
  }

  /** The tokens outside parentheses, and a group for each pair of them. */
  public List<Token> parts() {
    return parts;
  }

  /** Every token: {@code select count ( * ) from t where a = '}. */
  public String shape() {
    return shape;
  }

  /** The parts: {@code select count () from t where a = '}. */
  public String outline() {
    return outline;
  }

  /** The shape, with the shapes of function bodies and of commands for other nodes spelled out. */
  public String code() {
    return QUOTES_CODE.matcher(shape).find() ? unquoted() : shape;
  }

  /** The shape with every string taken for code. Strings that are concatenated read as one. */
  String unquoted() {
    return unquoted(tokens, 0).replace(" ' || ' ", " ");
  }

  /** Whether the pattern occurs in the outline. */
  public boolean has(Pattern pattern) {
    return pattern.matcher(outline).find();
  }

  /** The statement without the parts that the pattern matches in its outline. */
  public Sql without(Pattern pattern) {
    StringBuilder kept = new StringBuilder();
    int from = 0;
    for (MatchResult match : pattern.matcher(outline).results().toList()) {
      int first = partAt(match.start());
      kept.append(text, from, Math.max(from, first == 0 ? 0 : parts.get(first - 1).end()));
      from = parts.get(partAt(match.end() - 1)).end();
    }
    return from == 0 ? this : new Sql(kept + text.substring(from));
  }

  /** The statement with the contents of each of its groups rewritten. */
  public Sql inGroups(UnaryOperator<Sql> rewrite) {
    StringBuilder result = new StringBuilder();
    int from = 0;
    for (Token group : groups()) {
      result.append(text, from, group.start() + 1);
      result.append(rewrite.apply(new Sql(group.contents())).text());
      from = group.end() - 1;
    }
    return new Sql(result + text.substring(from));
  }

  public List<Token> groups() {
    return Lists.filter(parts, part -> part.type() == Token.Type.GROUP);
  }

  /** The index of the part at that position of the outline. */
  public int partAt(int position) {
    return (int) outline.chars().limit(position).filter(letter -> letter == ' ').count();
  }

  /** A name from a view as it is written in a statement. */
  public static String spelling(String name) {
    return Stream.of(name.split(" \\. ", -1))
        .map(part ->
            part.startsWith("\"") || NO_KEYWORD.matcher(part).matches()
                ? part.replace(Token.NAME_SPACE, ' ')
                : '"' + part + '"')
        .collect(joining("."));
  }

  /** A name from a view without its schema. */
  public static String bare(String name) {
    return name.substring(name.lastIndexOf(' ') + 1);
  }

  private static String unquoted(List<Token> tokens, int depth) {
    StringJoiner code = new StringJoiner(" ");
    String previous = "";
    for (Token token : tokens) {
      boolean opens =
          token.type() == Token.Type.STRING
              && depth < MAX_DEPTH
              && !BEFORE_PROSE.matcher(previous).matches();
      previous = token.shape();
      code.add(
          opens ? "' " + unquoted(Lexer.tokens(token.contents()), depth + 1) + " '" : previous);
    }
    return code.toString();
  }

  private static List<Token> grouped(String text, List<Token> tokens) {
    List<Token> parts = new ArrayList<>();
    int depth = 0;
    int opening = 0;
    for (Token token : tokens) {
      if (token.text().equals("(")) {
        opening = depth++ == 0 ? token.start() : opening;
      } else if (depth == 0) {
        parts.add(token);
      } else if (token.text().equals(")") && --depth == 0) {
        parts.add(new Token(Token.Type.GROUP, text.substring(opening, token.end()), opening));
      }
    }
    return parts;
  }

  private static String shapeOf(List<Token> tokens) {
    return tokens.stream().map(Token::shape).collect(joining(" "));
  }
}
