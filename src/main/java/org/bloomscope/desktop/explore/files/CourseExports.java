package org.bloomscope.desktop.explore.files;

import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.export.site.CourseSiteExporter;
import org.bloomscope.export.site.ScormExporter;
import org.bloomscope.export.site.SiteDirectory;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.TextFiles;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.StudentCourseZip;

/** Exports {@code course} as a zip for students, a SCORM package or a site. */
public record CourseExports(ScreenServices services, Course course) {
    private static final String BUILT_IN_NAME = "bloom-filter-course";

    public void exportForStudents() {
        exportZip(
                FilePrompts.FileType.COURSE,
                getFileStem("") + "-students",
                () -> EmbeddedChecksum.COURSE.embedIn(StudentCourseZip.toBytes(course)),
                ". Students open the zip in Bloomscope. For phones, export the course as web pages.");
    }

    public void exportPackage() {
        exportZip(FilePrompts.FileType.SCORM, getFileStem("-site"), () -> ScormExporter.export(course), "");
    }

    /** Creates a directory inside the chosen one, or offers to update a site that is already there. */
    public void exportSite() {
        services.host().filePrompts().chooseDirectory().ifPresent(parent -> {
            Path defaultDirectory = parent.resolve(getFileStem("-site"));
            Runnable exportNew = () -> writeSite(() -> AtomicFiles.findUnusedPath(defaultDirectory, ""));
            services.runInBackground(
                    () -> Stream.of(parent, defaultDirectory)
                            .map(SiteDirectory::new)
                            .filter(SiteDirectory::hasSite)
                            .findFirst()
                            .map(site -> new ExistingSite(site.path(), site.isReplaceable(course))),
                    existing -> existing.ifPresentOrElse(site -> confirmUpdate(site, exportNew), exportNew));
        });
    }

    private record ExistingSite(Path directory, boolean isReplaceable) {}

    private void confirmUpdate(ExistingSite site, Runnable exportNew) {
        DialogLayer overlay = services.dialogLayer();
        String name = TextFiles.getDisplayName(site.directory());
        if (site.isReplaceable()) {
            overlay.openDialog(
                    "Update the existing site?",
                    DialogLayer.createParagraph(name
                            + " holds an exported site. Updating it replaces its pages, and deletes those of lessons that"
                            + " are not in this course. Other files stay."),
                    overlay.createDialogButton("Cancel", () -> {}),
                    overlay.createDialogButton("Use a new folder", exportNew),
                    overlay.createDialogButton("Update", () -> writeSite(site::directory), "primary"));
        } else {
            overlay.openDialog(
                    "Export to a new folder?",
                    DialogLayer.createParagraph(name
                            + " holds a site that was edited, or exported by an earlier release, so it will not be changed."
                            + " It keeps any lessons that you have dropped: publish the new folder instead of it."),
                    overlay.createDialogButton("Cancel", () -> {}),
                    overlay.createDialogButton("Use a new folder", exportNew, "primary"));
        }
    }

    private void writeSite(Supplier<Path> directorySupplier) {
        showProgress();
        services.runInBackground(
                directorySupplier,
                directory -> services.runInBackground(
                        () -> new SiteDirectory(directory).export(course, CourseExports::requireUnmodified),
                        result -> showResult(directory, result)));
    }

    private static void requireUnmodified(Path file) {
        if (file.toFile().exists() && !EmbeddedChecksum.PAGE.isValidFor(file)) {
            throw new InvalidInputException(
                    TextFiles.getDisplayName(file) + " has been edited since it was exported. Choose another folder.");
        }
    }

    private void showResult(Path directory, SiteDirectory.Result result) {
        int deletedCount = result.deletedPages().size();
        services.dialogLayer()
                .showToast("Saved the course in " + TextFiles.getDisplayName(directory) + ". "
                        + (deletedCount == 0
                                ? "It starts at " + CourseSiteExporter.INDEX + "."
                                : "Deleted " + NumberFormats.formatCount(deletedCount, "old page") + "."));
        if (!result.warnings().isEmpty()) {
            int otherCount = result.warnings().size() - 1;
            services.dialogLayer()
                    .showMessage(
                            "Old pages remain in the site",
                            result.warnings().getFirst()
                                    + (otherCount == 0
                                            ? ""
                                            : " The same applies to "
                                                    + NumberFormats.formatCount(otherCount, "other page") + "."));
        }
    }

    private void exportZip(
            FilePrompts.FileType type, String suggestedName, Supplier<byte[]> content, String toastSuffix) {
        services.host().filePrompts().chooseFileToSave(type, suggestedName).ifPresent(file -> {
            showProgress();
            services.runInBackground(
                    () -> {
                        course.requireSeparateOutput(file);
                        AtomicFiles.write(file, content.get());
                        return "Saved " + TextFiles.getDisplayName(file) + toastSuffix;
                    },
                    services.dialogLayer()::showToast);
        });
    }

    private void showProgress() {
        services.dialogLayer()
                .showToast("Exporting "
                        + NumberFormats.formatCount(course.lessons().size(), "lesson") + "…");
    }

    /** {@code suffix} is appended only for a teacher's course, whose own directory has the unsuffixed name. */
    private String getFileStem(String suffix) {
        return course.source().getPath().isEmpty()
                ? BUILT_IN_NAME
                : ImageExportActions.toFileName(course.title(), "course") + suffix;
    }
}
