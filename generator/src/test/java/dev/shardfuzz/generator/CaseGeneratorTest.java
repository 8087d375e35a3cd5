package dev.shardfuzz.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.CheckedCase;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaseGeneratorTest {
  @Provide
  Arbitrary<Map.Entry<Dialect, Case>> cases() {
    return Arbitraries.of(Engine.values())
        .map(Engine::dialect)
        .flatMap(dialect ->
            CaseArbitraries.cases(dialect, Selection.ALL)
                .map(generated -> Map.entry(dialect, generated)));
  }

  @Property(tries = 60, seed = "1")
  void everyCasePassesTheChecker(@ForAll("cases") Map.Entry<Dialect, Case> generated) {
    assertThat(generated.getValue().steps()).isNotEmpty();
    Checker.check(generated.getValue(), generated.getKey());
  }

  @ParameterizedTest
  @EnumSource
  void whatWasFoundOutWhileDrawingHoldsInTheWholeCase(Engine engine) {
    CaseGenerator generator = new CaseGenerator(engine.dialect(), Selection.ALL);
    for (long index = 0; index < 4; index++) {
      CheckedCase drawn = generator.checked(3, index);
      for (Step step : drawn.whole().steps()) {
        Checker.Checked afresh = Checker.check(step, drawn.whole(), engine.dialect());
        assertThat(drawn.checks().get(step).uses().features()).isEqualTo(afresh.uses().features());
        assertThat(drawn.checks().get(step).sortedBy()).isEqualTo(afresh.sortedBy());
      }
    }
  }

  @Test
  void aCaseDependsOnItsSeedAndIndexAlone() {
    CaseGenerator generator = new CaseGenerator(Engine.CITUS.dialect(), Selection.ALL);
    Case alone = generator.generate(7, 3);
    assertThat(
            LongStream.range(0, 4)
                .parallel()
                .mapToObj(index -> generator.generate(7, index))
                .toList())
        .doesNotHaveDuplicates()
        .endsWith(alone);
    assertThat(generator.generate(3, 7)).isNotEqualTo(alone);
  }

  @ParameterizedTest
  @EnumSource
  void everyFeatureOfADialectCanBeAskedFor(Engine engine) {
    Set<Feature> unseen = EnumSet.copyOf(engine.dialect().features());
    unseen.removeAll(
        stepFeatures(engine, Selection.ALL, 20).stream().flatMap(Set::stream).toList());
    assertThat(unseen)
        .hasSizeLessThan(30)
        .allSatisfy(feature ->
            assertThat(stepFeatures(engine, new Selection(Set.of(feature), Set.of()), 1))
                .as("--only %s", feature)
                .isNotEmpty()
                .allMatch(features -> features.contains(feature)));
  }

  @Test
  void excludedFeaturesNeverOccur() {
    Set<Feature> excluded =
        Set.of(
            Feature.OPERATOR_FAMILY,
            Feature.LEFT_JOIN,
            Feature.PARTITIONED,
            Feature.TEXT,
            Feature.DISTRIBUTION_KEY_FILTER);
    assertThat(stepFeatures(Engine.GREENPLUM, new Selection(Set.of(), excluded), 10))
        .isNotEmpty()
        .allMatch(features -> Collections.disjoint(features, excluded));
  }

  @Test
  void aboutHalfOfAllCasesHaveNoCustomFamily() {
    CaseGenerator generator = new CaseGenerator(Engine.POSTGRES.dialect(), Selection.ALL);
    assertThat(
            LongStream.range(0, 60)
                .filter(
                    index -> !Nodes.contains(generator.generate(2, index), OperatorFamily.class))
                .count())
        .isBetween(22L, 45L);
  }

  @Test
  void mostConditionsOnADistributedEngineTouchAKey() {
    List<Set<Feature>> steps = stepFeatures(Engine.GREENPLUM, Selection.ALL, 20);
    assertThat(
            steps.stream()
                .filter(features ->
                    features.stream()
                        .anyMatch(feature ->
                            feature.name().contains("_KEY_")
                                && feature.group() == Feature.Group.ROLE))
                .count())
        .isGreaterThan(steps.size() / 2);
  }

  private static List<Set<Feature>> stepFeatures(Engine engine, Selection selection, int cases) {
    CaseGenerator generator = new CaseGenerator(engine.dialect(), selection);
    return LongStream.range(0, cases)
        .mapToObj(index -> generator.generate(5, index))
        .flatMap(generated ->
            generated.steps().stream()
                .map(step -> Checker.check(step, generated, generator.dialect()).uses().features()))
        .toList();
  }
}
