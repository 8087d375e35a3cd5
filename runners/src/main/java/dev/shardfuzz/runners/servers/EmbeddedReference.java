package dev.shardfuzz.runners.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.export.Reply;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.ServerError;
import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.Field;
import org.postgresql.core.Oid;
import org.postgresql.core.Query;
import org.postgresql.core.QueryExecutor;
import org.postgresql.core.ResultCursor;
import org.postgresql.core.ResultHandlerBase;
import org.postgresql.core.Tuple;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/**
 * Answers a script on a PostgreSQL started for it. It goes below JDBC, which shows no command tag.
 */
public final class EmbeddedReference implements Reply.Source {
  private static final String OPTIONS =
      "-c statement_timeout=" + Limits.GENERATED.target().toMillis();
  private static final int XID = 28;
  private static final int CID = 29;
  private static final int XID8 = 5069;

  /** The types that psql aligns to the right. */
  private static final Set<Integer> NUMERIC =
      Set.of(
          Oid.INT2,
          Oid.INT4,
          Oid.INT8,
          Oid.FLOAT4,
          Oid.FLOAT8,
          Oid.NUMERIC,
          Oid.OID,
          Oid.MONEY,
          XID,
          CID,
          XID8);

  private static final class Collector extends ResultHandlerBase {
    Optional<Reply> table = Optional.empty();
    String tag = "";

    @Override
    public void handleResultRows(
        Query query, Field[] fields, List<Tuple> tuples, @Nullable ResultCursor cursor) {
      table =
          Optional.of(
              new Reply.Table(
                  Lists.map(
                      List.of(fields),
                      field ->
                          new Reply.Heading(
                              field.getColumnLabel(), NUMERIC.contains(field.getOID()))),
                  Lists.map(tuples, Collector::values)));
    }

    @Override
    public void handleCommandStatus(String status, long count, long oid) {
      tag = status;
    }

    @Override
    public void handleWarning(SQLWarning warning) {
      // An exported test asks for errors only.
    }

    private static List<Optional<String>> values(Tuple tuple) {
      return IntStream.range(0, tuple.fieldCount())
          .mapToObj(i -> Optional.ofNullable(tuple.get(i)).map(bytes -> new String(bytes, UTF_8)))
          .toList();
    }
  }

  @Override
  public List<Reply> run(List<String> statements) {
    try (LocalPostgres server =
            LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
        Connection connection =
            ServerUrl.parse(server.url())
                .connect("postgres", OPTIONS, Limits.GENERATED.target().multipliedBy(2))) {
      List<Reply> replies = new ArrayList<>();
      for (String statement : statements) {
        replies.add(reply(connection.unwrap(BaseConnection.class), statement));
      }
      return replies;
    } catch (SQLException | IOException e) {
      throw new Broken("the embedded reference gave no answer: " + e.getMessage());
    }
  }

  private static Reply reply(BaseConnection connection, String sql)
      throws SQLException, IOException {
    try {
      return sql.endsWith(Script.END_OF_COPY) ? copy(connection, sql) : query(connection, sql);
    } catch (PSQLException e) {
      ServerErrorMessage report = e.getServerErrorMessage();
      if (report == null) {
        throw e;
      }
      return new Reply.Failure(
          new ServerError(
              String.valueOf(report.getSQLState()), String.valueOf(report.getMessage()), ""));
    }
  }

  private static Reply query(BaseConnection connection, String sql) throws SQLException {
    QueryExecutor executor = connection.getQueryExecutor();
    Collector collector = new Collector();
    executor.execute(
        executor.createQuery(sql, false, false).query,
        null,
        collector,
        0,
        0,
        QueryExecutor.QUERY_EXECUTE_AS_SIMPLE
            | QueryExecutor.QUERY_ONESHOT
            | QueryExecutor.QUERY_SUPPRESS_BEGIN);
    return collector.table.orElse(new Reply.Command(collector.tag));
  }

  private static Reply copy(BaseConnection connection, String sql)
      throws SQLException, IOException {
    int data = sql.indexOf('\n') + 1;
    String rows = sql.substring(data, sql.length() - Script.END_OF_COPY.length());
    return new Reply.Command(
        "COPY " + connection.getCopyAPI().copyIn(sql.substring(0, data), new StringReader(rows)));
  }
}
