/**
 * From thousands of mismatches to a few findings: recognizing what is known, reducing what is not,
 * and gathering the evidence.
 */
@NullMarked
package dev.shardfuzz.runners.triage;

import org.jspecify.annotations.NullMarked;
