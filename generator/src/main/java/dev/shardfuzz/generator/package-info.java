/**
 * Builds cases. A case is a pure function of the generator's version, the dialect, the feature
 * selection, the seed and the index.
 */
@NullMarked
package dev.shardfuzz.generator;

import org.jspecify.annotations.NullMarked;
