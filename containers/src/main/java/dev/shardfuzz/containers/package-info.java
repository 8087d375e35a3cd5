/** Starts and stops throwaway servers. */
@NullMarked
package dev.shardfuzz.containers;

import org.jspecify.annotations.NullMarked;
