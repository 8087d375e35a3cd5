package example;

import static dev.shardfuzz.testkit.ClusterAssert.assertThat;

import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.testkit.ClusterExtension;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;

/** A jqwik property of generated cases. Without its seed, each run tries other cases. */
class LeftJoinTest {
  static final ClusterExtension CLUSTER =
      ClusterExtension.fromEnvironmentOr(ClusterExtension.embedded("18.6"));

  @Provide
  Arbitrary<Case> leftJoins() {
    return CLUSTER.cases(new Selection(Set.of(Feature.LEFT_JOIN), Set.of(Feature.OPERATOR_FAMILY)));
  }

  @Property(tries = 5, seed = "1")
  void leftJoinsGiveTheReferencesRows(@ForAll("leftJoins") Case sample) {
    assertThat(CLUSTER).agreesOn(sample);
  }

  @AfterContainer
  static void stop() {
    CLUSTER.close();
  }
}
