/**
 * The one judge of scope, types, totality and "one right answer". Generated cases and the reducer's
 * candidates both pass it, so a difference between two servers is never the case's fault.
 */
@NullMarked
package dev.shardfuzz.model.check;

import org.jspecify.annotations.NullMarked;
