package dev.shardfuzz.testkit;

import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Verdict;
import java.nio.file.Path;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;

/** Asserts that a cluster answers as plain PostgreSQL does. */
public final class ClusterAssert extends AbstractAssert<ClusterAssert, ClusterExtension> {
  private boolean allowsRefusals;

  private ClusterAssert(ClusterExtension cluster) {
    super(cluster, ClusterAssert.class);
  }

  public static ClusterAssert assertThat(ClusterExtension cluster) {
    return new ClusterAssert(cluster);
  }

  /** Lets scripts pass that the engine declines by design. In a case such steps always pass. */
  public ClusterAssert allowingRefusals() {
    allowsRefusals = true;
    return this;
  }

  /** Fails with the first difference in the case, reduced to a few lines of SQL. */
  public ClusterAssert agreesOn(Case sample) {
    Optional<Reproducer> difference = actual.compare(comparison -> comparison.run(sample));
    if (difference.isPresent()) {
      throw differing(difference.get());
    }
    return this;
  }

  /**
   * Runs each script on its side, and compares the statements after their {@code -- probe} lines.
   * Each must drop what an earlier run of it left.
   */
  public ClusterAssert agreesOnScripts(String target, String reference) {
    return agreesOn(new Scripts(Script.parse(target), Script.parse(reference)));
  }

  /** The same for the scripts in a directory under a run's {@code findings/}. */
  public ClusterAssert agreesOnFinding(Path directory) {
    return agreesOn(StoredFinding.read(directory).scripts());
  }

  private ClusterAssert agreesOn(Scripts scripts) {
    Verdict verdict = actual.compare(comparison -> comparison.run(scripts));
    if (verdict instanceof Verdict.Differ differ) {
      throw differing(new Reproducer(scripts, differ.mismatch(), true));
    }
    if (verdict instanceof Verdict.Refused refused && !allowsRefusals) {
      throw failure("%s declined the script: %s", actual, refused.error().message());
    }
    if (verdict instanceof Verdict.Unanswered failed) {
      // Not an assertion's failure, which would read as the bug being there.
      throw new IllegalStateException(
          "the scripts cannot run on "
              + actual
              + ": "
              + failed.statement()
              + " gave "
              + failed.reference().describe());
    }
    return this;
  }

  private AssertionError differing(Reproducer reproducer) {
    return failure("%s and the reference differ:%n%s", actual, reproducer.describe());
  }
}
