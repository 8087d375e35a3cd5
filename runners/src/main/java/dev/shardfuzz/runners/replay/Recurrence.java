package dev.shardfuzz.runners.replay;

import java.util.Locale;

/** What has become of a finding on the server at hand. */
public enum Recurrence {
  SAME_SYMPTOM,
  GONE,
  NOW_REFUSED,
  ANOTHER_SYMPTOM,
  CANNOT_RUN;

  public boolean differs() {
    return this == SAME_SYMPTOM || this == ANOTHER_SYMPTOM;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
