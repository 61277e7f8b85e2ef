package org.bloomscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.script.ScriptDecoder;
import org.bloomscope.view.KindView;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.messages.filter.FilterMessages;
import org.bloomscope.view.registry.KindViews;
import org.bloomscope.web.page.GradedPage;
import org.bloomscope.web.page.LivePage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import picocli.CommandLine;

class ArchitectureTest {
    private static final JavaClasses APP = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    /** The top-level packages. Each may depend only on those before it. */
    private static final List<String> LAYERS = List.of(
            "common",
            "core",
            "script",
            "analysis",
            "exercise",
            "view",
            "lesson",
            "io",
            "web",
            "export",
            "cli",
            "desktop");

    private static final DescribedPredicate<JavaClass> IN_PLATFORM =
            resideInAnyPackage("org.bloomscope.common.platform");

    private static final List<String> FAMILIES = List.of("bloom", "cuckoo", "xor");

    @Test
    void layersDependOnlyOnEarlierLayers() {
        assertThat(APP.stream()
                        .map(type -> type.getPackageName().split("\\.", -1))
                        .filter(parts -> parts.length > 2)
                        .map(parts -> parts[2])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        for (int index = 0; index < LAYERS.size() - 1; index++) {
            assertRuleHolds(noClasses()
                    .that(resideInLayers(LAYERS.get(index)))
                    .should()
                    .dependOnClassesThat(
                            resideInLayers(LAYERS.stream().skip(index + 1L).toArray(String[]::new))));
        }
        assertRuleHolds(
                noClasses().that(resideInLayers("desktop")).should().dependOnClassesThat(resideInLayers("cli")));
    }

    @Test
    void packagesBelowDesktopHaveNoCycle() {
        assertRuleHolds(slices().matching("org.bloomscope.(**)")
                .that(DescribedPredicate.describe(
                        "are not in desktop", slice -> !slice.getNamePart(1).startsWith("desktop")))
                .should()
                .beFreeOfCycles());
    }

    @Test
    void familiesAreAccessedOnlyThroughRegistries() {
        for (String family : FAMILIES) {
            assertRuleHolds(noClasses()
                    .that(not(resideInFamilies(List.of(family))))
                    .and()
                    .doNotBelongToAnyOf(FilterKindRegistry.class, KindViews.class)
                    .should()
                    .dependOnClassesThat(resideInFamilies(List.of(family))));
        }
    }

    private static DescribedPredicate<JavaClass> resideInFamilies(List<String> families) {
        return resideInAnyPackage(families.stream()
                .flatMap(family -> Stream.of("org.bloomscope.core." + family, "org.bloomscope.view." + family))
                .toArray(String[]::new));
    }

    @Test
    void everyKindIsRegistered() {
        assertThat(APP.stream()
                        .filter(type -> type.isAssignableTo(FilterKind.class) && !type.isInterface())
                        .map(JavaClass::getName))
                .containsExactlyInAnyOrderElementsOf(FilterKindRegistry.ALL.stream()
                        .map(kind -> kind.getClass().getName())
                        .toList());
    }

    /** Shared code then cannot switch on the types of one family. */
    @Test
    void eventsMessagesAndOverlaysResideInFamilies() {
        assertRuleHolds(classes()
                .that()
                .implement(TraceEvent.Type.class)
                .and()
                .doNotBelongToAnyOf(TraceEvent.class)
                .or()
                .implement(FilterMessages.class)
                .or()
                .implement(Filter.class)
                .should(be(resideInFamilies(FAMILIES))));
        assertRuleHolds(classes()
                .that()
                .implement(BoardOverlay.class)
                .and()
                .doNotBelongToAnyOf(KindView.class)
                .should(be(resideInFamilies(FAMILIES))));
    }

    @Test
    void registriesAreInNoDependencyCycle() {
        for (Class<?> registry : List.of(FilterKindRegistry.class, KindViews.class)) {
            assertThat(findTransitiveDependencies(registry)).isNotEmpty().doesNotContain(APP.get(registry));
        }
    }

    /** Returns the application classes that {@code root} uses. It includes {@code root} only if that is in a cycle. */
    private static List<JavaClass> findTransitiveDependencies(Class<?> root) {
        return APP.get(root).getTransitiveDependenciesFromSelf().stream()
                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                .filter(type -> APP.contain(type.getName()))
                .distinct()
                .toList();
    }

    /** A default branch would ignore a new event type without a compile error. */
    @ParameterizedTest
    @FieldSource("FAMILIES")
    void switchesHaveNoDefaultInFamily(String family) throws IOException {
        String defaultBranch = "\\bdefault\\s*(->|:)";
        assertThat("switch (type) { case SET -> { set(); } default -> {} }").containsPattern(defaultBranch);
        for (String layer : List.of("core", "view")) {
            try (Stream<Path> files = Files.list(Path.of("src/main/java/org/bloomscope", layer, family))) {
                assertThat(files)
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(Files.readString(file))
                                .as(file.toString())
                                .doesNotContainPattern(defaultBranch));
            }
        }
    }

