package dev.shardfuzz.findings;

/**
 * Where a finding was seen.
 *
 * @param operatingSystem the one that the target says it was built for
 */
public record Environment(
    Summary.Server target, Summary.Server reference, String operatingSystem) {}
