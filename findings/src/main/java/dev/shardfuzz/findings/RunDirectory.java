package dev.shardfuzz.findings;

import dev.shardfuzz.findings.pages.Page;
import dev.shardfuzz.findings.pages.PlainText;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The directory that a run writes. Each finding appears in it whole or not at all. */
public final class RunDirectory implements AutoCloseable {
  private static final String SUMMARY = "summary.json";
  private static final String FINDINGS = "findings";
  private static final String LOCK = ".lock";
  private static final String EARLIER = "earlier";
  private static final Duration PAGE_PERIOD = Duration.ofSeconds(30);

  private final Path root;
  private final FileChannel lock;
  private final Optional<Path> earlierRun;
  private final Map<String, StoredFinding> findings = new HashMap<>();
  private final List<StoredFinding> unstored = new ArrayList<>();
  private Instant pagesDue = Instant.MIN;
  private boolean running;
  private boolean failed;

  private record Versioned(int formatVersion) {}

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
      clearPartials(root);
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
      // Archives and CI artifacts leave out an empty directory.
      if (isRun(directory)) {
        return List.of();
      }
      throw new BadInput(directory + " is neither a finding's directory nor a run's");
    }
    try (Stream<Path> children = Files.list(directory.resolve(FINDINGS))) {
      return children.filter(StoredFinding::isIn).sorted().map(StoredFinding::read).toList();
    } catch (IOException e) {
      throw BadInput.of("read", directory, e);
    }
  }

  /** What a run or a merge wrote; empty if the run never began. */
  public static Optional<Run> read(Path root) {
    Path file = root.resolve(SUMMARY);
    if (Files.notExists(file)) {
      if (isRun(root) && findingsIn(root).isEmpty()) {
        return Optional.empty();
      }
      throw new BadInput(
          root
              + (Files.exists(root)
                  ? " is not a run's directory: it has no " + SUMMARY
                  : ": no such directory"));
    }
    if (!Files.isDirectory(root)) {
      throw new BadInput(root + " is not a directory");
    }
    int format = Formats.readJson(file, Versioned.class).formatVersion();
    if (format > Finding.FORMAT_VERSION) {
      throw new BadInput(root + " was written by a later shardfuzz (format " + format + ")");
    }
    Map<String, StoredFinding> findings = new TreeMap<>();
    for (StoredFinding stored : findingsIn(root)) {
      // An id becomes the name of a directory.
      if (!stored.finding().id().matches("\\w[\\w-]{0,63}")) {
        throw new BadInput(root + " holds a finding whose id is not a fingerprint");
      }
      findings.put(stored.finding().id(), stored);
    }
    return Optional.of(new Run(Formats.readJson(file, Summary.class), findings));
  }

  /** Where a finding's files are, relative to its run. */
  public static String pathOf(String id) {
    return FINDINGS + "/" + id;
  }

  public Optional<Path> earlierRun() {
    return earlierRun;
  }

  /** A finding that has the same id moves to {@code earlier/}. */
  public synchronized void write(StoredFinding stored) {
    String id = stored.finding().id();
    Path partial = Formats.partialOf(root.resolve(id));
    unstored.add(stored);
    try {
      stored.write(Files.createDirectories(partial));
      Path whole = root.resolve(pathOf(id));
      if (Files.exists(whole)) {
        Files.move(
            whole,
            Files.createTempDirectory(Files.createDirectories(root.resolve(EARLIER)), "replaced")
                .resolve(whole.getFileName()));
      }
      Files.move(partial, whole, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInput.of("write to", root, e);
    } finally {
      Formats.discard(partial);
    }
    unstored.remove(unstored.size() - 1);
    findings.put(id, stored);
    pagesDue = Instant.MIN;
  }

  /** Saves the first state. Until {@link #finish}, all files say that the run has not ended. */
  public synchronized void begin(Summary summary) {
    running = true;
    write(summary);
  }

  /**
   * Saves the state of a run. While one that has begun is going on, the pages follow only when
   * there is a new finding, and otherwise now and then.
   */
  public synchronized void write(Summary summary) {
    Summary stated = summary.with(running ? Ending.RUNNING : summary.howItEnded());
    try {
      Formats.writeJson(root.resolve(SUMMARY), stated);
      if (!running || Instant.now().isAfter(pagesDue)) {
        writePages(stated);
      }
    } catch (BadInput e) {
      failed = true;
      throw e;
    }
  }

  /** Saves the last state, which says how the run ended. */
  public synchronized void finish(Summary summary) {
    running = false;
    write(summary);
  }

  /** Saves why a run never began. Without servers to describe, it has no {@code summary.json}. */
  public void finishUnstarted(String cause) {
    for (Page page : Page.ALL) {
      Formats.write(root.resolve(page.fileName()), page.ofUnstarted(cause));
    }
  }

  /** Whether anything could not be written. */
  public synchronized boolean hasFailed() {
    return failed || !unstored.isEmpty();
  }

  /** The findings that could not be written, each as text from which its files can be made. */
  public synchronized List<String> unstored() {
    return Lists.map(unstored, PlainText::whole);
  }

  @Override
  public void close() {
    Formats.discard(root.resolve(LOCK));
    try {
      lock.close();
    } catch (IOException e) {
      throw BadInput.of("write to", root, e);
    }
  }

  private void writePages(Summary summary) {
    Run run = new Run(summary, findings);
    for (Page page : Page.ALL) {
      Formats.write(root.resolve(page.fileName()), page.of(run));
    }
    // A summary that was taken just before a finding arrived does not list it yet.
    Set<String> listed = Set.copyOf(Lists.map(summary.findings(), Summary.Entry::id));
    pagesDue =
        listed.containsAll(findings.keySet()) ? Instant.now().plus(PAGE_PERIOD) : Instant.MIN;
  }

  /** Removes what a killed run was in the middle of writing. */
  private static void clearPartials(Path root) throws IOException {
    files().map(root::resolve).map(Formats::partialOf).forEach(Formats::discard);
    try (Stream<Path> children = Files.list(root)) {
      children
          .filter(child -> child.getFileName().toString().matches("\\.[0-9a-f]{10}\\.partial"))
          .forEach(Formats::discard);
    }
  }

  /** The pages come first, so that a kill halfway leaves no earlier verdict in place. */
  private static Stream<String> files() {
    return Stream.concat(Page.ALL.stream().map(Page::fileName), Stream.of(SUMMARY, FINDINGS));
  }

  private static boolean isRun(Path directory) {
    return files().map(directory::resolve).anyMatch(Files::exists);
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
        files()
            .map(root::resolve)
            .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
            .toList();
    if (left.isEmpty()) {
      return Optional.empty();
    }
    Path aside =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> root.resolve(EARLIER).resolve(Integer.toString(number)))
            .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
            .findFirst()
            .orElseThrow();
    Files.createDirectories(aside);
    for (Path path : left) {
      Files.move(path, aside.resolve(path.getFileName()));
    }
    return Optional.of(aside);
  }
}
