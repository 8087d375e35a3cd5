/**
 * The verdict on a user's script. Unlike a generated case it may have more than one right answer,
 * so a difference counts only once every innocent explanation has been ruled out.
 */
@NullMarked
package dev.shardfuzz.oracle.scripts;

import org.jspecify.annotations.NullMarked;
