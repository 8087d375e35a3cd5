/** The API for users' own JUnit and jqwik tests: a cluster, cases for it, and an assertion. */
@NullMarked
package dev.shardfuzz.testkit;

import org.jspecify.annotations.NullMarked;
