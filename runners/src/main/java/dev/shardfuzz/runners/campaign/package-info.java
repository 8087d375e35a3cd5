/**
 * A run: jobs that take cases in turn, share what they learn, and outlive the crashes that they
 * cause.
 */
@NullMarked
package dev.shardfuzz.runners.campaign;

import org.jspecify.annotations.NullMarked;
