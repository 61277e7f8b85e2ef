package org.bloomscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.io.JsonWriter;
import org.junit.jupiter.api.Test;

/** Checks that no Java identifier decides a name that users' files and scripts hold. */
class StoredNamesTest {
    private static final List<JavaClass> APP = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation()).stream()
                    .filter(type -> Files.exists(Path.of(
                            "src/main/java",
                            type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java")))
                    .toList();

    private record Unannotated(int count) {}

    private record Annotated(@JsonProperty("items") int keyCount) {}

    @Test
    void onlyCssNamesReadsEnumIdentifiers() {
        assertThat(APP.stream()
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(access -> access.getTargetOwner().isAssignableTo(Enum.class)
                                && List.of("name", "toString").contains(access.getName()))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                .containsOnly("CssNames");
    }

    @Test
    void layersThatStoreNamesDoNotUseCssNames() {
        assertThat(APP.stream()
                        .filter(type -> type.getDirectDependenciesFromSelf().stream()
                                .anyMatch(use ->
                                        use.getTargetClass().getSimpleName().equals("CssNames")))
                        .map(JavaClass::getPackageName))
                .isNotEmpty()
                .noneMatch(name -> name.matches("org\\.bloomscope\\.(core|script|exercise|io|cli|web\\.scorm)\\b.*"));
    }

    /** Each line of the resource lists the names of one enum. A name may be added to it, but never changed. */
    @Test
    void storedNamesMatchReleasedNames() throws IOException {
        assertThat(APP.stream()
                        .filter(type -> type.isEnum() && type.isAssignableTo(NamedConstant.class))
                        .filter(type -> !type.getPackageName().contains(".desktop"))
                        .map(type -> Stream.of(type.reflect().getEnumConstants())
                                .map(constant -> ((NamedConstant) constant).getStoredName())
                                .sorted()
                                .collect(Collectors.joining(" "))))
                .containsExactlyInAnyOrderElementsOf(
                        Files.readAllLines(Path.of("src/test/resources/org/bloomscope/stored-names.txt")));
    }

    @Test
    void jsonRecordsNameEveryComponent() {
        assertThat(APP.stream()
                        .filter(type -> type.isRecord()
                                && (type.isAssignableTo(Problem.class)
                                        || type.getFields().stream()
                                                .anyMatch(field -> field.isAnnotatedWith(JsonProperty.class))))
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC)))
                .isNotEmpty()
                .allMatch(StoredNamesTest::hasExplicitJsonName)
                // Jackson would write an enum constant's identifier.
                .noneMatch(field -> field.getAllInvolvedRawTypes().stream().anyMatch(JavaClass::isEnum));
    }

    private static boolean hasExplicitJsonName(JavaField field) {
        return field.tryGetAnnotationOfType(JsonProperty.class)
                .filter(property -> !property.value().isEmpty())
                .isPresent();
    }

    @Test
    void writeUsesExplicitKey() {
        StringWriter json = new StringWriter();
        JsonWriter.write(new Annotated(3), json);
        assertThat(json).hasToString("{\n  \"items\": 3\n}\n");
    }

    @Test
    void writeThrowsWhenRecordHasNoExplicitKey() {
        assertThatThrownBy(() -> JsonWriter.write(new Unannotated(3), new StringWriter()))
                .hasMessageContaining("Unannotated has no @JsonProperty");
    }
}
