package dev.shardfuzz.model.scripts;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a script as {@code psql} would, without running anything. */
public final class PsqlReader {
  /** Of a script with all that it includes and expands, in characters. */
  static final int MAX_LENGTH = 64 << 20;

  private static final int MAX_NESTING = 32;
  private static final Pattern ROUTINE =
      Pattern.compile("create (or replace )?(function|procedure) ");
  private static final Pattern FROM_STDIN = Pattern.compile("^copy .* from stdin\\b");
  private static final Pattern END_OF_DATA = Pattern.compile("(?md)^\\\\\\.[ \t]*$");

  /** Finds the files that a script names. */
  public interface Includes {
    /** For text that has to stand alone. */
    Includes NONE =
        (name, beside) -> {
          throw new Invalid("this script cannot read other files");
        };

    /**
     * Throws {@link Invalid} if it cannot be read.
     *
     * @param beside the file whose directory a relative name starts from; if empty, the current one
     */
    Source read(String name, Optional<String> beside);
  }

  /** A file's name and contents. */
  public record Source(String name, String text) {
    public Source {
      text = text.replace("\r\n", "\n").replace('\r', '\n');
    }
  }

  private final Includes includes;
  private final Variables variables = new Variables();
  private final List<ScriptStatement> statements = new ArrayList<>();
  private final Deque<Input> inputs = new ArrayDeque<>();
  private Pending pending = new Pending();
  private Marker marker = Marker.NONE;
  private int beforeProbe;
  private long length;

  /** A file, or a variable's value, that is being read. */
  private static final class Input {
    final Source source;
    final boolean isFile;
    int position;
    int line;

    /** Data that has been taken out of the lines ahead. */
    int dataStart = -1;

    int dataEnd;

    Input(Source source, boolean isFile, int line) {
      this.source = source;
      this.isFile = isFile;
      this.line = line;
    }

    String text() {
      return source.text();
    }

    int endOfLine() {
      int end = text().indexOf('\n', position);
      return end < 0 ? text().length() : end;
    }

    void advanceTo(int end) {
      for (; position < end; position++) {
        line += isFile && text().charAt(position) == '\n' ? 1 : 0;
      }
    }
  }

  /** The statement so far. */
  private static final class Pending {
    final StringBuilder text = new StringBuilder();
    final StringBuilder firstWords = new StringBuilder();
    ScriptStatement start = new ScriptStatement("", 0, "");
    int significant;
    int parentheses;
    int blocks;

    /** As in {@code psql}, a routine's body lasts until its BEGIN and each CASE have ended. */
    void add(Token token) {
      text.append(token.text());
      significant = text.length();
      String word = token.type() == Token.Type.WORD ? token.shape() : "";
      parentheses += token.text().equals("(") ? 1 : 0;
      parentheses -= token.text().equals(")") && parentheses > 0 ? 1 : 0;
      if (firstWords.length() < 30) {
        firstWords.append(word).append(' ');
      }
      int step =
          switch (word) {
            case "begin" -> 1;
            case "case" -> blocks > 0 ? 1 : 0;
            case "end" -> blocks > 0 ? -1 : 0;
            default -> 0;
          };
      if (step != 0 && parentheses == 0 && ROUTINE.matcher(firstWords).lookingAt()) {
        blocks += step;
      }
    }
  }

  /** Variables that one script sets stay set for the next that this reader reads. */
  public PsqlReader(Includes includes) {
    this.includes = includes;
  }

  /** Throws {@link Invalid}, with the line, on what cannot be read or must not run. */
  public SourceScript read(Source source) {
    statements.clear();
    marker = Marker.NONE;
    beforeProbe = 0;
    open(source, true);
    while (!inputs.isEmpty()) {
      step(inputs.element());
    }
    return new SourceScript(
        List.of(),
        List.copyOf(statements.subList(0, beforeProbe)),
        List.copyOf(statements.subList(beforeProbe, statements.size())),
        marker);
  }

  private void step(Input input) {
    if (input.dataStart >= 0 && input.position >= input.dataStart) {
      input.advanceTo(input.dataEnd);
      input.dataStart = -1;
    }
    if (input.position == input.text().length()) {
      if (input.isFile) {
        finish();
      }
      inputs.pop();
      return;
    }
    Token token = Lexer.at(input.text(), input.position);
    Optional<Variables.Use> use = variables.useAt(input.text(), input.position);
    if (use.isPresent()) {
      input.advanceTo(use.get().end());
      open(new Source(input.source.name(), use.get().value()), false);
    } else if (token.text().equals("\\") && !input.text().startsWith(";", token.end())) {
      backslash(input);
    } else {
      take(token, input);
    }
  }

