package dev.shardfuzz.findings;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The directory that a run writes. Each finding appears in it whole or not at all. */
public final class RunDirectory implements AutoCloseable {
  private static final String SUMMARY = "summary.json";
  private static final String FINDINGS = "findings";
  private static final String LOCK = ".lock";

  private final Path root;
  private final FileChannel lock;
  private final Optional<Path> earlierRun;

  private RunDirectory(Path root, FileChannel lock, Optional<Path> earlierRun) {
    this.root = root;
    this.lock = lock;
    this.earlierRun = earlierRun;
  }

  /**
   * What an earlier run left there moves to {@code earlier/N}; anything else in the directory
   * stays.
   */
  public static RunDirectory create(Path root) {
    try {
      Files.createDirectories(root);
      FileChannel lock =
          FileChannel.open(root.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!acquire(lock)) {
        lock.close();
        throw new BadInput(root + " is in use by another run; choose another with --out");
      }
      Optional<Path> earlierRun = setAside(root);
      Files.createDirectory(root.resolve(FINDINGS));
      return new RunDirectory(root, lock, earlierRun);
    } catch (IOException e) {
      throw BadInput.of("write to", root, e);
    }
  }

  /** The findings of a run, or the one finding whose directory is given. */
  public static List<StoredFinding> findingsIn(Path directory) {
    if (StoredFinding.isIn(directory)) {
      return List.of(StoredFinding.read(directory));
    }
    if (!Files.isDirectory(directory.resolve(FINDINGS))) {
      throw new BadInput(directory + " is neither a finding's directory nor a run's");
    }
    try (Stream<Path> children = Files.list(directory.resolve(FINDINGS))) {
      return children.filter(StoredFinding::isIn).sorted().map(StoredFinding::read).toList();
    } catch (IOException e) {
      throw BadInput.of("read", directory, e);
    }
  }

  /** Where a finding's files are, relative to its run. */
  public static String pathOf(String id) {
    return FINDINGS + "/" + id;
  }

  public Optional<Path> earlierRun() {
    return earlierRun;
  }

  /** A finding that has the same id moves to {@code earlier/}. */
  public void write(StoredFinding stored) {
    Path partial = root.resolve("." + stored.finding().id() + ".partial");
    try {
      stored.write(Files.createDirectories(partial));
      Path whole = root.resolve(pathOf(stored.finding().id()));
      if (Files.exists(whole)) {
        Files.move(
            whole,
            Files.createTempDirectory(Files.createDirectories(root.resolve("earlier")), "replaced")
                .resolve(whole.getFileName()));
      }
      Files.move(partial, whole, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInput.of("write to", root, e);
    }
  }

  public synchronized void write(Summary summary) {
    Formats.writeJson(root.resolve(SUMMARY), summary);
  }

  @Override
  public void close() {
    try {
      Files.deleteIfExists(root.resolve(LOCK));
      lock.close();
    } catch (IOException e) {
      throw BadInput.of("write to", root, e);
    }
  }

  private static boolean acquire(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  private static Optional<Path> setAside(Path root) throws IOException {
    List<Path> left =
        Stream.of(SUMMARY, FINDINGS).map(root::resolve).filter(Files::exists).toList();
    if (left.isEmpty()) {
      return Optional.empty();
    }
    Path aside =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> root.resolve("earlier").resolve(Integer.toString(number)))
            .filter(Files::notExists)
            .findFirst()
            .orElseThrow();
    Files.createDirectories(aside);
    for (Path path : left) {
      Files.move(path, aside.resolve(path.getFileName()));
    }
    return Optional.of(aside);
  }
}
