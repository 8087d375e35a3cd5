/**
 * What is made of a reduced case: its identity, its files, and its place among the known issues.
 * Nothing here talks to a server.
 */
@NullMarked
package dev.shardfuzz.findings;

import org.jspecify.annotations.NullMarked;
