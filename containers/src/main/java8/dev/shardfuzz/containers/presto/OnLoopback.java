package dev.shardfuzz.containers.presto;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.rmi.server.RMISocketFactory;

/**
 * The main class of a local Presto node, in Presto's own JVM. Whatever its settings say, Presto
 * opens a Thrift port and a JMX port without a password on every interface, and whoever reaches
 * JMX can run code.
 */
public final class OnLoopback extends RMISocketFactory {
  private static final class Deaf extends ServerSocket {
    Deaf(int port) throws IOException {
      super(port);
    }

    @Override
    public Socket accept() throws IOException {
      while (true) {
        super.accept().close();
      }
    }
  }

  private OnLoopback() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    narrowTheWildcardAddress();
    setSocketFactory(new OnLoopback());
    Class.forName("com.facebook.presto.server.PrestoServer")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }

  /** Presto does not start without its JMX port, so that is there and hangs up on everyone. */
  @Override
  public ServerSocket createServerSocket(int port) throws IOException {
    return new Deaf(port);
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    throw new IOException("this node makes no remote calls");
  }

  /** A socket that names no address gets this one. */
  private static void narrowTheWildcardAddress() throws ReflectiveOperationException {
    Object addresses = field(InetAddress.class, "impl").get(null);
    field(addresses.getClass(), "anyLocalAddress").set(addresses, InetAddress.getLoopbackAddress());
    if (!new InetSocketAddress(0).getAddress().isLoopbackAddress()) {
      throw new IllegalStateException("this Java cannot be kept to the loopback interface");
    }
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
