package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.families.AccessMethod;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How the target keeps a table. None of it may change an answer.
 *
 * @param nodes the nodes that hold it, in order and counted from 1; none stands for all
 */
public record Layout(
    Distribution distribution,
    Optional<Partitioning> partitioning,
    Storage storage,
    List<Index> indexes,
    Optional<Past> past,
    boolean analyzed,
    List<Integer> nodes)
    implements Node {
  /** A plain heap table, as the reference has. */
  public static final Layout FLAT = of(Distribution.Whole.LOCAL);

  /** Where and in what form the rows are kept. */
  public enum Storage implements Node {
    HEAP,
    /** Split between the table and a child that inherits from it. */
    INHERITED,
    APPEND_ROW,
    APPEND_COLUMN,
    COLUMNAR,
    /** Each partition is a {@code postgres_fdw} table. */
    FOREIGN,
    /** In a PostgreSQL, which the engine reads through a connector. */
    CONNECTOR
  }

  /** Something that happened to the table before the case's first step. */
  public enum Past implements Node {
    /** A leading column was dropped, before the last partition was made. */
    DROPPED_COLUMN,
    /** The last column was added with a default, after some rows, and that default is gone. */
    ADDED_COLUMN,
    /** The rows were loaded under another distribution. */
    CHANGED_KEY,
    /** The last partition was once a table of its own, with other column numbers. */
    ATTACHED_PARTITION
  }

  /** On all nodes. */
  public Layout(
      Distribution distribution,
      Optional<Partitioning> partitioning,
      Storage storage,
      List<Index> indexes,
      Optional<Past> past,
      boolean analyzed) {
    this(distribution, partitioning, storage, indexes, past, analyzed, List.of());
  }

  public static Layout of(Distribution distribution) {
    return new Layout(
        distribution, Optional.empty(), Storage.HEAP, List.of(), Optional.empty(), false);
  }

  public Layout withDistribution(Distribution other) {
    return new Layout(other, partitioning, storage, indexes, past, analyzed, nodes);
  }

  public Layout withPartitioning(Partitioning other) {
    return new Layout(distribution, Optional.of(other), storage, indexes, past, analyzed, nodes);
  }

  public Layout onNodes(List<Integer> others) {
    return new Layout(distribution, partitioning, storage, indexes, past, analyzed, others);
  }

  public boolean has(Past event) {
    return past.equals(Optional.of(event));
  }

  public List<KeyPart> distributionKey() {
    return distribution instanceof Distribution.Hashed hashed ? hashed.key() : List.of();
  }

  /** The keys of all levels of partitions. */
  public List<KeyPart> partitionKey() {
    return partitioning.stream()
        .flatMap(top -> top.levels().stream())
        .flatMap(level -> level.key().stream())
        .toList();
  }

  /** The columns that decide where a row is kept. */
  public List<Integer> placingColumns() {
    return KeyPart.columns(Lists.concat(distributionKey(), partitionKey()));
  }

  /** The columns that a distribution, a level of partitions or an index hashes. */
  public List<Integer> hashedColumns() {
    Stream<List<KeyPart>> levels =
        partitioning.stream()
            .flatMap(top -> top.levels().stream())
            .filter(level -> level.bounds() instanceof Partitioning.ByHash)
            .map(Partitioning::key);
    Stream<List<KeyPart>> hashIndexes =
        indexes.stream().filter(index -> index.method() == AccessMethod.HASH).map(Index::key);
    return KeyPart.columns(
        Stream.of(Stream.of(distributionKey()), levels, hashIndexes)
            .flatMap(keys -> keys)
            .flatMap(List::stream)
            .toList());
  }
}
