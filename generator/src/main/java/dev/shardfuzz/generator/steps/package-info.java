/** Draws writes, and the steps that run statements in their variants. */
@NullMarked
package dev.shardfuzz.generator.steps;

import org.jspecify.annotations.NullMarked;
