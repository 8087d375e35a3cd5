/**
 * What differs between engines: syntax, capabilities, refusals, switches and placement queries. A
 * new engine is one more dialect here.
 */
@NullMarked
package dev.shardfuzz.model.dialects;

import org.jspecify.annotations.NullMarked;
