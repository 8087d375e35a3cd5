package dev.shardfuzz.runners.servers.presto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.containers.Shell;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.runners.servers.Address;
import dev.shardfuzz.runners.servers.Endpoint;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Where a Presto coordinator is and how to log in. Its password is in no string that it shows. */
public final class PrestoUrl implements Address {
  private static final Pattern SCHEME = Pattern.compile("(?i)(?:jdbc:)?presto:|https?:");
  private static final String DEFAULT_USER = "shardfuzz";

  private final URI server;
  private final String user;
  private final Optional<String> password;

  private PrestoUrl(URI server, String user, Optional<String> password) {
    this.server = server;
    this.user = user;
    this.password = password;
  }

  public static boolean isOne(String text) {
    return SCHEME.matcher(text.strip()).lookingAt();
  }

  /**
   * Takes {@code presto://…}, {@code jdbc:presto://…}, or the {@code http://…} or {@code https://…}
   * of Presto's client. Without a password, {@code PRESTO_PASSWORD} gives one for HTTPS.
   */
  public static PrestoUrl parse(String text) {
    try {
      return of(new URI(text.strip().replaceFirst("(?i)^jdbc:", "")).parseServerAuthority());
    } catch (URISyntaxException | IllegalArgumentException e) {
      // Their messages quote the text, password and all.
      throw new BadInput(
          "not Presto's URL; write presto://USER@HOST:PORT, https://USER@HOST:PORT or jdbc:presto://HOST:PORT?user=USER");
    }
  }

  private static PrestoUrl of(URI uri) throws URISyntaxException {
    Map<String, String> given = parameters(uri);
    if (uri.getUserInfo() != null) {
      String[] login = uri.getUserInfo().split(":", 2);
      given.put("user", login[0]);
      if (login.length > 1) {
        given.put("password", login[1]);
      }
    }
    boolean secure =
        uri.getScheme().equalsIgnoreCase("https") || Boolean.parseBoolean(given.get("SSL"));
    if (given.containsKey("password") && !secure) {
      throw new BadInput("Presto takes a password only over HTTPS; write https://USER@HOST:PORT");
    }
    String user = given.getOrDefault("user", DEFAULT_USER);
    if (uri.getHost() == null || uri.getPort() > 0xffff || !user.matches("[!-~]+")) {
      throw new URISyntaxException("", "no host, port or user");
    }
    return new PrestoUrl(
        new URI(secure ? "https" : "http", null, uri.getHost(), uri.getPort(), null, null, null),
        user,
        Optional.ofNullable(given.getOrDefault("password", System.getenv("PRESTO_PASSWORD")))
            .filter(present -> secure && !present.isEmpty()));
  }

  private static Map<String, String> parameters(URI uri) {
    Map<String, String> parameters = new HashMap<>();
    for (String parameter : Objects.requireNonNullElse(uri.getRawQuery(), "").split("&", -1)) {
      String[] parts = parameter.split("=", 2);
      if (parts.length == 2 && Set.of("user", "password", "SSL").contains(parts[0])) {
        parameters.put(parts[0], URLDecoder.decode(parts[1], UTF_8));
      } else if (!parameter.isEmpty()) {
        throw new BadInput("Presto's URL takes only the parameters user, password and SSL");
      }
    }
    return parameters;
  }

  @Override
  public Endpoint reach() {
    return new PrestoDriver(this);
  }

  /** A request to this server, whatever host the link names: no other may see the password. */
  HttpRequest.Builder request(URI link) {
    String query = link.getRawQuery() == null ? "" : "?" + link.getRawQuery();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(
                URI.create(server + "/" + link.getRawPath().replaceFirst("^/", "") + query))
            .header("X-Presto-User", user);
    password.ifPresent(secret ->
        request.header(
            "Authorization",
            "Basic " + Base64.getEncoder().encodeToString((user + ":" + secret).getBytes(UTF_8))));
    return request;
  }

  /** The command that starts Presto's own client. */
  String client() {
    return "presto --server %s --user %s%s"
        .formatted(
            Shell.quote(server), Shell.quote(user), password.isPresent() ? " --password" : "");
  }

  @Override
  public String toString() {
    return (server.getScheme().equals("https") ? "https://" : "presto://")
        + (user.equals(DEFAULT_USER) ? "" : URLEncoder.encode(user, UTF_8) + "@")
        + server.getRawAuthority();
  }
}
