package dev.shardfuzz.runners.servers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * What a server sends, up to an error after which it may never speak again. When its link to a
 * datanode breaks, AntDB's coordinator reports that, and can then wait on the link for good, deaf
 * to cancels. The session counts as lost either way, but the driver would hold the error back until
 * its socket timed out.
 */
final class AnswerStream extends FilterInputStream {
  /** The fields for the SQLSTATE and the routine. */
  private static final String CONNECTION_FAILURE = "\0C08006\0";

  private static final String FROM_A_DATANODE = "\0RPQNReportResultError\0";

  private boolean over;

  AnswerStream(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (over) {
      return -1;
    }
    int count = in.read(buffer, offset, length);
    if (count > 0 && buffer[offset + count - 1] == 0) {
      String received = new String(buffer, offset, count, ISO_8859_1);
      over =
          received.endsWith("\0\0")
              && received.contains(FROM_A_DATANODE)
              && received.contains(CONNECTION_FAILURE);
    }
    return count;
  }
}
