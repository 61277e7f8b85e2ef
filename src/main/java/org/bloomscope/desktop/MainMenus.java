package org.bloomscope.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.exercise.ExerciseSetDialog;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.ExploreScreen;
import org.bloomscope.desktop.explore.files.CourseExports;
import org.bloomscope.desktop.explore.files.FileActions;
import org.bloomscope.desktop.explore.files.PageExportActions;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.theme.Appearance;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ScriptPlayer;

/** Creates the items of the File, Edit and View menus. */
record MainMenus(
        ScreenServices services,
        ScreenManager screenManager,
        FileActions fileActions,
        Consumer<Shortcut> shortcutHandler,
        Runnable presentInWindow) {
    private static final List<Speed> SPEEDS = List.of(
            new Speed("Instant", 0),
            new Speed("Fast", 100),
            new Speed("Normal", ScriptPlayer.DEFAULT_MILLIS),
            new Speed("Slow", 600),
            new Speed("Slower", 1200),
            new Speed("Slowest", 2400));

    private record Speed(String title, int millis) {}

    List<MenuItem> createFileMenuItems() {
        return List.of(
                createItem(Shortcut.NEW, ""),
                createItem(Shortcut.OPEN, "…"),
                Menus.createItem("Recent…", fileActions::showRecentFiles),
                createItem(Shortcut.SAVE, ""),
                createItem(Shortcut.SAVE_AS, "…"),
                new SeparatorMenuItem(),
                Menus.createItem(
                        "Use a word list…",
                        () -> screenManager.showExploreScreen().openWordList(Optional.empty())),
                createExploreItem("Start from a given array…", model -> model.arrayPrompts.promptForArray()),
                createExploreItem("Combine with a second filter…", model -> model.arrayPrompts.promptForSecondFilter()),
                new SeparatorMenuItem(),
                createItem(Shortcut.COPY_IMAGE, ""),
                createItem(Shortcut.EXPORT_IMAGES, "…"),
                new SeparatorMenuItem(),
                Menus.createItem("Export as a web page…", () -> exportCurrentScript(PageExportActions::exportPage)),
                Menus.createItem(
                        "Export the course as web pages…",
                        () -> createCourseExports().exportSite()),
                Menus.createItem(
                        "Export for students…", () -> createCourseExports().exportForStudents()),
                createScormMenu(),
                new SeparatorMenuItem(),
                createItem(Shortcut.QUIT, ""));
    }

    private Menu createScormMenu() {
        return new Menu(
                "Export for a course site (SCORM)",
                null,
                Menus.createItem("This lesson…", () -> exportCurrentScript(PageExportActions::exportPackage)),
                Menus.createItem(
                        "The whole course…", () -> createCourseExports().exportPackage()),
                Menus.createItem(
                        "A set of exercises…",
                        () -> new ExerciseSetDialog(
                                        services,
                                        screenManager.getActiveCourse().getCourse())
                                .open()));
    }

    List<MenuItem> createEditMenuItems() {
        ExploreScreen explore = screenManager.getExploreScreen();
        ExploreModel.TransportState transport = explore.getModel().transport.get();
        boolean isExploreHidden = !screenManager.getCurrentScreen().equals(explore);
        MenuItem undo = createItem(Shortcut.UNDO, "");
        MenuItem redo = createItem(Shortcut.REDO, "");
        MenuItem removeKey = Menus.createItem("Remove the word in the field", explore::removeInputKey);
        undo.setDisable(isExploreHidden || !(transport.canUndo() || transport.busy()));
        redo.setDisable(isExploreHidden || !(transport.canRedo() || transport.busy()));
        removeKey.setDisable(isExploreHidden);
        MenuItem editLesson = Menus.createCheckItem(
                Shortcut.EDIT_LESSON.getTitle(),
                explore.getModel().editing.get(),
                () -> shortcutHandler.accept(Shortcut.EDIT_LESSON));
        editLesson.setAccelerator(Shortcut.EDIT_LESSON.getPrimaryCombination());
        return List.of(
                undo,
                redo,
                new SeparatorMenuItem(),
                removeKey,
                createExploreItem("Empty the filter", model -> model.submitCommand(new Command.Clear())),
                createExploreItem("Reset to the starting example", model -> model.submitCommand(new Command.Reset())),
                new SeparatorMenuItem(),
                editLesson);
    }

    List<MenuItem> createViewMenuItems() {
        ExploreModel model = screenManager.getExploreScreen().getModel();
        Appearance appearance = services.appearance();
        List<MenuItem> items = new ArrayList<>(List.of(
                createSpeedMenu(model),
                Menus.createToggleItem("Predict first", model.window.predictFirst),
                Menus.createToggleItem("See only the bits", model.window.bitsOnly),
                new SeparatorMenuItem()));
        items.addAll(Menus.createChoiceItems(
                List.of(Appearance.Theme.values()), Appearance.Theme::getTitle, appearance.theme));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                createItem(Shortcut.ZOOM_IN, ""),
                createItem(Shortcut.ZOOM_OUT, ""),
                createItem(Shortcut.ZOOM_RESET, ""),
                Menus.createToggleItem("Reduce motion", appearance.reducedMotion),
                new SeparatorMenuItem(),
                Menus.createItem("Present in a window, for screen sharing", presentInWindow),
                createItem(Shortcut.SHOW_SHORTCUTS, "")));
        return items;
    }

    private static Menu createSpeedMenu(ExploreModel model) {
        Menu menu = new Menu("Speed");
        SPEEDS.forEach(speed -> menu.getItems()
                .add(Menus.createCheckItem(
                        speed.title(),
                        speed.millis() == model.window.hashDurationMillis.get(),
                        () -> model.window.hashDurationMillis.set(speed.millis()))));
        MenuItem stepManually = Menus.createCheckItem(
                "Step manually", model.transport.get().paused(), () -> model.movePlayhead(ScriptPlayer::togglePause));
        stepManually.setAccelerator(Shortcut.PAUSE.getPrimaryCombination());
        menu.getItems().addAll(new SeparatorMenuItem(), stepManually);
        return menu;
    }

    /** Creates an item that shows the Explore screen, and then applies {@code action} to its model. */
    private MenuItem createExploreItem(String text, Consumer<ExploreModel> action) {
        return Menus.createItem(
                text, () -> action.accept(screenManager.showExploreScreen().getModel()));
    }

    private CourseExports createCourseExports() {
        return new CourseExports(services, screenManager.getActiveCourse().getCourse());
    }

    private void exportCurrentScript(BiConsumer<ScreenServices, DemoScript> exporter) {
        try {
            exporter.accept(
                    services,
                    screenManager
                            .getActiveCourse()
                            .mapSymbols(screenManager
                                    .getExploreScreen()
                                    .getModel()
                                    .getEditor()
                                    .getDocument()));
        } catch (InvalidInputException e) {
            services.dialogLayer().reportError(e);
        }
    }

    private MenuItem createItem(Shortcut shortcut, String suffix) {
        MenuItem item = Menus.createItem(shortcut.getTitle() + suffix, () -> shortcutHandler.accept(shortcut));
        item.setAccelerator(shortcut.getPrimaryCombination());
        return item;
    }
}
