package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.generator.CaseArbitraries;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Fixtures;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/**
 * The laws that PostgreSQL's documentation demands of btree and hash families, on a real server.
 */
class FamilyLawsTest {
  private static final Dialect DIALECT = Engine.POSTGRES.dialect();
  private static Workspace workspace;

  /**
   * Each gives the catalog entries that break a law, over all samples of the types that they take.
   */
  private static final String LAWS =
      """
      CREATE OR REPLACE FUNCTION pg_temp.broken() RETURNS SETOF text LANGUAGE plpgsql AS $$
      DECLARE law record; holds bool;
      BEGIN
        FOR law IN
          WITH own AS (SELECT o.*, format('%s(a.v::%s, b.v::%s)', oprcode, oprleft::regtype, oprright::regtype) AS call,
                              format('%s(b.v::%s, a.v::%s)', oprcode, oprleft::regtype, oprright::regtype) AS flipped
                       FROM pg_operator o WHERE oprnamespace::regnamespace::text LIKE 'shardfuzz%' AND oprnamespace::regnamespace::text <> 'shardfuzz_ext')
          SELECT o.oprleft AS l, o.oprright AS r, 'commutator' AS name, format('%s = %s', o.call, c.flipped) AS test FROM own o JOIN own c ON c.oid = o.oprcom
          UNION ALL SELECT o.oprleft, o.oprright, 'negator', format('%s <> %s', o.call, n.call) FROM own o JOIN own n ON n.oid = o.oprnegate
          UNION ALL SELECT oprleft, oprright, 'btree', format('%s = (%s(a.v::%s, b.v::%s) %s 0)', call, amproc, oprleft::regtype, oprright::regtype, (ARRAY['<', '<=', '=', '>=', '>'])[amopstrategy])
            FROM own JOIN pg_amop ON amopopr = own.oid AND amopmethod = 403 JOIN pg_amproc ON amprocfamily = amopfamily AND amproclefttype = oprleft AND amprocrighttype = oprright
          UNION ALL SELECT oprleft, oprright, 'transitive', format('NOT EXISTS (SELECT FROM samples c WHERE CASE WHEN c.type = %s THEN %s AND %s(b.v::%s, c.v::%s) AND NOT %s(a.v::%s, c.v::%s) END)',
              oprright, call, oprcode, oprright::regtype, oprright::regtype, oprcode, oprleft::regtype, oprright::regtype)
            FROM own JOIN pg_amop ON amopopr = own.oid
          UNION ALL SELECT oprleft, oprright, 'hash', format('NOT %s OR %s(a.v::%s%s) = %s(b.v::%s%4$s)', call, x.amproc, oprleft::regtype, CASE x.amprocnum WHEN 2 THEN ', 7' END, y.amproc, oprright::regtype)
            FROM own JOIN pg_amop ON amopopr = own.oid AND amopmethod = 405
            JOIN pg_amproc x ON x.amprocfamily = amopfamily AND x.amproclefttype = oprleft
            JOIN pg_amproc y ON y.amprocfamily = amopfamily AND y.amproclefttype = oprright AND y.amprocnum = x.amprocnum
        LOOP
          EXECUTE format('SELECT bool_and(coalesce(%s, false)) FROM (SELECT v FROM samples WHERE type = %s OFFSET 0) a, (SELECT v FROM samples WHERE type = %s OFFSET 0) b', law.test, law.l, law.r) INTO holds;
          RETURN NEXT CASE WHEN holds THEN 'holds' ELSE law.name || ': ' || law.test END;
        END LOOP;
      END$$\
      """;

  @BeforeContainer
  static void connect() {
    workspace = new Workspace(Servers.target("18.6"), Servers.reference());
  }

  @AfterContainer
  static void disconnect() {
    workspace.close();
  }

