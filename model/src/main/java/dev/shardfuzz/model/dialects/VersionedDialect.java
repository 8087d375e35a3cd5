package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.features.Feature;
import java.util.Set;

/** What every dialect holds: its engine, its PostgreSQL version and its features. */
abstract class VersionedDialect implements Dialect {
  private final Engine engine;
  private final int version;
  private final Set<Feature> features;

  VersionedDialect(Engine engine, int version, Capabilities capabilities) {
    this.engine = engine;
    this.version = version;
    this.features = capabilities.features();
  }

  @Override
  public final Engine engine() {
    return engine;
  }

  @Override
  public final int version() {
    return version;
  }

  @Override
  public final Set<Feature> features() {
    return features;
  }
}
