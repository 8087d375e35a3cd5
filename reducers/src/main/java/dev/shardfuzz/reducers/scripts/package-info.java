/**
 * Shrinks a pair of scripts, of which nothing is known but their text, by statements and by rows.
 */
@NullMarked
package dev.shardfuzz.reducers.scripts;

import org.jspecify.annotations.NullMarked;
