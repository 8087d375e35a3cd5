package dev.shardfuzz.runners.servers.presto;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Token;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.Link;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectMapper;

/**
 * A session with a coordinator. Its state is the client's to keep, and goes with each request. The
 * name {@code shardfuzz} in a statement stands for the session's own schema, so that jobs can run
 * one script side by side.
 */
final class PrestoSession implements Link {
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(20))
          .build();
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final URI STATEMENT = URI.create("/v1/statement");
  private static final Duration WHILE_BUSY = Duration.ofMillis(100);
  private static final int OK = 200;
  private static final int BUSY = 503;

  /** These change nothing on the server, and are answered alike each time. */
  private static final Pattern SETTING =
      Pattern.compile("RESET SESSION \\w+|SET SESSION \\w+ = '?\\w+'?");

  private static final Pattern SCRATCH_NAME = Pattern.compile(Names.SCHEMA + "(_\\w+)?");

  private final PrestoUrl url;
  private final Optional<String> scratch;
  private final Duration limit;
  private final Duration silence;
  private final Map<String, String> properties = new TreeMap<>();
  private final Map<String, List<HttpHeaders>> answeredSettings = new HashMap<>();

  private volatile Optional<URI> running = Optional.empty();
  private volatile Future<?> awaited = CompletableFuture.completedFuture(true);
  private volatile boolean closed;

  /**
   * Without a scratch schema, names are what they say.
   *
   * @param limit what the server allows a statement
   * @param silence when the client gives one up
   */
  PrestoSession(PrestoUrl url, Optional<String> scratch, Duration limit, Duration silence) {
    this.url = url;
    this.scratch = scratch;
    this.limit = limit;
    this.silence = silence;
  }

  @Override
  public Outcome execute(String sql) {
    if (closed) {
      return new Outcome.Lost("the session is closed");
    }
    List<HttpHeaders> known = answeredSettings.get(sql);
    if (known != null) {
      known.forEach(this::obey);
      return Outcome.Rows.NONE;
    }
    try {
      return follow(sql);
    } catch (HttpTimeoutException e) {
      close();
      return new Outcome.TimedOut();
    } catch (IOException | JacksonException e) {
      close();
      return new Outcome.Lost(
          e instanceof ConnectException
              ? "nothing answers there"
              : String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  /** The first column of a statement that has to succeed. */
  List<String> column(String sql) {
    Outcome outcome = execute(sql);
    if (outcome instanceof Outcome.Rows result) {
      return Lists.map(result.rows(), row -> row.getFirst().orElse(""));
    }
    throw new Broken(
        outcome instanceof Outcome.Lost lost
            ? "cannot connect to " + url + ": " + lost.reason()
            : sql + " gave " + outcome.describe().replace('\n', ' '));
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The statement's own time limit is the fallback.
  public void cancel() {
    running.ifPresent(next ->
        HTTP.sendAsync(
            url.request(next).timeout(limit).DELETE().build(),
            HttpResponse.BodyHandlers.discarding()));
  }

  @Override
  public void abort() {
    close();
    awaited.cancel(true);
  }

  @Override
  public void close() {
    closed = true;
    cancel();
  }

  /** Asks for one page after the other, up to the last. */
  private Outcome follow(String sql) throws IOException {
    Instant deadline = Instant.now().plus(silence);
    List<List<Optional<String>>> rows = new ArrayList<>();
    List<HttpHeaders> headers = new ArrayList<>();
    long bytes = 0;
    for (HttpRequest.Builder request = start(sql); ; ) {
      HttpResponse<byte[]> response = send(request, deadline);
      QueryResults page = read(response);
      running = page.next();
      headers.add(response.headers());
      rows.addAll(page.rows());
      bytes += response.body().length;
      if (rows.size() > Limits.MAX_ROWS || bytes > Limits.MAX_BYTES) {
        cancel();
        return new Outcome.TooLarge();
      }
      if (page.next().isEmpty()) {
        return page.failure(this::asWritten).orElseGet(() -> success(sql, page, rows, headers));
      }
      request = url.request(page.next().get());
    }
  }

  private Outcome success(
      String sql, QueryResults last, List<List<Optional<String>>> rows, List<HttpHeaders> headers) {
    headers.forEach(this::obey);
    if (SETTING.matcher(sql).matches()) {
      answeredSettings.put(sql, headers);
    }
    if (last.affected().isPresent()) {
      return new Outcome.Rows(List.of(), last.affected().getAsLong());
    }
    return new Outcome.Rows(
        sql.startsWith("EXPLAIN")
            ? Lists.map(rows, row -> Lists.map(row, plan -> plan.map(this::asWritten)))
            : rows,
        0);
  }

  private HttpRequest.Builder start(String sql) {
    Map<String, String> session = new TreeMap<>(properties);
    session.putIfAbsent("query_max_run_time", limit.toMillis() + "ms");
    HttpRequest.Builder request =
        url.request(STATEMENT)
            .header("X-Presto-Source", Names.SCHEMA)
            .header("X-Presto-Time-Zone", "UTC")
            .POST(
                HttpRequest.BodyPublishers.ofString(
                    scratch.map(name -> renamed(sql, name)).orElse(sql)));
    session.forEach((name, value) -> request.header("X-Presto-Session", name + "=" + value));
    scratch.ifPresent(
        name -> request.header("X-Presto-Catalog", "memory").header("X-Presto-Schema", name));
    return request;
  }

  /** A session stays in its schema, so only its properties are the server's to change. */
  private void obey(HttpHeaders headers) {
    for (String setting : headers.allValues("X-Presto-Set-Session")) {
      String[] parts = setting.split("=", 2);
      properties.put(parts[0], parts[parts.length - 1]);
    }
    headers.allValues("X-Presto-Clear-Session").forEach(properties::remove);
  }

  private HttpResponse<byte[]> send(HttpRequest.Builder request, Instant deadline)
      throws IOException {
    while (!closed) {
      Duration left = Duration.between(Instant.now(), deadline);
      if (left.toMillis() <= 0) {
        throw new HttpTimeoutException("no answer");
      }
      HttpResponse<byte[]> response = await(request.timeout(left).build());
      if (response.statusCode() != BUSY) {
        return response;
      }
      Background.pause(WHILE_BUSY);
    }
    throw new IOException("the session is closed");
  }

  private HttpResponse<byte[]> await(HttpRequest request) throws IOException {
    CompletableFuture<HttpResponse<byte[]>> response =
        HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
    awaited = response;
    try {
      return response.join();
    } catch (CompletionException | CancellationException e) {
      throw e.getCause() instanceof IOException cause
          ? cause
          : new IOException("the session is closed", e);
    }
  }

  private static QueryResults read(HttpResponse<byte[]> response) throws IOException {
    if (response.statusCode() != OK) {
      throw new IOException("it answered with HTTP status " + response.statusCode());
    }
    if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
      throw new IOException("it does not answer as Presto does");
    }
    return new QueryResults(JSON.readTree(response.body()));
  }

  private static String renamed(String sql, String scratch) {
    StringBuilder text = new StringBuilder(sql);
    for (Token token : new Sql(sql).tokens().reversed()) {
      if (SCRATCH_NAME.matcher(token.shape()).matches()) {
        text.replace(
            token.start(), token.end(), scratch + token.shape().substring(Names.SCHEMA.length()));
      }
    }
    return text.toString();
  }

  private String asWritten(String text) {
    return scratch.map(name -> text.replace(name, Names.SCHEMA)).orElse(text);
  }
}
