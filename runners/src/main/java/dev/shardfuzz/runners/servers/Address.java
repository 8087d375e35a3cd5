package dev.shardfuzz.runners.servers;

import dev.shardfuzz.runners.servers.presto.PrestoUrl;

/** Where a server is and how to log in. Its text has no password. */
public interface Address {
  /** The scheme tells the protocol. Throws {@link BadInput} if the text is no URL of either. */
  static Address parse(String text) {
    return PrestoUrl.isOne(text) ? PrestoUrl.parse(text) : ServerUrl.parse(text);
  }

  /** Finds out what answers there. Throws {@link Broken} if it cannot be a side of a run. */
  Endpoint reach();
}
