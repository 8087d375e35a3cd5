/** The command line: options, progress, output and exit codes. */
@NullMarked
package dev.shardfuzz.cli;

import org.jspecify.annotations.NullMarked;
