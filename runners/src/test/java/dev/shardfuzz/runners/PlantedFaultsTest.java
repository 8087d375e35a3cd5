package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.ABSOLUTE;
import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.inserting;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.rowsOf;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.selfJoin;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each oracle, against a real server into which a fault has been put. */
class PlantedFaultsTest {
  private static final Table PLAIN = table(1, Builtin.INT4, 2, "1,1", "-1,2", "2,3");
  private static final Table PARTITIONED = listed(PLAIN, true, "1", "-1");
  private static final Select ALL = select(scan(1), col(1, 1));
  private static final Write INSERT =
      new Write.Insert(
          scan(1),
          List.of(1, 2),
          rowsOf(Builtin.INT4, "1,5"),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          List.of());

  private Workspace workspace;

  @BeforeEach
  void connect() {
    workspace = new Workspace(Servers.target("18.6"), Servers.reference());
  }

  @AfterEach
  void disconnect() {
    workspace.close();
  }

  @Test
  void aLostWriteIsAStateFindingAndDoesNotCascade() {
    List<Check> checks =
        run(
            trigger("NEW.c2 := 0; RETURN NEW"),
            PLAIN,
            Step.Run.of(INSERT),
            Step.Run.of(select(scan(1), col(1, 2))));
    assertThat(kinds(checks)).containsExactly(Kind.STATE);
    assertThat(checks.getFirst().verdict().difference().orElseThrow().missing())
        .containsExactly(List.of(Optional.of("1"), Optional.of("5")));
    assertThat(checks.get(1).verdict().succeeded()).isTrue();
  }

  @Test
  void aDifferenceInsideATransactionRollsBothSidesBack() {
    Step block = new Step.Block(List.of(Step.Run.of(INSERT), Step.Run.of(ALL)), true);
    List<Check> checks = run(trigger("RETURN NULL"), PLAIN, block, Step.Run.of(ALL));
    assertThat(kinds(checks)).containsExactly(Kind.STATE);
    assertThat(checks).hasSize(2).last().matches(check -> check.verdict().succeeded());
  }

  @Test
  void whatTheTargetDeclinesTheReferenceDoesNotGet() {
    List<Check> checks =
        run(trigger("RAISE feature_not_supported"), PLAIN, Step.Run.of(INSERT), Step.Run.of(ALL));
    assertThat(checks)
        .extracting(check -> check.verdict().getClass().getSimpleName())
        .containsExactly("Refused", "Agree");
  }

  @Test
  void aRefusalWhileTidyingUpEndsTheTransactionWithoutAFinding() {
    List<String> noDrops =
        List.of(
            "CREATE FUNCTION decline() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE feature_not_supported; END'",
            "CREATE EVENT TRIGGER decline ON ddl_command_start WHEN TAG IN ('DROP VIEW') EXECUTE FUNCTION decline()");
    Step viewing = Step.Run.of(select(new From.Derived(2, ALL, From.Derived.Form.VIEW), col(2, 1)));
    List<Check> checks =
        run(
            noDrops,
            PLAIN,
            new Step.Block(List.of(viewing, Step.Run.of(ALL)), true),
            Step.Run.of(ALL));
    assertThat(checks)
        .extracting(check -> check.verdict().getClass().getSimpleName())
        .containsExactly("Refused", "Agree");
  }

  @Test
  void aRowWithoutAPartitionIsARefusalOnlyWhereTheModelPredictsIt() {
    Table bounded = listed(table(1, Builtin.INT4, 2, "2,2"), false, "2");
    assertThat(run(List.of(), bounded, Step.Run.of(INSERT)).getFirst().verdict())
        .isInstanceOf(Verdict.Refused.class);
    assertThat(
            kinds(
                run(
                    List.of("DROP TABLE t1_p0", "DROP TABLE t1_p2"),
                    PARTITIONED,
                    Step.Run.of(INSERT))))
        .containsExactly(Kind.CONSTRAINT);
  }

