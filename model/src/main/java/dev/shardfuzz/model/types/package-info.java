/**
 * The types of columns and expressions. Each knows a few values built to collide and how they rank,
 * so that bounds and constraints can be kept without asking a server.
 */
@NullMarked
package dev.shardfuzz.model.types;

import org.jspecify.annotations.NullMarked;
