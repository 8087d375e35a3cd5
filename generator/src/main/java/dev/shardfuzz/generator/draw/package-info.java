/**
 * The state and the means of drawing one case: dice, weighted choices, and the types and families
 * that the case has to hand.
 */
@NullMarked
package dev.shardfuzz.generator.draw;

import org.jspecify.annotations.NullMarked;
