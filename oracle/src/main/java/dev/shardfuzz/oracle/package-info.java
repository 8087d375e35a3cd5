/**
 * Which runs to compare, and the verdict on their outcomes. It executes through a function that is
 * passed in, and knows nothing of JDBC.
 */
@NullMarked
package dev.shardfuzz.oracle;

import org.jspecify.annotations.NullMarked;
