package dev.shardfuzz.cli;

import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;

/** A command that has run in this JVM, which is quicker than in a process of its own. */
record Captured(int exit, String out, String err) {
  static Captured of(List<String> arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        Shardfuzz.commandLine()
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(arguments.toArray(String[]::new));
    return new Captured(exit, out.toString(), err.toString());
  }

  static Captured of(Object... arguments) {
    return of(Lists.map(List.of(arguments), Object::toString));
  }

  /** A URL at which nothing listens. */
  static String deadUrl() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return "postgresql://me:s3cret@127.0.0.1:" + free.getLocalPort() + "/db";
    }
  }
}
