package dev.shardfuzz.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Baseline;
import dev.shardfuzz.runners.triage.Ledger;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace on PostgreSQL 12.2 with a ledger, made anew for each test. */
abstract class TriageFixture {
  @TempDir Path out;
  RunDirectory directory;
  Workspace workspace;
  Triage.Context context;
  final List<Suspect> otherCrashes = new ArrayList<>();

  @BeforeEach
  void connect() {
    directory = RunDirectory.create(out);
    workspace = new Workspace(Servers.target("12.2"), Servers.reference());
    context = context(KnownIssues.NONE);
  }

  @AfterEach
  void disconnect() {
    workspace.close();
    directory.close();
  }

  Triage.Context context(KnownIssues known) {
    Server target = Servers.target("12.2");
    return context(target, new Baseline(target, Servers.reference()), known);
  }

  Triage.Context context(Server target, Baseline baseline, KnownIssues known) {
    return new Triage.Context(
        target,
        new Environment(
            target.description(), Servers.reference().description(), target.operatingSystem()),
        new Ledger(target.dialect(), known, directory, () -> 0, entry -> {}),
        baseline,
        1,
        index -> "replay",
        () -> 0,
        () -> false,
        otherCrashes::add);
  }

  void examine(Case failing) {
    assertThat(triage(failing).examine()).isEqualTo(Triage.Result.SETTLED);
  }

  Triage triage(Case failing) {
    Check check = Servers.run(workspace.bench(), failing).getFirst();
    return new Triage(
        context,
        workspace,
        new Suspect(
            0, check.reproducer(), check.verdict().difference().orElseThrow(), check.features()));
  }
}
