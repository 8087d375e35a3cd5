package dev.shardfuzz.benchmarks;

import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.testkit.ClusterAssert;
import dev.shardfuzz.testkit.ClusterExtension;

/** A test of so many cases through the Java API, as a process of its own. */
public final class ApiUser {
  private ApiUser() {}

  static ProcessBuilder program(int cases) {
    return new ProcessBuilder(
        Child.JAVA,
        "-cp",
        System.getProperty("java.class.path"),
        ApiUser.class.getName(),
        Integer.toString(cases));
  }

  public static void main(String[] arguments) {
    CaseGenerator generator = new CaseGenerator(Engine.POSTGRES.dialect(), Selection.ALL);
    try (ClusterExtension cluster = ClusterExtension.embedded("18.6")) {
      for (int index = 0; index < Integer.parseInt(arguments[0]); index++) {
        try {
          ClusterAssert.assertThat(cluster).agreesOn(generator.generate(2, index));
        } catch (AssertionError difference) {
          // A real bug, whose reduction is part of what is timed.
          System.out.println(difference.getMessage());
        }
      }
    }
  }
}
