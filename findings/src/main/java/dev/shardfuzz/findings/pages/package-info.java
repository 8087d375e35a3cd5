/**
 * A run as CI systems and people read it: JUnit XML, Markdown and HTML. Text from a server or a
 * user stays text in each.
 */
@NullMarked
package dev.shardfuzz.findings.pages;

import org.jspecify.annotations.NullMarked;
