/** Runs a generated case or stored findings again, and says what has become of them. */
@NullMarked
package dev.shardfuzz.runners.replay;

import org.jspecify.annotations.NullMarked;
