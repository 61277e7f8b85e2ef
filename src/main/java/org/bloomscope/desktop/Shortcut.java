package org.bloomscope.desktop;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The keyboard shortcuts, with their titles in the F1 dialog. None uses a key that types a character. */
public enum Shortcut {
    FORWARD("Step forward", createCombination(KeyCode.PAGE_DOWN)),
    BACK("Step back", createCombination(KeyCode.PAGE_UP)),
    PAUSE("Pause or play", createShortcutCombination(KeyCode.P)),
    PRESENT("Present", createCombination(KeyCode.F5), createCombination(KeyCode.F5, KeyCombination.SHIFT_DOWN)),
    UNDO("Undo", createShortcutCombination(KeyCode.Z)),
    REDO("Redo", createShiftShortcutCombination(KeyCode.Z), createShortcutCombination(KeyCode.Y)),
    FOCUS_KEY_INPUT("Go to the word field", createShortcutCombination(KeyCode.L)),
    EDIT_LESSON("Edit lesson", createShortcutCombination(KeyCode.N)),
    NEW("New, empty demo", createShiftShortcutCombination(KeyCode.N)),
    OPEN("Open a demo", createShortcutCombination(KeyCode.O)),
    SAVE("Save", createShortcutCombination(KeyCode.S)),
    SAVE_AS("Save as", createShiftShortcutCombination(KeyCode.S)),
    COPY_IMAGE("Copy picture", createShiftShortcutCombination(KeyCode.C)),
    EXPORT_IMAGES("Export pictures", createShortcutCombination(KeyCode.E)),
    EXPLORE("Explore", createShortcutCombination(KeyCode.DIGIT1)),
    SIZE("Size", createShortcutCombination(KeyCode.DIGIT2)),
    MEASURE("Measure", createShortcutCombination(KeyCode.DIGIT3)),
    PRACTICE("In practice", createShortcutCombination(KeyCode.DIGIT4)),
    LEARN("Learn", createShortcutCombination(KeyCode.DIGIT5)),
    ZOOM_IN(
            "Larger text",
            createShortcutCombination(KeyCode.EQUALS),
            createShiftShortcutCombination(KeyCode.EQUALS),
            createShortcutCombination(KeyCode.PLUS),
            createShortcutCombination(KeyCode.ADD)),
    ZOOM_OUT("Smaller text", createShortcutCombination(KeyCode.MINUS), createShortcutCombination(KeyCode.SUBTRACT)),
    ZOOM_RESET("Default text size", createShortcutCombination(KeyCode.DIGIT0)),
    SHOW_SHORTCUTS("Keyboard shortcuts", createCombination(KeyCode.F1)),
    QUIT("Quit", createShortcutCombination(KeyCode.Q));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The list and its key combinations are immutable.
    private final List<KeyCombination> combinations;

    Shortcut(String title, KeyCombination... combinations) {
        this.title = title;
        this.combinations = List.of(combinations);
    }

    static Optional<Shortcut> of(KeyEvent event) {
        return Stream.of(values())
                .filter(shortcut -> shortcut.combinations.stream().anyMatch(combination -> combination.match(event)))
                .findFirst();
    }

    String getTitle() {
        return title;
    }

    public KeyCombination getPrimaryCombination() {
        return combinations.getFirst();
    }

    private static KeyCombination createCombination(KeyCode code, KeyCombination.Modifier... modifiers) {
        return new KeyCodeCombination(code, modifiers);
    }

    private static KeyCombination createShortcutCombination(KeyCode code) {
        return createCombination(code, KeyCombination.SHORTCUT_DOWN);
    }

    private static KeyCombination createShiftShortcutCombination(KeyCode code) {
        return createCombination(code, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN);
    }
}
