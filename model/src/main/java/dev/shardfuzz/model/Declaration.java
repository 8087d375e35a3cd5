package dev.shardfuzz.model;

/**
 * A node that must be created before it is used: a type, collation, family or function. It is held
 * by value wherever it is used, so a case declares exactly what it mentions.
 */
public interface Declaration extends Node {
  /** Unique among the declarations of one kind in a case. */
  int id();
}