  @Test
  void aUniqueIndexThatHoldsOnlyPerPartitionIsAConstraintFinding() {
    Step unique =
        new Step.UniqueIndex(
            1,
            new Index(
                1,
                AccessMethod.BTREE,
                List.of(new KeyPart(col(Table.SELF, 1), Optional.of(ABSOLUTE))),
                Optional.empty()));
    Case indexing = new Case(List.of(PARTITIONED), List.of(unique));
    assertThat(Servers.run(workspace.bench(), indexing).getFirst().verdict())
        .isInstanceOf(Verdict.Refused.class);
    try (Workspace old = new Workspace(Servers.target("12.2"), Servers.reference())) {
      assertThat(kinds(Servers.run(old.bench(), indexing))).containsExactly(Kind.CONSTRAINT);
    }
  }

  @Test
  void aRowInTheWrongPartitionFailsItsLookupAndTheAudit() {
    List<String> swap =
        List.of(
            "UPDATE pg_class c SET relpartbound = o.relpartbound FROM pg_class o WHERE ARRAY[c.oid, o.oid]::regclass[] IN ('{t1_p0,t1_p1}', '{t1_p1,t1_p0}')",
            "ALTER TABLE t1 ALTER c2 SET DEFAULT 0");
    Step lookup = new Step.Lookup(1, List.of(1), Row.of(lit(1)), Variant.PLAIN);
    Step audit = new Step.Audit(1, Step.Audit.Subject.PARTITIONS);
    assertThat(kinds(run(List.of(), PARTITIONED, lookup, audit))).isEmpty();
    assertThat(kinds(run(swap, PARTITIONED, lookup, audit)))
        .containsExactly(Kind.PLACEMENT, Kind.PLACEMENT);
  }

  @Test
  void theKeysThatAWriteStoresAreLookedUp() {
    assertThat(run(List.of(), PARTITIONED, Step.Run.of(INSERT)))
        .last()
        .matches(
            check -> check.features().contains(Feature.KEY_LOOKUP) && check.verdict().succeeded());
  }

  @Test
  void aLyingHashFunctionShowsUnderOnePlanOnly() {
    Variant hashing =
        new Variant(
            List.of(off("enable_nestloop"), off("enable_mergejoin")), Variant.Delivery.LITERALS);
    Variant looping =
        new Variant(
            List.of(off("enable_hashjoin"), off("enable_mergejoin")), Variant.Delivery.LITERALS);

    List<Check> checks =
        run(
            List.of(function("family1_hash(int4) RETURNS int4", "RETURN $1")),
            PLAIN,
            new Step.Run(selfJoin(ABSOLUTE), List.of(looping, hashing), Optional.empty()));
    assertThat(kinds(checks)).containsExactly(Kind.ROWS);
    assertThat(Nodes.find(checks.getFirst().reproducer(), Variant.class)).containsExactly(hashing);
  }

  @Test
  void aFaultInGenericPlansShowsUnderThatDeliveryOnly() {
    String lie =
        function(
            "family1_eq(int4, int4) RETURNS bool",
            "RETURN abs($1) = abs($2) AND current_setting(''plan_cache_mode'') = ''auto''");
    List<Variant> deliveries =
        Stream.of(Variant.Delivery.values())
            .map(delivery -> new Variant(List.of(), delivery))
            .toList();
    List<Check> checks =
        run(
            List.of(lie),
            PLAIN,
            new Step.Run(
                ALL.filtered(under(ABSOLUTE, col(1, 1), lit(1))), deliveries, Optional.empty()));
    assertThat(kinds(checks)).containsExactly(Kind.ROWS);
    assertThat(Nodes.find(checks.getFirst().reproducer(), Variant.Delivery.class))
        .containsExactly(Variant.Delivery.GENERIC_PLAN);
  }

  @Test
  void theLawsCatchWhatBothSidesGetWrongAlike() {
    Expr predicate = under(ABSOLUTE, col(1, 1), lit(1));
    Expr negated = new Expr.Not(predicate);
    Case laws =
        new Case(
            List.of(PLAIN),
            List.of(
                Step.Run.of(ALL.filtered(negated)),
                new Step.Metamorphic(Step.Metamorphic.Law.TLP, ALL, predicate, Variant.PLAIN)));
    List<String> lie = List.of(function("family1_ne(int4, int4) RETURNS bool", "RETURN $1 <> $2"));
    List<Check> checks =
        Servers.run(
            new Bench(
                new Sides(
                    Engine.POSTGRES.dialect(),
                    planting(workspace.sides().target(), lie),
                    planting(workspace.sides().reference(), lie))),
            laws);
    assertThat(checks)
        .extracting(check -> check.verdict().succeeded())
        .containsExactly(true, false);
  }

