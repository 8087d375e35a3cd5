package dev.shardfuzz.cli;

/** The exit codes. */
final class Exit {
  static final int NOTHING_NEW = 0;
  static final int FOUND = 1;
  static final int USAGE = 2;
  static final int BROKEN = 3;

  private Exit() {}
}