    @Test
    void codeThatPagesUseStartsNoThread() {
        assertRuleHolds(noClasses()
                .that(not(resideInLayers("desktop", "cli").or(IN_PLATFORM)).or(isUsedByPages()))
                .should()
                .accessTargetWhere(RestrictedApi.THREADS.toPredicate()));
    }

    @Test
    void codeThatPagesUseOpensNoFile() {
        assertRuleHolds(noClasses()
                .that(not(resideInLayers("desktop", "cli", "io", "export").or(IN_PLATFORM))
                        .and(not(belongToAnyOf(Main.class)))
                        .or(isUsedByPages()))
                .should()
                .accessTargetWhere(RestrictedApi.FILES.toPredicate()));
    }

    /** Matches the classes that the browser's entry points depend on, directly or transitively. */
    private static DescribedPredicate<JavaClass> isUsedByPages() {
        Set<JavaClass> usedClasses = Stream.of(LivePage.class, GradedPage.class, ScriptDecoder.class)
                .flatMap(root -> Stream.concat(Stream.of(APP.get(root)), findTransitiveDependencies(root).stream()))
                .collect(Collectors.toSet());
        return DescribedPredicate.describe("are used by pages", usedClasses::contains);
    }

    private static DescribedPredicate<JavaClass> resideInLayers(String... layers) {
        return resideInAnyPackage(
                Stream.of(layers).map(ArchitectureTest::getLayerPattern).toArray(String[]::new));
    }

    /** Fails if {@code layer} does not exist, since no class could then violate a rule that names it. */
    private static String getLayerPattern(String layer) {
        assertThat(LAYERS).contains(layer);
        return "org.bloomscope." + layer + "..";
    }

    @Test
    void onlyDesktopDependsOnJavaFx() {
        assertRuleHolds(noClasses()
                .that()
                .resideOutsideOfPackage(getLayerPattern("desktop"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.."));
    }

    @Test
    void onlyFrontEndsReadTheClock() {
        assertRuleHolds(noClasses()
                .that(not(resideInLayers("desktop", "cli")))
                .should()
                .accessTargetWhere(RestrictedApi.CLOCK.toPredicate()));
    }

    /** The exception is the name of a temporary file, which must be unpredictable and reaches no output. */
    @Test
    void onlyFrontEndsUseUnseededRandomness() {
        assertRuleHolds(noClasses()
                .that(not(resideInLayers("desktop", "cli")))
                .and()
                .doNotBelongToAnyOf(AtomicFiles.class)
                .should()
                .accessTargetWhere(RestrictedApi.UNSEEDED_RANDOMNESS.toPredicate()));
    }

    @Test
    void staticFieldsAreFinal() {
        assertThat(APP.stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)
                                && !field.getModifiers().contains(JavaModifier.SYNTHETIC)))
                .isNotEmpty()
                .allMatch(field -> field.getModifiers().contains(JavaModifier.FINAL));
    }

    @Test
    void nothingOpensAConnection() {
        assertRuleHolds(noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*(Socket|URLConnection|HttpClient).*")
                .orShould()
                .accessTargetWhere(RestrictedApi.NETWORK.toPredicate()));
    }

    private static void assertRuleHolds(ArchRule rule) {
        assertThat(rule.allowEmptyShould(false).evaluate(APP).getFailureReport().getDetails())
                .isEmpty();
    }

    /** The tests run on the class path, where a package that is not opened would go unnoticed. */
    @Test
    void moduleOpensPackagesWithInjectedFields() throws IOException {
        String module = Files.readString(Path.of("src/main/java/module-info.java"));
        Map.of(FXML.class, "javafx.fxml", CommandLine.Option.class, "info.picocli")
                .forEach((annotation, library) -> assertThat(APP.stream()
                                .filter(type ->
                                        type.getFields().stream().anyMatch(field -> field.isAnnotatedWith(annotation)))
                                .map(type -> type.getPackageName())
                                .distinct())
                        .isNotEmpty()
                        .allSatisfy(
                                name -> assertThat(module).containsPattern("opens " + name + " to[^;]*" + library)));
    }
}
