/**
 * Starts and stops throwaway servers. Each launcher is a {@link dev.shardfuzz.containers.Cluster};
 * those of this package run local processes.
 */
@NullMarked
package dev.shardfuzz.containers;

import org.jspecify.annotations.NullMarked;
