package org.bloomscope.desktop.explore.files;

import org.bloomscope.common.text.Notation;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.export.site.ScormExporter;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.script.model.DemoScript;

/** Exports a script as a web page or a SCORM package. */
public final class PageExportActions {
    private PageExportActions() {}

    public static void exportPage(ScreenServices services, DemoScript script) {
        Notation notation = services.notation().get();
        services.saveFile(
                FilePrompts.FileType.HTML,
                ImageExportActions.toFileName(script),
                file -> AtomicFiles.write(file, LessonPageExporter.export(script, notation)));
    }

    public static void exportPackage(ScreenServices services, DemoScript script) {
        Notation notation = services.notation().get();
        services.saveFile(
                FilePrompts.FileType.SCORM,
                ImageExportActions.toFileName(script),
                file -> AtomicFiles.write(file, ScormExporter.export(script, notation)));
    }
}
