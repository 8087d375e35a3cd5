package dev.shardfuzz.cli;

import java.nio.file.Path;
import java.util.List;

/** How the user started shardfuzz, for the lines that say how to start it again. */
final class Invocation {
  private Invocation() {}

  /** The words before a command's name. The launcher passes on its own. */
  static List<String> words() {
    String launcher = System.getProperty("shardfuzz.command");
    if (launcher != null) {
      return List.of(launcher);
    }
    // Under -jar, the JVM's command begins with the jar, which is all of the class path.
    String jar = System.getProperty("java.class.path");
    return jar.endsWith(".jar") && System.getProperty("sun.java.command", "").startsWith(jar)
        ? List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", jar)
        : List.of("shardfuzz");
  }
}
