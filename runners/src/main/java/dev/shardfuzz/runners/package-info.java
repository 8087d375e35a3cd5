/** Executes cases over JDBC, and runs the campaign. */
@NullMarked
package dev.shardfuzz.runners;

import org.jspecify.annotations.NullMarked;
