package dev.shardfuzz.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.shardfuzz.model.dialects.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.shardfuzz");

  @Test
  void theCoreTouchesNoServerAndNoFile() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..shardfuzz.model..",
            "..shardfuzz.generator..",
            "..shardfuzz.oracle..",
            "..shardfuzz.reducers..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.sql..", "org.postgresql..", "java.io..", "java.nio.file..", "java.net..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheServersPackageSpeaksJdbc() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..runners.servers..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.postgresql..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheDiceAreRandom() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..shardfuzz.model..", "..shardfuzz.generator..", "..shardfuzz.reducers..")
        .and()
        .haveNameNotMatching(".*(Dice|CaseArbitraries)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\..*Random.*")
        .check(PRODUCT);
  }

  @Test
  void onlyDialectsAndDriversNameADistributedEngine() {
    for (String engine : List.of("CITUS", "GREENPLUM", "ANTDB", "PRESTO")) {
      noClasses()
          .that()
          .resideOutsideOfPackages("..model.dialects..", "..runners.servers..")
          .should()
          .accessField(Engine.class, engine)
          .check(PRODUCT);
    }
  }
}
