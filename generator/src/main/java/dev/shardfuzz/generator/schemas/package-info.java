/** Draws what exists before the first step: types, operator families, tables, layouts and rows. */
@NullMarked
package dev.shardfuzz.generator.schemas;

import org.jspecify.annotations.NullMarked;
