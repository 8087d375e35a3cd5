/**
 * A case as immutable, typed data, and the traversals that everything else derives from. Nothing
 * here is a string of SQL, draws a random number or talks to a server.
 */
@NullMarked
package dev.shardfuzz.model;

import org.jspecify.annotations.NullMarked;
