package dev.shardfuzz.containers.images;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Settings;
import java.util.List;
import java.util.stream.Stream;

/** Launches an image that has the entry point of the official {@code postgres} image. */
public sealed class PostgresImage extends ImageCluster permits CitusImage {
  static final String USER = "postgres";

  public PostgresImage(Image image) {
    this("postgres", image);
  }

  PostgresImage(String kind, Image image) {
    super(kind, image, USER, "postgres");
  }

  @Override
  public void launch() {
    startNodes(List.of("server"), Settings.POSTGRES);
  }

  final void startNodes(List<String> names, List<String> settings, String... variables) {
    start(
        names.stream()
            .map(name -> blueprint(image(), name, password(), settings, List.of(variables)))
            .toList());
    Background.each(containers(), PostgresImage::await);
  }

  static Blueprint blueprint(
      Image image, String name, String password, List<String> settings, List<String> variables) {
    return new Blueprint(
        image,
        name,
        PORT,
        Settings.with(
            variables,
            "POSTGRES_USER=" + USER,
            "POSTGRES_DB=postgres",
            "POSTGRES_PASSWORD=" + password,
            "POSTGRES_HOST_AUTH_METHOD=md5",
            "POSTGRES_INITDB_ARGS=--locale=C --encoding=UTF8 --nosync --auth-host=md5"),
        List.of(),
        Stream.concat(
                Stream.of("postgres"), settings.stream().flatMap(each -> Stream.of("-c", each)))
            .toList());
  }

  /** While the entry point sets up, it runs a server that does not listen on the host name. */
  static void await(Container node) {
    node.await(() -> node.execute(USER, "pg_isready -qh $HOSTNAME").succeeded());
  }
}
