package dev.shardfuzz.findings.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The report's style sheet or script, which is the only one that its policy lets a browser use. */
public record Asset(String text) {
  public static final Asset STYLE = load("report.css");
  public static final Asset SCRIPT = load("report.js");

  public static String policy() {
    return "default-src 'none'; style-src " + STYLE.hash() + "; script-src " + SCRIPT.hash();
  }

  private String hash() {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Asset load(String name) {
    try (InputStream resource = requireNonNull(Asset.class.getResourceAsStream(name))) {
      return new Asset(new String(resource.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
