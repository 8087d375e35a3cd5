package dev.shardfuzz.runners.servers;

import java.time.Duration;

/** Sessions with servers of PostgreSQL's protocol. */
final class Sessions {
  private Sessions() {}

  static JdbcSession open(Server server, String database) {
    return (JdbcSession) server.open(database, Duration.ofSeconds(90));
  }
}
