package dev.shardfuzz.containers;

/** A server could not be fetched or started. The message names the cause. */
public final class LaunchFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  LaunchFailed(String message) {
    super(message);
  }
}
