package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.generator.Selection;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * What a run is asked to do. It ends with its duration or its cases, whichever is given.
 *
 * @param replayLine the command that replays the case with an index
 */
public record Plan(
    long seed,
    Shard shard,
    Optional<Duration> duration,
    Optional<Long> cases,
    int jobs,
    Selection selection,
    KnownIssues known,
    String label,
    LongFunction<String> replayLine) {}
