package dev.shardfuzz.runners.servers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerStreamTest {
  @ParameterizedTest
  @CsvSource({
    "08006, PQNReportResultError, false",
    "22012, PQNReportResultError, true",
    "08006, ReportConnectionError, true"
  })
  void onlyABrokenLinkToADatanodeEndsTheAnswer(String state, String routine, boolean goesOn)
      throws IOException {
    String error = "E....SERROR\0C" + state + "\0Mtext\0R" + routine + "\0Ndn1\0\0";
    String ready = "Z....I";

    try (InputStream answer =
        new AnswerStream(new SequenceInputStream(bytes(error), bytes(ready)))) {
      assertThat(answer).hasContent(goesOn ? error + ready : error);
    }
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
