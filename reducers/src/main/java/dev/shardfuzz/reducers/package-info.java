/**
 * Finds the simplest case for which a predicate still holds: small passes to a fixed point, under
 * one order of "simpler". Passes propose freely, and the checker discards what is ill-formed.
 */
@NullMarked
package dev.shardfuzz.reducers;

import org.jspecify.annotations.NullMarked;
