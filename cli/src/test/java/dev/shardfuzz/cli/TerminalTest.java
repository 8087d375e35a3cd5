package dev.shardfuzz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void aCommandMeansTheSameWhenPasted() throws Exception {
    List<String> words =
        List.of("a b", "it's", "$(echo x)`echo y`;*", "", "~", "\\n'\n\u001b[2J\r1", "?a=1&b=!2");
    String line = Terminal.command(words);
    assertThat(line).doesNotContainPattern("\\p{Cc}");
    Process shell =
        new ProcessBuilder("bash", "-c", "shardfuzz() { printf '%s\\0' \"$@\"; }; " + line).start();
    assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(String.join("\0", words) + "\0");
  }
}
