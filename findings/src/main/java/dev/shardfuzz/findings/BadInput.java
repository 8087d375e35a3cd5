package dev.shardfuzz.findings;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file, directory or argument from the user that cannot be used. The message names the cause. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  /** What the user needs to know of a failed read or write. */
  public static BadInput of(String action, Path path, IOException cause) {
    String reason =
        cause instanceof NoSuchFileException
            ? "no such file or directory"
            : cause instanceof AccessDeniedException
                ? "permission denied"
                : cause instanceof FileAlreadyExistsException
                    ? cause.getMessage() + " is not a directory"
                    : cause instanceof CharacterCodingException
                        ? "it is not UTF-8"
                        : cause instanceof FileSystemException failure
                                && failure.getReason() != null
                            ? failure.getReason()
                            : String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return new BadInput("cannot " + action + " " + path + ": " + reason);
  }
}
