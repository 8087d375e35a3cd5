/**
 * Starts and stops throwaway servers in containers. Nothing here is loaded until an image is named.
 */
@NullMarked
package dev.shardfuzz.containers.images;

import org.jspecify.annotations.NullMarked;
