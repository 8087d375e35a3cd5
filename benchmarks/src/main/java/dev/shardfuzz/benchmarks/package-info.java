/**
 * Measures shardfuzz through its launcher and its Java API, beside SQLancer and pgbench. It reads
 * {@code /proc}, so it needs Linux.
 */
@NullMarked
package dev.shardfuzz.benchmarks;

import org.jspecify.annotations.NullMarked;
