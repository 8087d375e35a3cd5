package dev.shardfuzz.runners.servers.presto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.runners.servers.Address;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrestoUrlTest {
  @ParameterizedTest
  @CsvSource({
    "presto://localhost:8080, presto://localhost:8080",
    "http://me@localhost:8080/, presto://me@localhost:8080",
    "jdbc:presto://localhost:8080/memory/default?user=me, presto://me@localhost:8080",
    "https://me:s3cret@localhost, https://me@localhost",
    "jdbc:presto://localhost:8443?user=me%40here&password=s3cret&SSL=true, https://me%40here@localhost:8443"
  })
  void aUrlIsShownWithoutItsPasswordAndReadsBack(String given, String shown) {
    assertThat(Address.parse(given)).hasToString(shown);
    assertThat(Address.parse(shown)).hasToString(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "presto://me:s3cret@localhost:8080",
        "https://me:s3cret@",
        "https://me:s3cret @localhost",
        "https://me:s3cret@localhost:99999",
        "jdbc:presto://localhost?SSL=true&passwort=s3cret"
      })
  void aBadUrlIsRefusedWithoutItsPassword(String given) {
    assertThatThrownBy(() -> Address.parse(given))
        .isInstanceOf(BadInput.class)
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void aLinkCannotLeadThePasswordToAnotherHost() {
    assertThat(
            PrestoUrl.parse("https://me:s3cret@localhost:8443")
                .request(URI.create("http://elsewhere.invalid/v1/next?slug=1"))
                .build()
                .uri())
        .hasToString("https://localhost:8443/v1/next?slug=1");
  }
}
