package dev.shardfuzz.containers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalPostgresTest {
  @Test
  void aServerListensOnLoopbackAndLeavesNothingBehind() throws IOException {
    Path installation = EmbeddedBinaries.install("12.2");
    URI url;
    Path home;
    try (LocalPostgres server = LocalPostgres.start(installation)) {
      url = URI.create(server.url());
      home = server.home();
      try (Socket socket = new Socket(url.getHost(), url.getPort())) {
        assertThat(socket.getInetAddress().isLoopbackAddress()).isTrue();
      }
      assertThat(Files.readAllLines(home.resolve("data/postmaster.pid"))).contains("127.0.0.1");
      assertThat(Files.readAllLines(home.resolve("data/pg_hba.conf")))
          .filteredOn(line -> line.startsWith("host"))
          .isNotEmpty()
          .allMatch(line -> line.endsWith("md5"));
    }
    assertThat(home).doesNotExist();
    assertThatThrownBy(() -> new Socket(url.getHost(), url.getPort()).close())
        .isInstanceOf(IOException.class);
  }

  @Test
  void aDirectoryWithoutProgramsIsAClearFailure(@TempDir Path empty) {
    assertThatThrownBy(() -> LocalPostgres.start(empty))
        .isInstanceOf(LaunchFailed.class)
        .hasMessageContaining("initdb");
  }
}
