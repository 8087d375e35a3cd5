/**
 * Talking to Presto, over the HTTP protocol of its own clients. It takes no library beyond the JDK
 * and Jackson.
 */
@NullMarked
package dev.shardfuzz.runners.servers.presto;

import org.jspecify.annotations.NullMarked;
