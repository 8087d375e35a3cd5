package dev.shardfuzz.runners.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.findings.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerUrlTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "postgresql://me:s3cret@db:5433/shop?sslmode=require | postgresql://me@db:5433/shop?sslmode=require | shop",
        "postgres://me:s3@cr/e#t@db | postgresql://me@db | postgres",
        "postgres://me:s3?cret@db/shop | postgresql://me@db/shop | shop",
        "jdbc:postgresql://db/shop?user=me&password=s3@cret&ssl=true | postgresql://db/shop?user=me&ssl=true | shop",
        "postgresql://me:s3cret@db/shop?ApplicationName=a@b | postgresql://me@db/shop?ApplicationName=a%40b | shop",
        "postgresql://[::1]:5432/shop?password=s3cret | postgresql://[::1]:5432/shop | shop"
      })
  void aUrlIsShownWithoutItsPassword(String url, String shown, String database) {
    assertThat(ServerUrl.parse(url)).hasToString(shown);
    assertThat(ServerUrl.parse(url).database()).isEqualTo(database);
    assertThat(ServerUrl.withoutPasswords("Unknown option: '--ulr=" + url + "'"))
        .doesNotContain("s3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "localhost:5432",
        "mysql://me:s3cret@db/shop",
        "postgresql://me:s3cret@db:port/shop"
      })
  void anythingElseIsRefusedWithoutBeingRepeated(String url) {
    assertThatThrownBy(() -> ServerUrl.parse(url))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("postgresql://USER@HOST")
        .hasMessageNotContaining("s3cret");
  }
}
