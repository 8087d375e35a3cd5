package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.dialects.presto.PrestoDialect;
import java.util.Locale;
import java.util.function.IntFunction;

/** The engines that can be a target. */
public enum Engine {
  POSTGRES("PostgreSQL", 1800, PostgresDialect::new),
  CITUS("Citus", 1500, CitusDialect::new),
  GREENPLUM("Greenplum", 904, GreenplumDialect::new),
  ANTDB("AntDB", 1300, AntdbDialect::new),
  PRESTO("Presto", Dialect.NO_POSTGRES, version -> new PrestoDialect());

  private final String title;
  private final int defaultVersion;
  private final IntFunction<Dialect> factory;

  Engine(String title, int defaultVersion, IntFunction<Dialect> factory) {
    this.title = title;
    this.defaultVersion = defaultVersion;
    this.factory = factory;
  }

  public String title() {
    return title;
  }

  public Dialect dialect() {
    return dialect(defaultVersion);
  }

  /** The dialect of a build on the PostgreSQL whose {@code server_version_num / 100} is given. */
  public Dialect dialect(int version) {
    return factory.apply(version);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
