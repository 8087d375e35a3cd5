/**
 * Draws expressions and queries: "a value of type T in scope S". Each construct has one table of
 * weights. To add a shape, add a line to its table; the checker discards what has no single right
 * answer.
 */
@NullMarked
package dev.shardfuzz.generator.queries;

import org.jspecify.annotations.NullMarked;
