package dev.shardfuzz.runners.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CrashLogTest {
  private static final String SINCE = "2027-01-04 11:00:00.500";

  @Test
  void aFailedAssertionHasTheTimeOfTheEntryAfterIt() {
    String log =
        """
        TRAP: failed Assert("old"), File: "a.c", Line: 1, PID: 7
        2027-01-04 10:59:00.000 UTC [1] LOG:  server process (PID 7) was terminated by signal 6
        TRAP: failed Assert("new"), File: "a.c", Line: 2, PID: 8
        postgres: [local] SELECT(ExceptionalCondition+0x6e)
        2027-01-04 11:00:01.000 UTC [1] LOG:  server process (PID 8) was terminated by signal 6
        2027-01-04 11:00:01.001 UTC [1] LOG:  terminating any other active server processes
        """;
    assertThat(CrashLog.excerpt(Map.of("worker1", log), SINCE))
        .containsExactly(
            "worker1: TRAP: failed Assert(\"new\"), File: \"a.c\", Line: 2, PID: 8",
            "worker1: postgres: [local] SELECT(ExceptionalCondition+0x6e)",
            "worker1: 2027-01-04 11:00:01.000 UTC [1] LOG:  server process (PID 8) was terminated by signal 6");
  }

  @Test
  void greenplumsStackTraceComesWithItsEntry() {
    String log =
        """
        2027-01-04 11:00:00.500123 UTC,,,p9,th0,"PANIC","XX000","received signal SIGSEGV",,"1    0xb0 postgres StandardHandlerForSigillSigsegvSigbus_OnMainThread
        2    0xc4 postgres ExecProcNode
        "
        2027-01-04 11:00:00.600000 UTC,,,p1,th1,"FATAL","57P03","the database system is resetting"
        """;
    assertThat(CrashLog.excerpt(Map.of("segment0", log), SINCE))
        .hasSize(3)
        .contains("segment0: 2    0xc4 postgres ExecProcNode");
  }

  @Test
  void anExcerptIsBoundedAndHoldsNoPassword() {
    String entry = "2027-01-04 11:00:01 UTC PANIC:  " + "x".repeat(5000) + "\n";
    String secret =
        "2027-01-04 11:00:01 UTC DETAIL:  Failed process was running: SELECT 'password=s3cret'\n";
    assertThat(CrashLog.excerpt(Map.of("server", secret + entry.repeat(500)), SINCE))
        .hasSize(100)
        .allMatch(line -> line.length() < 700 && !line.contains("s3cret"));
  }
}
