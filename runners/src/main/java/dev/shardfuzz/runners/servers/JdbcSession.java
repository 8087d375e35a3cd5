package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Refusal;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.ServerError;
import java.io.IOException;
import java.io.StringReader;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.postgresql.PGConnection;
import org.postgresql.core.Oid;
import org.postgresql.jdbc.PgResultSet;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** A session over pgjdbc. */
public final class JdbcSession implements Link {

  /** The server's own limit on a statement comes long before this. */
  private static final Duration SILENCE = Duration.ofSeconds(90);

  /** How this server, or a node behind it, says that a process has died. */
  private static final Pattern LOSS =
      Pattern.compile(
          "^(08006(?! could not connect to any addres)|08003|57P0[123]) |^58M01 (?!interconnect error)|server closed the connection|connection to the remote node .* failed|connection not open|in recovery mode|crash of another server process|from poolmgr:.*(terminating connection|could not connect|the database system is)|gang was lost|failed to acquire resources on one or more segments");

  private final Connection connection;

  private JdbcSession(Connection connection) {
    this.connection = connection;
  }

  static JdbcSession open(ServerUrl url, String database, String options) {
    try {
      JdbcSession session = new JdbcSession(url.connect(database, options, SILENCE));
      // The driver sends the JVM's time zone, which overrides the database's.
      session.execute("SET timezone = 'UTC'");
      return session;
    } catch (SQLException e) {
      String reason =
          e.getCause() instanceof UnknownHostException
              ? "unknown host"
              : String.valueOf(e.getMessage())
                  .lines()
                  .findFirst()
                  .orElse("")
                  .replaceFirst("\\. Check that .*", "");
      throw new Broken("cannot connect to " + url + ": " + reason);
    }
  }

  @Override
  public Outcome execute(String sql) {
    try (MeteredSockets.Meter meter = MeteredSockets.meter(Limits.MAX_BYTES, this::cancel)) {
      Outcome outcome = send(sql);
      return meter.isExceeded() && !(outcome instanceof Outcome.Lost)
          ? new Outcome.TooLarge()
          : outcome;
    }
  }

  private Outcome send(String sql) {
    try {
      return sql.endsWith(Script.END_OF_COPY) ? copy(sql) : query(sql);
    } catch (SQLException e) {
      return failure(e);
    } catch (IOException e) {
      return new Outcome.Lost(String.valueOf(e.getMessage()));
    }
  }

  /** The rows of a statement that has to succeed, with NULL as empty text. */
  public List<List<String>> rows(String sql) {
    Outcome outcome = execute(sql);
    if (outcome instanceof Outcome.Rows result) {
      return Lists.map(result.rows(), row -> Lists.map(row, value -> value.orElse("")));
    }
    throw new Broken(
        sql.lines().findFirst().orElse("") + " gave " + outcome.describe().replace('\n', ' '));
  }

  String value(String sql) {
    return rows(sql).getFirst().getFirst();
  }

  /** After that long without an answer, a statement has timed out and the session is closed. */
  void giveUpAfter(Duration silence) {
    try {
      connection.setNetworkTimeout(Runnable::run, (int) silence.toMillis());
    } catch (SQLException e) {
      // The connection is gone, as the next statement will tell.
    }
  }

  @Override
  public boolean isClosed() {
    try {
      return connection.isClosed();
    } catch (SQLException e) {
      return true;
    }
  }

  @Override
  public void abort() {
    try {
      connection.abort(Runnable::run);
    } catch (SQLException e) {
      // It was closed already.
    }
  }

  @Override
  public void cancel() {
    try {
      connection.unwrap(PGConnection.class).cancelQuery();
    } catch (SQLException e) {
      // The connection is gone, and its statement with it.
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      // It was lost already.
    }
  }

  private Outcome query(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      if (!statement.execute(sql)) {
        return new Outcome.Rows(List.of(), Math.max(0, statement.getLargeUpdateCount()));
      }
      try (ResultSet result = statement.getResultSet()) {
        return read(result.unwrap(PgResultSet.class));
      } catch (ArrayIndexOutOfBoundsException e) {
        // The driver trusts a result's description; psql calls this an unexpected field count.
        return new Outcome.Failed(
            new ServerError("08P01", "a row has fewer fields than its result has columns", ""));
      }
    }
  }

  private Outcome copy(String sql) throws SQLException, IOException {
    int data = sql.indexOf('\n') + 1;
    String rows = sql.substring(data, sql.length() - Script.END_OF_COPY.length());
    return new Outcome.Rows(
        List.of(),
        connection
            .unwrap(PGConnection.class)
            .getCopyAPI()
            .copyIn(sql.substring(0, data), new StringReader(rows)));
  }

  private static Outcome read(PgResultSet result) throws SQLException {
    int width = result.getMetaData().getColumnCount();
    List<List<Optional<String>>> rows = new ArrayList<>();
    while (result.next()) {
      if (rows.size() == Limits.MAX_ROWS) {
        return new Outcome.TooLarge();
      }
      List<Optional<String>> row = new ArrayList<>(width);
      for (int column = 1; column <= width; column++) {
        int type = result.getColumnOID(column);
        row.add(Optional.ofNullable(result.getString(column)).map(text -> normalized(text, type)));
      }
      rows.add(row);
    }
    return new Outcome.Rows(rows, 0);
  }

  /** Versions print one float with different digits. Every other type has one spelling. */
  private static String normalized(String text, int type) {
    if (type == Oid.FLOAT4) {
      return Float.toString(Float.parseFloat(text));
    }
    return type == Oid.FLOAT8 ? Double.toString(Double.parseDouble(text)) : text;
  }

  /** AntDB gives a datanode's error in DDL as the detail of one that is always the same. */
  private static String passedOn(ServerErrorMessage report) {
    return String.valueOf(report.getMessage())
            .matches("Fail to \\w+ utility query \\w+ remote node\\.")
        ? " " + String.valueOf(report.getDetail()).strip()
        : "";
  }

  private static Outcome failure(SQLException e) {
    ServerErrorMessage report =
        e instanceof PSQLException reported ? reported.getServerErrorMessage() : null;
    if (report == null) {
      return e.getCause() instanceof SocketTimeoutException
          ? new Outcome.TimedOut()
          : new Outcome.Lost(String.valueOf(e.getMessage()));
    }
    String state = String.valueOf(report.getSQLState());
    String detail =
        Optional.ofNullable(report.getDetail())
            .filter(text -> text.contains("FailedAssertion") || Refusal.FULL.matcher(text).find())
            .map(text -> "\n" + text)
            .orElse("");
    String message = report.getMessage() + passedOn(report) + detail;
    if (state.equals("57014")) {
      return new Outcome.TimedOut();
    }
    boolean fatal = "FATAL".equals(report.getSeverity()) || "PANIC".equals(report.getSeverity());
    if (fatal
        || (LOSS.matcher(state + " " + message).find() && !Refusal.FULL.matcher(message).find())) {
      return new Outcome.Lost(message);
    }
    return new Outcome.Failed(
        new ServerError(state, message, Optional.ofNullable(report.getRoutine()).orElse("")));
  }
}
