/**
 * Presto's dialect: the part of the grammar that means there what it means in PostgreSQL, and how
 * it is spelled.
 */
@NullMarked
package dev.shardfuzz.model.dialects.presto;

import org.jspecify.annotations.NullMarked;
