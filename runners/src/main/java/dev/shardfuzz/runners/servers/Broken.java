package dev.shardfuzz.runners.servers;

/** The run cannot go on, and proves nothing. The message names the cause. */
public final class Broken extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Broken(String message) {
    super(message);
  }
}
