/**
 * Tables: a logical part that both sides get, and a layout (distribution, partitions, storage,
 * indexes and past) that only the target gets.
 */
@NullMarked
package dev.shardfuzz.model.tables;

import org.jspecify.annotations.NullMarked;
