package dev.shardfuzz.runners.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names the process that owns a database, in the database's own name, so that there is no moment at
 * which a database exists and its owner is unknown.
 *
 * @param machine equal for processes that can see each other
 * @param salt tells apart processes that had the same number
 */
public record RunName(String machine, long pid, String salt) {
  private static final Pattern DATABASE =
      Pattern.compile("shardfuzz_([0-9a-f]{8})([0-9a-f]{8})_([1-9]\\d{0,9})_\\d+");

  static final RunName OURS =
      new RunName(
          thisMachine(),
          ProcessHandle.current().pid(),
          HexFormat.of().toHexDigits(new SecureRandom().nextInt()));

  private static final AtomicLong LAST_DATABASE = new AtomicLong();

  /** Empty for any name that shardfuzz did not make up. */
  public static Optional<RunName> owning(String database) {
    Matcher name = DATABASE.matcher(database);
    return name.matches()
        ? Optional.of(new RunName(name.group(1), Long.parseLong(name.group(3)), name.group(2)))
        : Optional.empty();
  }

  public static String newDatabase() {
    return OURS + "_" + LAST_DATABASE.incrementAndGet();
  }

  public boolean isLocal() {
    return machine.equals(OURS.machine);
  }

  /** For a local run. A process that nobody has reaped has no command. */
  public boolean hasProcess() {
    return equals(OURS)
        || (pid != OURS.pid
            && ProcessHandle.of(pid).flatMap(process -> process.info().commandLine()).isPresent());
  }

  @Override
  public String toString() {
    return "shardfuzz_" + machine + salt + "_" + pid;
  }

  /** Containers share a kernel but not their processes, and users may not see each other's. */
  private static String thisMachine() {
    String identity;
    try {
      identity =
          Files.readString(Path.of("/proc/sys/kernel/random/boot_id"))
              + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))
              + System.getProperty("user.name");
    } catch (IOException e) {
      // Without proof that another run is on this machine, each is taken to be on another.
      identity = UUID.randomUUID().toString();
    }
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString().substring(0, 8);
  }
}
