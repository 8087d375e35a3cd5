/**
 * Scripts as people save them for {@code psql}: reading them, refusing what would reach beyond a
 * scratch database, and telling what each statement touches.
 */
@NullMarked
package dev.shardfuzz.model.scripts;

import org.jspecify.annotations.NullMarked;
