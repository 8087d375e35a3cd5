/**
 * A stored finding in the forms that an engine's maintainers take: an issue, a script, a regression
 * test or a JUnit test.
 */
@NullMarked
package dev.shardfuzz.findings.export;

import org.jspecify.annotations.NullMarked;