  @Provide
  Arbitrary<Declaration> orders() {
    return CaseArbitraries.palettes(
            DIALECT,
            new Selection(
                Set.of(
                    Feature.OPERATOR_FAMILY,
                    Feature.BASE_TYPE,
                    Feature.CROSS_TYPE_FAMILY,
                    Feature.FINER_ORDER),
                Set.of()))
        .map(palette ->
            Stream.concat(
                    palette.types().stream().filter(CustomType.BaseType.class::isInstance),
                    palette.families().stream())
                .map(Declaration.class::cast)
                .findFirst())
        .filter(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  @Provide
  Arbitrary<SqlType> types() {
    return CaseArbitraries.palettes(DIALECT, Selection.ALL)
        .map(palette -> palette.types().getLast());
  }

  @Property(tries = 120, seed = "1")
  void everyGeneratedOrderIsLawful(@ForAll("orders") Declaration order) {
    assertThat(brokenLaws(order, List.of())).isNotEmpty().containsOnly("holds");
  }

  /** The nodes of a cluster do not share the session's search_path. */
  @Property(tries = 40, seed = "2")
  void noOrderDependsOnTheSearchPath(@ForAll("orders") Declaration order) {
    List<String> shadowing =
        List.of(
            "DROP SCHEMA IF EXISTS reversed CASCADE",
            "CREATE SCHEMA reversed",
            "CREATE OPERATOR reversed.< (LEFTARG = int8, RIGHTARG = int8, PROCEDURE = int8gt)",
            "CREATE OPERATOR reversed.< (LEFTARG = text, RIGHTARG = text, PROCEDURE = text_gt)",
            "SELECT set_config('search_path', 'reversed, pg_catalog, ' || current_setting('search_path'), false)");
    assertThat(brokenLaws(order, shadowing)).isNotEmpty().containsOnly("holds");
  }

  @Example
  void theLawsCatchALyingHashFunction() {
    String lie =
        "CREATE OR REPLACE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT $1'";
    assertThat(brokenLaws(Fixtures.ABSOLUTE, List.of(lie)))
        .anyMatch(result -> result.startsWith("hash"));
  }

  /** Bounds, checks and keys are kept by the model's own idea of each order. */
  @Property(tries = 150, seed = "1")
  void theModelRanksSamplesAsTheServerDoes(@ForAll("types") SqlType type) {
    Table samples =
        new Table(
            1,
            List.of(new Column(1, type), new Column(2, Builtin.INT4)),
            Layout.FLAT,
            Lists.map(
                type.samples(),
                text ->
                    Row.of(
                        Expr.Literal.of(type, text),
                        lit(
                            1
                                + (int)
                                    type.samples().stream()
                                        .filter(other ->
                                            type.rank(other).compareTo(type.rank(text)) < 0)
                                        .count()))));
    execute(Printer.forTarget(DIALECT).setup(new Case(List.of(samples), List.of())));
    assertThat(execute(List.of("SELECT c2 = rank() OVER (ORDER BY c1) FROM t1")))
        .isNotEmpty()
        .containsOnly("t");
  }

  private static List<String> brokenLaws(Declaration order, List<String> tampering) {
    List<String> statements =
        new ArrayList<>(
            Printer.forTarget(DIALECT)
                .foundation(
                    Foundation.of(
                        reading(
                            select(
                                scan(1),
                                order instanceof OperatorFamily family
                                    ? under(family, lit(1), lit(1))
                                    : Expr.Literal.nullOf((SqlType) order))))));
    statements.addAll(tampering);
    statements.add("CREATE TABLE samples (type oid, v text)");
    for (SqlType type :
        order instanceof OperatorFamily family ? family.members() : List.of((SqlType) order)) {
      List<String> values =
          Lists.concat(
              type.samples(),
              type == Builtin.INT4 ? List.of("-2147483648", "2147483647") : List.of());
      statements.add(
          "INSERT INTO samples VALUES "
              + Names.list(
                  values,
                  text ->
                      "("
                          + Names.quote(Names.type(type))
                          + "::regtype, "
                          + Names.quote(text)
                          + ")"));
    }
    return execute(Lists.concat(statements, List.of(LAWS, "SELECT pg_temp.broken()")));
  }

  private static List<String> execute(List<String> statements) {
    Outcome outcome = workspace.sides().target().executeAll(statements);
    assertThat(outcome).isInstanceOf(Outcome.Rows.class);
    return Lists.map(((Outcome.Rows) outcome).rows(), row -> row.getFirst().orElseThrow());
  }
}
