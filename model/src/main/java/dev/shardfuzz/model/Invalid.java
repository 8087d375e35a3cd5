package dev.shardfuzz.model;

/** A case, or a part of one, that is ill-formed, can fail, or has more than one right answer. */
public final class Invalid extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Has no stack trace: the generator and the reducer discard candidates by the thousand. */
  public Invalid(String reason) {
    super(reason, null, false, false);
  }

  public static void require(boolean holds, String rule) {
    if (!holds) {
      throw new Invalid(rule);
    }
  }
}
