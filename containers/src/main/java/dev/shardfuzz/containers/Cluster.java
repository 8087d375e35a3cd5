package dev.shardfuzz.containers;

import java.time.Instant;
import java.util.Map;

/**
 * A throwaway server of one or more nodes, on a loopback port, with a random password and without
 * durability. Each engine has a launcher that implements this. Any thread may call any method, and
 * failures are {@link LaunchFailed}.
 */
public interface Cluster extends AutoCloseable {
  /**
   * How to reach a cluster that was left running, and how to end it.
   *
   * @param environment what a shell needs before {@code psql} to log in
   * @param stop a shell command
   */
  record Kept(String environment, String stop) {}

  /** Creates and starts the nodes. If that fails, the cluster still has to be closed. */
  void launch();

  /** Holds the password. */
  String url();

  /** Starts the nodes that are down. */
  void revive();

  /** Ends every node, however stuck, and starts it again on the same data. */
  void restart();

  /** By node, the end of its log, with times in UTC. It may begin earlier than asked. */
  Map<String, String> logs(Instant since);

  /** From now on neither {@link #close} nor a later run ends the cluster. */
  Kept keep();

  /** Ends the nodes and deletes their data within seconds, even in the middle of the launch. */
  @Override
  void close();
}
