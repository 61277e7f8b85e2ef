package org.bloomscope;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bloomscope.lesson.player.SpeakerNotes;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.view.interactive.ProbeFigure;
import org.junit.jupiter.api.Test;

/** Checks that no chain of fields, method results and casts leads from the view model to a speaker note. */
class ViewModelReachabilityTest {
    private static final JavaClasses APP = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void viewModelReachesNoTypeWithSpeakerNote() {
        Map<String, String> paths = findPathsFrom(LessonViewModel.class);

        assertThat(paths).containsKeys(PublicStepDefinition.class.getName(), ProbeFigure.class.getName());
        for (Class<?> type : List.of(StepDefinition.class, SpeakerNotes.class)) {
            assertThat(paths.get(type.getName())).as("path to %s", type).isNull();
        }
    }

    @Test
    void findPathsFromFindsSpeakerNoteWhenRootHoldsHistory() {
        assertThat(findPathsFrom(SpeakerNotes.class)).containsKey(StepDefinition.class.getName());
    }

    /** Maps the name of each application type that is reachable from {@code root} to a shortest path to it. */
    private static Map<String, String> findPathsFrom(Class<?> root) {
        Map<String, String> paths = new HashMap<>(Map.of(root.getName(), root.getSimpleName()));
        Deque<JavaClass> queue = new ArrayDeque<>(List.of(APP.get(root)));
        while (!queue.isEmpty()) {
            JavaClass source = queue.remove();
            for (JavaClass target : findAdjacentTypes(source)) {
                String path = paths.get(source.getName()) + " -> " + target.getSimpleName();
                if (paths.putIfAbsent(target.getName(), path) == null) {
                    queue.add(target);
                }
            }
        }
        return paths;
    }

    /** Includes private and inherited members, type arguments, array components and subtypes. */
    private static List<JavaClass> findAdjacentTypes(JavaClass type) {
        Stream<JavaType> memberTypes = Stream.concat(
                type.getAllFields().stream().map(JavaField::getType),
                type.getAllMethods().stream().map(JavaMethod::getReturnType));
        return Stream.concat(
                        memberTypes.flatMap(memberType -> memberType.getAllInvolvedRawTypes().stream()),
                        type.getAllSubclasses().stream())
                .filter(target -> APP.contain(target.getName()))
                .toList();
    }
}
