/**
 * Named features, computed from a node and its schema. The same names drive the generator's
 * choices, selection on the command line, coverage and the identity of findings.
 */
@NullMarked
package dev.shardfuzz.model.features;

import org.jspecify.annotations.NullMarked;
