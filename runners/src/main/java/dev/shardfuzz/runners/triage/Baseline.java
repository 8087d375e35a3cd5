package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.dialects.Switch;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plain PostgreSQL of the version that an engine is built on. It is started when a finding first
 * needs it.
 */
public final class Baseline implements AutoCloseable {
  /** The oldest version of which there is an embedded build. */
  private static final int OLDEST = 906;

  private final Server target;
  private final Server reference;
  private final List<Server> started = new ArrayList<>();
  private Optional<Workspace> workspace = Optional.empty();
  private boolean tried;

  public Baseline(Server target, Server reference) {
    this.target = target;
    this.reference = reference;
  }

  /**
   * Whether the reproducer, without what only the engine has, shows the same symptom there. Empty
   * for a target that is itself PostgreSQL or is not built on it, or if no such build can be had.
   */
  synchronized Optional<Boolean> shares(Case reproducer, Mismatch mismatch) {
    if (target.dialect().engine() == Engine.POSTGRES || !target.dialect().isBuiltOnPostgres()) {
      return Optional.empty();
    }
    return workspace()
        .map(plain -> {
          Dialect dialect = plain.sides().dialect();
          Case local = localized(reproducer, dialect);
          Optional<Mismatch> seen =
              Checker.accepts(local, dialect)
                  ? plain.bench().trial(local).flatMap(Verdict::difference)
                  : Optional.empty();
          if (plain.isDisconnected()) {
            plain.reconnect();
          }
          return seen.filter(other -> other.symptom().equals(mismatch.symptom())).isPresent();
        });
  }

  @Override
  public synchronized void close() {
    workspace.ifPresent(Workspace::close);
    try {
      started.forEach(Server::close);
    } catch (Broken e) {
      // The next run clears it, and this one's verdict does not depend on it.
    }
  }

  private static Case localized(Case reproducer, Dialect plain) {
    List<Variant.Setting> switches = Lists.map(plain.switches(), Switch::setting);
    return Nodes.rewrite(
        reproducer,
        Node.class,
        node -> {
          if (node instanceof Layout layout) {
            boolean partitions = plain.features().contains(Feature.PARTITIONED);
            return new Layout(
                Distribution.Whole.LOCAL,
                layout.partitioning().filter(kept -> partitions),
                layout.storage() == Layout.Storage.INHERITED
                    ? layout.storage()
                    : Layout.Storage.HEAP,
                Lists.filter(layout.indexes(), index -> index.method() == AccessMethod.BTREE),
                layout
                    .past()
                    .filter(past ->
                        past != Layout.Past.CHANGED_KEY
                            && (partitions || past != Layout.Past.ATTACHED_PARTITION)),
                layout.analyzed());
          }
          return node instanceof Variant variant
              ? new Variant(
                  Lists.filter(variant.settings(), switches::contains), variant.delivery())
              : node;
        });
  }

  private Optional<Workspace> workspace() {
    if (!tried) {
      tried = true;
      int version = Math.max(OLDEST, target.dialect().version());
      try {
        started.add(
            Server.embedded(
                version < 1000 ? "9." + version % 100 : Integer.toString(version / 100)));
        workspace = Optional.of(new Workspace(started.getFirst(), reference));
      } catch (Broken e) {
        workspace = Optional.empty();
      }
    }
    return workspace;
  }
}
