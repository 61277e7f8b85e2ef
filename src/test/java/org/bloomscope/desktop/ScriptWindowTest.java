package org.bloomscope.desktop;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/** Base class for window tests that open scripts, with two small fixture scripts. */
abstract class ScriptWindowTest extends WindowTest {
    static final DemoScript FIVE_ADDS = DemoScript.EMPTY.withStepsInserted(
            0,
            Stream.of("one", "two", "three", "four", "five")
                    .map(key -> new StepDefinition(new Command.Add(key)))
                    .toList());
    static final DemoScript LESSON = new DemoScript(
            "Lesson",
            FilterConfig.DEFAULT,
            List.of(
                    new StepDefinition(new Command.Add("one"), "First note", null),
                    new StepDefinition(new Command.Add("two"), "Second note", null),
                    new StepDefinition(new Command.Add("three")),
                    new StepDefinition(new Command.Check("four", true)),
                    new StepDefinition(new Command.Check("five", true))));

    Path openScript(String name, DemoScript script) {
        Path file = tempDirectory.resolve(name);
        BloomWriter.save(script, file);
        openFile(file);
        return file;
    }

    void openFile(Path file) {
        chosenFile = Optional.of(file);
        pressShortcut(KeyCode.O);
        chosenFile = Optional.empty();
    }

    void pressShortcut(KeyCode key) {
        press(KeyCode.SHORTCUT, key);
    }

    void writeNote(String note) {
        if (findNode("#noteField").isEmpty()) {
            pressShortcut(KeyCode.N);
        }
        typeText("#noteField", note);
    }

    /** Returns the steps in {@code file}, each formatted as its keys followed by its note. */
    static List<String> readSteps(Path file) {
        return BloomReader.open(file).definitions().stream()
                .map(definition -> (String.join(" ", definition.command().keys()) + " " + definition.note()).strip())
                .toList();
    }
}
