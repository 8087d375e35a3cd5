package dev.shardfuzz.containers;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A cluster's private temporary directory. Its run holds a lock on a file in it, which the system
 * releases however the run ends; so a free lock proves that the cluster is abandoned.
 */
public final class Home {
  /** The user who runs shardfuzz. */
  static final int UID = (int) new UnixSystem().getUid();

  private static final String PREFIX = "shardfuzz-";
  static final String LOCK = "shardfuzz.lock";

  /** Closing any channel to a file releases this process's lock on it, so these are not probed. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lock;
  private volatile boolean kept;

  private Home(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  public static Home create(String kind) {
    try {
      Path path = Files.createTempDirectory(PREFIX + kind + "-").toRealPath();
      HELD.add(path);
      // The file gets its name only once it is locked.
      Path unnamed = path.resolve("starting");
      FileChannel lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
      lock.lock();
      Files.move(unnamed, path.resolve(LOCK));
      return new Home(path, lock);
    } catch (IOException e) {
      throw new LaunchFailed("cannot make a temporary directory for a server: " + e);
    }
  }

  /** Gives each home that a dead run of this user has left to {@code end}, and then deletes it. */
  static synchronized void clearAbandoned(Consumer<Home> end) {
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(
            Path.of(System.getProperty("java.io.tmpdir")).toRealPath(), PREFIX + "*")) {
      for (Path path : all) {
        if (!HELD.contains(path)) {
          clearIfAbandoned(path, end);
        }
      }
    } catch (IOException e) {
      // Without a temporary directory, nothing was left in it.
    }
  }

  public static String randomPassword() {
    byte[] bytes = new byte[16];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  public Path path() {
    return path;
  }

  /** Unique on this machine. */
  public String name() {
    return path.getFileName().toString();
  }

  /** Writes a file that only its owner can read. */
  public Path write(String name, String text) {
    try {
      Path file = path.resolve(name);
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new LaunchFailed("cannot write in " + path + ": " + e);
    }
  }

  /** A file that this user wrote, and not the server's. */
  public Optional<String> read(String name) {
    try {
      Path file = path.resolve(name);
      return isMine(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Where libpq, in a node or in {@code psql}, finds the cluster's password. */
  public Path passwordFile() {
    return path.resolve("pgpass");
  }

  public Path writePasswordFile(String password) {
    return write(passwordFile().getFileName().toString(), "*:*:*:*:" + password + "\n");
  }

  /** Without its lock file, no run takes the directory for abandoned. */
  public Cluster.Kept keep(String stop) {
    try {
      Files.deleteIfExists(path.resolve(LOCK));
    } catch (IOException e) {
      throw new LaunchFailed("cannot keep the server in " + path + ": " + e);
    }
    kept = true;
    return new Cluster.Kept(
        "PGPASSFILE=" + Shell.quote(passwordFile()), stop + "; rm -rf " + Shell.quote(path));
  }

  public boolean isKept() {
    return kept;
  }

  /** The lock file goes last, so that the next run finishes a deletion that was cut short. */
  public synchronized void delete() {
    try (lock) {
      if (Files.exists(path)) {
        for (Path entry : entries()) {
          PathUtils.delete(entry);
        }
        PathUtils.deleteDirectory(path);
      }
    } catch (IOException e) {
      throw new LaunchFailed("cannot remove " + path + ": " + e);
    } finally {
      HELD.remove(path);
    }
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> all = Files.list(path)) {
      return all.filter(entry -> !entry.endsWith(LOCK)).toList();
    }
  }

  private static void clearIfAbandoned(Path path, Consumer<Home> end) {
    try {
      if (Files.isDirectory(path, NOFOLLOW_LINKS) && isMine(path.resolve(LOCK))) {
        try (FileChannel lock = FileChannel.open(path.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
          // Its run may have kept it, and ended, since the file was opened.
          if (lock.tryLock() != null && Files.exists(path.resolve(LOCK))) {
            Home home = new Home(path, lock);
            end.accept(home);
            home.delete();
          }
        }
      }
    } catch (IOException | LaunchFailed e) {
      // It is no cluster's home, or a later run will have to clear it.
    }
  }

  private static boolean isMine(Path file) throws IOException {
    return Files.getAttribute(file, "unix:uid", NOFOLLOW_LINKS).equals(UID);
  }
}
