/**
 * What each engine adds to users' scripts: the statements and clauses that only it knows, and what
 * it does differently by design.
 */
@NullMarked
package dev.shardfuzz.model.dialects.scripting;

import org.jspecify.annotations.NullMarked;
