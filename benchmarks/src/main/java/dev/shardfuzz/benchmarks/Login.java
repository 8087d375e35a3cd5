package dev.shardfuzz.benchmarks;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.runners.servers.Broken;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How to reach a cluster that the benchmark has started. No command line gets its password. */
record Login(String user, String password, String host, int port) {
  static Login to(Cluster cluster) {
    URI url = URI.create(cluster.url());
    String[] login = url.getUserInfo().split(":", 2);
    return new Login(login[0], login[1], url.getHost(), url.getPort());
  }

  Login atPort(int other) {
    return new Login(user, password, host, other);
  }

  String url(String database) {
    return "postgresql://%s@%s:%d/%s".formatted(user, host, port, database);
  }

  Map<String, String> environment() {
    return Map.of("PGPASSWORD", password);
  }

  /** Runs statements, and gives the first column of the last one's rows. */
  List<String> execute(String database, String... statements) {
    try (Connection connection =
            DriverManager.getConnection(
                "jdbc:postgresql://%s:%d/%s".formatted(host, port, database), user, password);
        java.sql.Statement session = connection.createStatement()) {
      List<String> values = new ArrayList<>();
      for (String statement : statements) {
        values.clear();
        if (session.execute(statement)) {
          ResultSet rows = session.getResultSet();
          while (rows.next()) {
            values.add(rows.getString(1));
          }
        }
      }
      return values;
    } catch (SQLException e) {
      throw new Broken(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public String toString() {
    return url("");
  }
}
