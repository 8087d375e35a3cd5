package dev.shardfuzz.testkit;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;

/**
 * Scripts and the mismatch that they showed.
 *
 * @param repeats false if it was seen once and not again
 */
record Reproducer(Scripts scripts, Mismatch mismatch, boolean repeats) {
  String describe() {
    return String.join("\n", Difference.of(mismatch).lines()).indent(2)
        + (repeats ? "" : "\nIt did not show again, so the script is not reduced.\n")
        + "\nOn the target:\n"
        + scripts.target().text()
        + "\nOn the reference:\n"
        + scripts.reference().text();
  }
}
