/** Turns the model into SQL. What differs between engines is asked of the dialect. */
@NullMarked
package dev.shardfuzz.model.print;

import org.jspecify.annotations.NullMarked;