  private void take(Token token, Input input) {
    if (token.type() == Token.Type.UNCLOSED) {
      throw here().refused("a quotation or comment that starts here never ends");
    }
    boolean ends = token.text().equals(";") && pending.parentheses == 0 && pending.blocks == 0;
    if (token.type() == Token.Type.BLANK) {
      blank(token);
    } else if (!ends && !token.text().equals("\\")) {
      pending.start = pending.text.isEmpty() ? here() : pending.start;
      pending.add(token);
    }
    input.advanceTo(token.end());
    if (ends) {
      finish();
    }
  }

  private void blank(Token token) {
    for (Marker each : List.of(Marker.PROBE, Marker.ORDERED)) {
      if (marker == Marker.NONE && token.text().strip().equals(each.line())) {
        if (!pending.text.isEmpty()) {
          throw pending.start.refused("this statement does not end before the probe line");
        }
        marker = each;
        beforeProbe = statements.size();
      }
    }
    if (!pending.text.isEmpty()) {
      pending.text.append(token.text().replace('\u00A0', ' ').replace('\uFEFF', ' '));
    }
  }

  private void finish() {
    ScriptStatement statement =
        pending.start.withText(pending.text.substring(0, pending.significant));
    if (pending.parentheses > 0) {
      throw statement.refused("a parenthesis in this statement is never closed");
    }
    boolean copies = pending.firstWords.indexOf("copy ") == 0;
    pending = new Pending();
    if (copies && statement.sql().has(FROM_STDIN)) {
      addCopy(statement, inlineData());
    } else if (!statement.text().isEmpty()) {
      statements.add(statement);
    }
  }

  private void addCopy(ScriptStatement copy, String data) {
    String header =
        copy.text().contains("\n")
            ? copy.sql().tokens().stream().map(Token::text).collect(joining(" "))
            : copy.text();
    String ending = data.isEmpty() || data.endsWith("\n") ? "" : "\n";
    statements.add(copy.withText(header + ";\n" + data + ending + ScriptStatement.END_OF_COPY));
  }

  /** The data starts on the next line; the rest of this one is still to be read. */
  private String inlineData() {
    Input file = inputs.stream().filter(input -> input.isFile).findFirst().orElseThrow();
    int size = file.text().length();
    int start = Math.min(size, file.dataStart >= 0 ? file.dataEnd + 1 : file.endOfLine() + 1);
    Matcher end = END_OF_DATA.matcher(file.text());
    boolean ended = end.find(start);
    file.dataStart = file.dataStart >= 0 ? file.dataStart : start;
    file.dataEnd = ended ? end.end() : size;
    return file.text().substring(start, ended ? end.start() : size);
  }

  private void backslash(Input input) {
    ScriptStatement place = here();
    try {
      MetaCommand command =
          MetaCommand.read(input.text().substring(input.position, input.endOfLine()), variables);
      input.advanceTo(input.position + command.length());
      obey(command, place);
    } catch (Invalid e) {
      String reason = String.valueOf(e.getMessage());
      throw reason.startsWith(place.place()) ? e : place.refused(reason);
    }
  }

  private void obey(MetaCommand command, ScriptStatement place) {
    switch (command.action()) {
      case IGNORE -> {}
      case SET -> variables.set(command.arguments());
      case UNSET -> command.arguments().forEach(variables::unset);
      case SEND -> finish();
      case RESET -> pending = new Pending();
      case QUIT -> inputs.element().advanceTo(inputs.element().text().length());
      case INCLUDE -> open(includes.read(command.argument(), Optional.empty()), true);
      case INCLUDE_RELATIVE ->
          open(includes.read(command.argument(), Optional.of(place.file())), true);
      case COPY -> clientCopy(ClientCopy.of(command.argument()), place);
    }
  }

  private void clientCopy(ClientCopy copy, ScriptStatement place) {
    ScriptStatement statement = place.withText(copy.statement());
    if (!statement.sql().has(FROM_STDIN)) {
      statements.add(statement);
      return;
    }
    Optional<String> file = copy.file().map(name -> includes.read(name, Optional.empty()).text());
    file.ifPresent(this::count);
    addCopy(statement, file.map(data -> END_OF_DATA.split(data, 2)[0]).orElseGet(this::inlineData));
  }

  private void open(Source source, boolean isFile) {
    if (inputs.size() == MAX_NESTING) {
      throw here().refused("files or variables include each other without end");
    }
    inputs.push(new Input(source, isFile, isFile ? 1 : inputs.element().line));
    count(source.text());
    int nul = source.text().indexOf('\0');
    if (nul >= 0) {
      inputs.element().advanceTo(nul);
      throw here().refused("this is not UTF-8 text: it has NUL bytes");
    }
  }

  private void count(String text) {
    length += text.length();
    if (length > MAX_LENGTH) {
      throw here().refused("the script grows past the limit of " + (MAX_LENGTH >> 20) + " MiB");
    }
  }

  private ScriptStatement here() {
    return new ScriptStatement(inputs.element().source.name(), inputs.element().line, "");
  }
}
