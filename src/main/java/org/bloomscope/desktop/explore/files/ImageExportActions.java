package org.bloomscope.desktop.explore.files;

import javafx.scene.layout.Region;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;

/** The entry point of the File menu's image export. */
public final class ImageExportActions {
    private ImageExportActions() {}

    /**
     * Opens the image export dialog. {@code screen} is the visible screen, and {@code script} uses the symbols that
     * students see.
     */
    public static void openExportDialog(
            ScreenServices services,
            DemoScript script,
            ExploreModel model,
            Region screen,
            String screenName,
            boolean exploring) {
        ImageExportDialog.CurrentView currentView = new ImageExportDialog.CurrentView(
                screen,
                screenName,
                model.getMappedView(),
                model.getEditor().getPlayer().getHistory());
        services.runInBackground(
                () -> ExecutionHistory.of(script),
                history -> new ImageExportDialog(services, script, history, currentView)
                        .open(
                                exploring
                                        ? ImageExportDialog.ExportScope.SNAPSHOT
                                        : ImageExportDialog.ExportScope.SCREEN));
    }

    static String toFileName(DemoScript script) {
        return toFileName(script.title(), "demo");
    }

    static String toFileName(String title, String defaultName) {
        String name = TextUtils.truncate(title, 24)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        return name.isEmpty() ? defaultName : name;
    }
}
