/**
 * Runs users' scripts in scratch databases: checks them, shrinks them, and stores what differs as
 * findings.
 */
@NullMarked
package dev.shardfuzz.runners.scripts;

import org.jspecify.annotations.NullMarked;
