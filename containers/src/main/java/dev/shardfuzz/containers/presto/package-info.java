/**
 * Starting Presto from an installation, and the settings that its nodes get there and in
 * containers.
 */
@NullMarked
package dev.shardfuzz.containers.presto;

import org.jspecify.annotations.NullMarked;
