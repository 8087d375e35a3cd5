package dev.shardfuzz.model.types;

/** Groups of built-in types that share operators and casts. */
public enum Category {
  INTEGER,
  DECIMAL,
  FLOAT,
  STRING,
  TIME,
  OTHER
}
