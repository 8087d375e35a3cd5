/**
 * Joins the directories of shards, or of several nights, into one run with one finding per
 * fingerprint.
 */
@NullMarked
package dev.shardfuzz.findings.merge;

import org.jspecify.annotations.NullMarked;
