package dev.shardfuzz.runners.servers;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Sockets that count what a statement receives. The driver holds a whole result before it shows a
 * row, so this is the only place where a huge one can be stopped. The driver creates it by name.
 */
public final class MeteredSockets extends SocketFactory {
  private static final ThreadLocal<Meter> METER =
      ThreadLocal.withInitial(() -> new Meter(Long.MAX_VALUE, () -> {}));

  /** Counts what its thread reads until it is closed, and acts once when that passes the limit. */
  static final class Meter implements AutoCloseable {
    private final Runnable onExcess;
    private long left;

    private Meter(long limit, Runnable onExcess) {
      this.left = limit;
      this.onExcess = onExcess;
    }

    boolean isExceeded() {
      return left < 0;
    }

    @Override
    public void close() {
      METER.remove();
    }

    private void count(int bytes) {
      if (!isExceeded()) {
        left -= Math.max(0, bytes);
        if (isExceeded()) {
          onExcess.run();
        }
      }
    }
  }

  static Meter meter(long limit, Runnable onExcess) {
    Meter meter = new Meter(limit, onExcess);
    METER.set(meter);
    return meter;
  }

  @Override
  public Socket createSocket() {
    return new Socket() {
      @Override
      public InputStream getInputStream() throws IOException {
        return new ProxyInputStream(new AnswerStream(super.getInputStream())) {
          @Override
          protected void afterRead(int bytes) {
            METER.get().count(bytes);
          }
        };
      }
    };
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    throw unconnectedOnly();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    throw unconnectedOnly();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    throw unconnectedOnly();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort)
      throws IOException {
    throw unconnectedOnly();
  }

  private static SocketException unconnectedOnly() {
    return new SocketException("the driver connects its sockets itself");
  }
}
