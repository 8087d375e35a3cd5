/** Operator families, the operators that they give, and user-defined functions and aggregates. */
@NullMarked
package dev.shardfuzz.model.families;

import org.jspecify.annotations.NullMarked;
