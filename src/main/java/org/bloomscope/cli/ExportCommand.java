package org.bloomscope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.Worksheet;
import org.bloomscope.export.site.LessonPageExporter;
import org.bloomscope.export.site.ScormExporter;
import org.bloomscope.export.site.ScormZipWriter;
import org.bloomscope.export.site.SiteDirectory;
import org.bloomscope.io.AtomicFiles;
import org.bloomscope.io.EmbeddedChecksum;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.course.StudentCourseZip;
import org.bloomscope.io.script.BloomFormat;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.playback.ExecutionHistory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@CommandLine.Command(
        name = "export",
        description =
                "Save a lesson or a course as web pages, as homework for a course site, or as a course for students.")
final class ExportCommand implements Runnable {
    private static final String COURSE = "course";
    private static final String EXERCISES = "exercises";

    @Parameters(
            paramLabel = "FILE.bloom|LESSON-NUMBER|lecture|course|FOLDER|exercises",
            description =
                    "A demo, a built-in lesson, the lecture, the built-in course, your own course’s folder or zip, or a set of exercises.")
    private String source = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE.html|FILE.bloom|FOLDER|FILE.zip",
            description =
                    "Where to save the page, or the course’s folder. Without --as, a .zip is a SCORM 1.2 package, which a course site grades. Only the lecture can be saved as a .bloom file.")
    private Path outputPath = Path.of("");

    @Option(
            names = "--as",
            paramLabel = COURSE,
            description =
                    "Write a course as a zip for students to open in the app, without speaker’s notes or dropped lessons.")
    private @Nullable String format;

    @Spec
    private CommandSpec command;

    @Mixin
    private ExerciseSetOptions exerciseOptions;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private LessonWarningPrinter warnings;

    @Override
    public void run() {
        if (format != null) {
            requireStudentExportArguments(format);
        }
        if (source.equalsIgnoreCase(EXERCISES)) {
            requireNoCustomCourseAtSource("a set of exercises");
            exportExercises();
            return;
        }
        exerciseOptions.requireUnused();
        if (source.equalsIgnoreCase(COURSE)) {
            requireNoCustomCourseAtSource("the built-in course");
            exportCourse(Course.getBuiltIn());
        } else if (isLecture()) {
            requireNoCustomCourseAtSource("the built-in lecture");
            exportLecture();
        } else if (isCoursePath()) {
            Course course = CourseFiles.open(Path.of(source));
            exportCourse(course);
            course.lessons()
                    .forEach(
                            lesson -> warnings.printWarnings(lesson.file() + ": ", ExecutionHistory.of(lesson.load())));
        } else {
            exportLesson(loadScript());
        }
    }

    private void exportLecture() {
        DemoScript lecture = Lecture.load(Notation.DEFAULT);
        if (BloomFormat.isBloomFile(outputPath.toString())) {
            writeOutput(EmbeddedChecksum.LECTURE, () -> BloomWriter.toBytes(lecture));
        } else {
            exportLesson(lecture);
        }
    }

    private void exportLesson(DemoScript script) {
        if (isZipOutput()) {
            writeOutput(EmbeddedChecksum.PACKAGE, () -> ScormExporter.export(script, Notation.DEFAULT));
        } else {
            writeOutput(EmbeddedChecksum.PAGE, () -> LessonPageExporter.export(script, Notation.DEFAULT));
        }
        warnings.printWarnings(ExecutionHistory.of(script));
    }

    private boolean isLecture() {
        return source.equalsIgnoreCase(Lecture.NAME);
    }

    private boolean isCoursePath() {
        return !isLessonNumber() && !isLecture() && CourseFiles.isCourse(Path.of(source));
    }

    private void requireStudentExportArguments(String requestedFormat) {
        if (!requestedFormat.equalsIgnoreCase(COURSE)) {
            throw new InvalidInputException("--as takes only course, not " + TextUtils.quote(requestedFormat) + ".");
        }
        if (source.equalsIgnoreCase(EXERCISES) || !(source.equalsIgnoreCase(COURSE) || isCoursePath())) {
            throw new InvalidInputException("--as course needs course, or a course’s folder or zip, and "
                    + TextUtils.quote(source) + " is none of these.");
        }
        if (!isZipOutput()) {
            throw new InvalidInputException("--as course needs an --out that ends in .zip, not "
                    + TextUtils.quote(outputPath.toString()) + ".");
        }
    }

    private void requireNoCustomCourseAtSource(String keywordDescription) {
        if (new CourseDirectory(Path.of(source)).hasIndex()) {
            throw new InvalidInputException(TextUtils.quote(source) + " means " + keywordDescription
                    + ", and is also your own course’s folder. For yours, write ./" + source + ".");
        }
    }

    private boolean isZipOutput() {
        return outputPath.toString().toLowerCase(Locale.ROOT).endsWith(ScormZipWriter.EXTENSION);
    }

    private void writeOutput(EmbeddedChecksum checksum, Supplier<byte[]> content) {
        overwrite.requireReplaceable(outputPath, checksum);
        AtomicFiles.write(outputPath, checksum.embedIn(content.get()));
    }

    private void exportExercises() {
        if (!isZipOutput()) {
            throw new InvalidInputException(
                    "A set of exercises needs a name that ends in .zip. For a sheet to print, use worksheet.");
        }
        Worksheet worksheet = exerciseOptions.toWorksheet();
        writeOutput(
                EmbeddedChecksum.PACKAGE,
                () -> ScormExporter.export(exerciseOptions.getTitle(), worksheet, Notation.DEFAULT));
        if (!worksheet.describeOmittedTypes().isEmpty() && exerciseOptions.hasExplicitTypes()) {
            warnings.printWarnings(worksheet.describeOmittedTypes());
        }
    }

    private void exportCourse(Course course) {
        course.requireSeparateOutput(outputPath);
        if (format != null) {
            writeOutput(EmbeddedChecksum.COURSE, () -> StudentCourseZip.toBytes(course));
            return;
        }
        if (isZipOutput()) {
            writeOutput(EmbeddedChecksum.PACKAGE, () -> ScormExporter.export(course));
            return;
        }
        if (Files.exists(outputPath) && !Files.isDirectory(outputPath)) {
            throw new InvalidInputException(
                    TextUtils.quote(outputPath.toString()) + " is a file, and the course needs a folder.");
        }
        OutputPathValidator.requireDirectoryName(outputPath);
        SiteDirectory.Result result = new SiteDirectory(outputPath)
                .export(course, file -> overwrite.requireUnmodified(file, EmbeddedChecksum.PAGE));
        result.deletedPages()
                .forEach(page ->
                        command.commandLine().getOut().println("Deleted " + TextUtils.sanitize(page.toString())));
        result.warnings().forEach(warnings::printWarnings);
    }

    private DemoScript loadScript() {
        if (!isLessonNumber()) {
            return BloomReader.open(Path.of(source));
        }
        return Optional.of(source)
                .filter(number -> number.matches("0*[0-9]{1,3}"))
                .flatMap(number -> Course.getBuiltIn().findLessonByNumber(Integer.parseInt(number)))
                .orElseThrow(() -> new InvalidInputException("The lessons are numbered from 1 to "
                        + LessonEntry.ALL.size() + ", so there is no lesson " + TextUtils.abbreviate(source) + "."))
                .load();
    }

    private boolean isLessonNumber() {
        return source.matches("[0-9]+");
    }
}
