package org.bloomscope.desktop;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.layout.GridPane;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;

/** The dialog that lists the keyboard shortcuts. F1 opens it. */
final class ShortcutsDialog {
    private ShortcutsDialog() {}

    static void open(DialogLayer dialogLayer) {
        Map<String, String> keysByAction = new LinkedHashMap<>();
        keysByAction.put("Check the word", "Enter");
        keysByAction.put("Add the word", "Shift+Enter");
        keysByAction.put("Step, in Present", "Arrows or Space");
        keysByAction.put("Blank the screen", "B or .");
        keysByAction.put("Pick an answer, and reveal", "1 to 4, Enter");
        keysByAction.put("Leave or close", "Esc");
        keysByAction.put("Next control", "Tab");
        keysByAction.put("Visit bits or points", "Arrows");
        for (Shortcut shortcut : Shortcut.values()) {
            keysByAction.put(
                    shortcut.getTitle(), shortcut.getPrimaryCombination().getDisplayText());
        }
        GridPane grid = NodeUtils.withStyleClasses(new GridPane(), "keys");
        int rowCount = (keysByAction.size() + 1) / 2;
        int index = 0;
        for (Map.Entry<String, String> entry : keysByAction.entrySet()) {
            grid.add(NodeUtils.createLabel(entry.getKey()), index / rowCount * 2, index % rowCount);
            grid.add(NodeUtils.createLabel(entry.getValue(), "key"), index / rowCount * 2 + 1, index % rowCount);
            index++;
        }
        dialogLayer.openDialog(
                "Keyboard shortcuts", grid, dialogLayer.createDialogButton("Close", () -> {}, "primary"));
    }
}
