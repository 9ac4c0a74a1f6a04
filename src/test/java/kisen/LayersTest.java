package kisen;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  /** The packages in the order of docs/architecture.md. */
  private static final List<String> LAYERS =
      List.of(
          "kisen.error",
          "kisen.os",
          "kisen.io",
          "kisen.text",
          "kisen.shogi",
          "kisen.stats",
          "kisen.notation",
          "kisen.book",
          "kisen.sparring",
          "kisen.game",
          "kisen.usi",
          "kisen.tournament",
          "kisen.export",
          "kisen.journal",
          "kisen.report",
          "kisen.build",
          "kisen.datagen",
          "kisen.fixtures",
          "kisen.check",
          "kisen.tune",
          "kisen.run",
          "kisen.web",
          "kisen.cli");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("kisen");

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    classes().should().resideInAnyPackage(LAYERS.toArray(String[]::new)).check(SOURCE);
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] later = LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .allowEmptyShould(true)
          .check(SOURCE);
    }
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(SOURCE.stream().map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.isEmpty() && !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @Test
  void rulesAndStatisticsDoNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAnyPackage("kisen.shogi", "kisen.stats")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io", "java.nio.file", "java.net")
        .check(SOURCE);
  }
}
