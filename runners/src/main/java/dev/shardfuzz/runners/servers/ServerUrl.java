package dev.shardfuzz.runners.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shardfuzz.findings.BadInput;
import java.io.File;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.PGProperty;

/**
 * Where a server of PostgreSQL's protocol is and how to log in. Its password is in no string that
 * it gives out.
 */
public final class ServerUrl implements Address {
  private static final Pattern URI_FORM =
      Pattern.compile(
          "(?:jdbc:)?postgres(?:ql)?://(?:([^:@/]*)(?::(.*))?@)?([^/?@]*)(?:/([^?@]*))?(?:\\?(.*))?",
          Pattern.DOTALL);
  private static final Pattern PASSWORD_PARAMETER = Pattern.compile("(?i)\\b\\w*password=[^&]*&?");
  private static final Pattern PASSWORD_IN_AUTHORITY = Pattern.compile("(://[^:@/\\s]*):\\S*@");

  /** The driver would log a malformed URL, password and all. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

  static {
    DRIVER_LOG.setLevel(Level.OFF);
    // The driver looks in the account's home, and psql in $HOME; in CI they often differ.
    if (environment("PGPASSFILE").isEmpty()) {
      environment("HOME")
          .map(home -> new File(home, ".pgpass"))
          .filter(File::exists)
          .ifPresent(file ->
              System.getProperties().putIfAbsent("org.postgresql.pgpassfile", file.getPath()));
    }
  }

  private final Properties properties;
  private final String shown;
  private final String application;

  private ServerUrl(Properties properties, String shown, String application) {
    this.properties = properties;
    this.application = application;
    this.shown = shown;
  }

  /**
   * Takes {@code postgresql://…} or {@code jdbc:postgresql://…}. Without a password, {@code
   * PGPASSWORD} or {@code .pgpass} gives one.
   */
  public static ServerUrl parse(String text) {
    // A parameter may hold an "@", which must not be taken for the end of the login.
    Matcher firstParameter = Pattern.compile("\\?\\w+=").matcher(text);
    int parameters = firstParameter.find() ? firstParameter.start() : text.length();
    Matcher parts =
        URI_FORM.matcher(
            (text.substring(0, parameters) + text.substring(parameters).replace("@", "%40"))
                .strip());
    Properties properties = null;
    if (parts.matches()) {
      Properties login = new Properties();
      Optional.ofNullable(parts.group(1))
          .filter(user -> !user.isEmpty())
          .map(ServerUrl::decode)
          .or(() -> environment("PGUSER"))
          .ifPresent(user -> PGProperty.USER.set(login, user));
      Optional.ofNullable(parts.group(2))
          .map(ServerUrl::decode)
          .or(() -> environment("PGPASSWORD"))
          .ifPresent(password -> PGProperty.PASSWORD.set(login, password));
      String database =
          Optional.ofNullable(parts.group(4)).filter(name -> !name.isEmpty()).orElse("postgres");
      properties =
          org.postgresql.Driver.parseURL(
              "jdbc:postgresql://"
                  + parts.group(3)
                  + "/"
                  + database
                  + (parts.group(5) == null ? "" : "?" + parts.group(5)),
              login);
    }
    if (properties == null) {
      throw new BadInput(
          "not a server's URL; write postgresql://USER@HOST:PORT/DATABASE or jdbc:postgresql://HOST:PORT/DATABASE?user=USER");
    }
    String user = parts.group(1) == null ? "" : parts.group(1) + "@";
    String query =
        parts.group(5) == null
            ? ""
            : PASSWORD_PARAMETER
                .matcher("?" + parts.group(5))
                .replaceAll("")
                .replaceFirst("[?&]$", "");
    return new ServerUrl(
        properties,
        "postgresql://"
            + user
            + parts.group(3)
            + (parts.group(4) == null ? "" : "/" + parts.group(4))
            + query,
        "shardfuzz");
  }

  @Override
  public Endpoint reach() {
    return new PostgresEndpoint(this);
  }

  /** Any text, without the passwords of the URLs in it. */
  public static String withoutPasswords(String text) {
    return PASSWORD_PARAMETER
        .matcher(PASSWORD_IN_AUTHORITY.matcher(text).replaceAll("$1@"))
        .replaceAll("");
  }

  /** The same server, with sessions that show this name in {@code pg_stat_activity}. */
  ServerUrl forApplication(String name) {
    return new ServerUrl(properties, shown, name);
  }

  /** A database of this server, without the password and the parameters that only JDBC knows. */
  String forPsql(String database) {
    return "postgresql://"
        + Optional.ofNullable(PGProperty.USER.getOrDefault(properties))
            .map(user -> encode(user) + "@")
            .orElse("")
        + shown.replaceFirst("(?s)postgresql://(?:[^/?@]*@)?([^/?]*).*", "$1")
        + "/"
        + encode(database)
        + Optional.ofNullable(PGProperty.SSL_MODE.getOrDefault(properties))
            .map(mode -> "?sslmode=" + encode(mode))
            .orElse("");
  }

  /** The database that the URL names. */
  String database() {
    return requireNonNull(PGProperty.PG_DBNAME.getOrDefault(properties));
  }

  /**
   * Statements go as plain text, as from {@code psql}, and values come back as the server spells
   * them.
   */
  Connection connect(String database, String options, Duration silence) throws SQLException {
    Properties all = new Properties();
    properties
        .stringPropertyNames()
        .forEach(name -> all.setProperty(name, properties.getProperty(name)));
    PGProperty.PREFER_QUERY_MODE.set(all, "simple");
    PGProperty.BINARY_TRANSFER.set(all, false);
    PGProperty.APPLICATION_NAME.set(all, application);
    PGProperty.SOCKET_TIMEOUT.set(all, (int) silence.toSeconds());
    all.putIfAbsent(PGProperty.SOCKET_FACTORY.getName(), MeteredSockets.class.getName());
    PGProperty.LOGIN_TIMEOUT.set(all, 20);

    PGProperty.PG_DBNAME.set(all, database);
    if (!options.isEmpty()) {
      PGProperty.OPTIONS.set(
          all,
          Objects.requireNonNullElse(PGProperty.OPTIONS.getOrDefault(all), "") + " " + options);
    }
    return requireNonNull(new org.postgresql.Driver().connect("jdbc:postgresql://", all));
  }

  @Override
  public String toString() {
    return shown;
  }

  private static Optional<String> environment(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  /** Unlike in a form, a plus sign is itself; so is a percent sign that escapes nothing. */
  private static String decode(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?![0-9A-Fa-f]{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
