package dev.shardfuzz.model;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component whose numbers are names, so that they can be renumbered without a change of
 * meaning.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Id {
  Of value();

  /** What is named. */
  enum Of {
    TABLE,
    COLUMN,
    ALIAS,
    CTE
  }
}
