/** Connections to the two sides, and what each engine needs before and after a run. */
@NullMarked
package dev.shardfuzz.runners.servers;

import org.jspecify.annotations.NullMarked;
