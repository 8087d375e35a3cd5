package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Mismatch;
import java.util.Set;

/** A mismatch that is not explained yet, and the index of the case that it came from. */
public record Suspect(long index, Case reproducer, Mismatch mismatch, Set<Feature> features) {}
