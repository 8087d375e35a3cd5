/**
 * When two reduced cases are one bug, what that bug is called, and how to tell it from a second bug
 * in the same statement.
 */
@NullMarked
package dev.shardfuzz.findings.identity;

import org.jspecify.annotations.NullMarked;
