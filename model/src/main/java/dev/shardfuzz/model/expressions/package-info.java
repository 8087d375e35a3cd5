/**
 * Expressions, and the signatures of the built-in functions and casts that mean the same, and
 * cannot fail, on every supported version.
 */
@NullMarked
package dev.shardfuzz.model.expressions;

import org.jspecify.annotations.NullMarked;
