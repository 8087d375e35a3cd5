/** Queries and writes, and the steps of a case that run them in their variants. */
@NullMarked
package dev.shardfuzz.model.statements;

import org.jspecify.annotations.NullMarked;
