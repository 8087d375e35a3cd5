package dev.shardfuzz.containers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.security.SecureRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Free loopback ports. */
public final class Ports {
  public static final String LOOPBACK = "127.0.0.1";

  /** Below those of outgoing connections, one of which could take a port while its node is down. */
  private static final int FIRST = 15_000;

  private static final int COUNT = 15_000;
  private static final AtomicInteger NEXT = new AtomicInteger(new SecureRandom().nextInt(COUNT));

  private Ports() {}

  public static int free() {
    String cause = "";
    for (int tried = 0; tried < COUNT; tried++) {
      int port = FIRST + NEXT.getAndIncrement() % COUNT;
      try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
        return socket.getLocalPort();
      } catch (IOException e) {
        cause = String.valueOf(e.getMessage());
      }
    }
    throw new LaunchFailed("no port is free on " + LOOPBACK + ": " + cause);
  }
}
