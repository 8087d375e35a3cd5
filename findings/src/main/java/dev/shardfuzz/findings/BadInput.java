package dev.shardfuzz.findings;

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
  public static BadInput of(String action, Path path, Exception cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or directory";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException _ -> cause.getMessage() + " is not a directory";
          case CharacterCodingException _ -> "it is not UTF-8";
          case FileSystemException failure when failure.getReason() != null -> failure.getReason();
          default -> String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        };
    return new BadInput("cannot " + action + " " + path + ": " + reason);
  }
}