  @Test
  void aFilterThatDisagreesWithItsUnoptimizedFormBreaksNoRec() {
    Expr predicate = equal(col(1, 1), lit(1));
    List<String> falseCheck =
        List.of(
            "ALTER TABLE t1 ADD CONSTRAINT lie CHECK (c1 > 5) NOT VALID",
            "UPDATE pg_constraint SET convalidated = true WHERE conname = 'lie'",
            "SET constraint_exclusion = on");
    Case laws =
        new Case(
            List.of(PLAIN),
            List.of(
                Step.Run.of(ALL.filtered(predicate)),
                new Step.Metamorphic(Step.Metamorphic.Law.NOREC, ALL, predicate, Variant.PLAIN)));
    List<Check> checks =
        Servers.run(
            new Bench(
                new Sides(
                    Engine.POSTGRES.dialect(),
                    planting(workspace.sides().target(), falseCheck),
                    planting(workspace.sides().reference(), falseCheck))),
            laws);
    assertThat(checks)
        .extracting(check -> check.verdict().succeeded())
        .containsExactly(true, false);
  }

  @Test
  void aTableThatWritesHaveOvergrownIsLoadedAnew() {
    Step doubling = Step.Run.of(inserting(1, select(new From.TableRef(2, 1), col(2, 1))));
    assertThat(run(List.of(), PLAIN, Collections.nCopies(11, doubling).toArray(Step[]::new)))
        .hasSize(11)
        .allMatch(check -> check.verdict().succeeded());
    for (Session side : List.of(workspace.sides().target(), workspace.sides().reference())) {
      assertThat(side.execute("TABLE t1").describe()).isEqualTo("6 rows");
    }
  }

  @Test
  void errorsHangsAndLostConnectionsAreFindings() {
    assertThat(kinds(run(trigger("RAISE internal_error"), PLAIN, Step.Run.of(INSERT))))
        .containsExactly(Kind.ERROR);
    assertThat(
            kinds(
                run(
                    Lists.append(trigger("PERFORM pg_sleep(60)"), "SET statement_timeout = 500"),
                    PLAIN,
                    Step.Run.of(INSERT))))
        .containsExactly(Kind.HANG);
    assertThat(
            kinds(
                run(
                    trigger("PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)"),
                    PLAIN,
                    Step.Run.of(INSERT),
                    Step.Run.of(ALL))))
        .containsExactly(Kind.CRASH);
  }

  private List<Check> run(List<String> fault, Table table, Step... steps) {
    Sides sides = workspace.sides();
    return Servers.run(
        new Bench(new Sides(sides.dialect(), planting(sides.target(), fault), sides.reference())),
        new Case(List.of(table), List.of(steps)));
  }

  /** Plants the fault once, after the first rows are loaded. */
  private static Session planting(Session session, List<String> fault) {
    AtomicBoolean planted = new AtomicBoolean();
    return sql -> {
      Outcome outcome = session.execute(sql);
      if (sql.startsWith("INSERT") && !planted.getAndSet(true)) {
        assertThat(session.executeAll(fault)).isInstanceOf(Outcome.Rows.class);
      }
      return outcome;
    };
  }

  private static List<String> trigger(String body) {
    return List.of(
        function("fault() RETURNS trigger", body).replace(" IMMUTABLE", ""),
        "CREATE TRIGGER fault BEFORE INSERT ON t1 FOR EACH ROW EXECUTE FUNCTION fault()");
  }

  private static String function(String signature, String body) {
    return "CREATE OR REPLACE FUNCTION shardfuzz."
        + signature
        + " LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN "
        + body
        + "; END'";
  }

  private static Variant.Setting off(String name) {
    return new Variant.Setting(name, "off");
  }

  private static List<Kind> kinds(List<Check> checks) {
    return checks.stream()
        .flatMap(check -> check.verdict().difference().stream())
        .map(Mismatch::kind)
        .toList();
  }
}
