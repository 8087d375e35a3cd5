package dev.shardfuzz.runners.servers;

import dev.shardfuzz.oracle.Session;

/** A session that can be cut short and closed. */
public interface Link extends Session, AutoCloseable {

  boolean isClosed();

  /** Asks the server to end the running statement. Any thread may call it. */
  void cancel();

  /** Stops waiting for the server, for good. Any thread may call it. */
  void abort();

  @Override
  void close();
}
