package org.bloomscope.desktop.learn;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.screen.BackgroundActionRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;
import org.bloomscope.io.course.CourseFiles;
import org.bloomscope.io.course.CourseProgress;
import org.bloomscope.io.course.Lecture;
import org.bloomscope.io.course.LessonEntry;
import org.bloomscope.io.course.LessonProgress;
import org.bloomscope.io.course.LessonReader;
import org.bloomscope.io.course.ProgressFile;
import org.bloomscope.io.draft.RecentItemsFile;
import org.bloomscope.lesson.player.LessonPlayer;
import org.bloomscope.lesson.player.LessonSession;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.view.messages.course.CourseMessages;

/** The active course and the student's progress in it. */
public final class ActiveCourse {
    private static final int MAX_RECENT_COURSES = 8;
    private static final String BUILT_IN = "built-in";

    /** Navigates to the screens that a course uses. */
    public interface Navigator {
        void openLesson(Supplier<ScriptDocument> lesson, Consumer<LessonPlayer> onOpened);

        void editLesson(Path file);

        /** Opens the exercise whose type name is {@code typeName}. */
        void startExercise(String typeName);

        void showCourse();

        /** Closes the open lesson, if it was opened from a course. */
        void closeLesson();

        void onSymbolsChanged();
    }

    /** A course and the student's progress in it. */
    record CourseState(Course course, CourseProgress progress) {}

    private record LessonOrigin(String courseKey, String lessonName) {}

    /** Empty until {@link #start} has loaded the course. */
    final ObjectProperty<Optional<CourseState>> state = new SimpleObjectProperty<>(Optional.empty());

    private final ScreenServices services;
    private final Navigator navigator;
    private final BackgroundActionRunner diskQueue;
    private final RecentItemsFile recentCoursesFile;
    private final Map<ScriptDocument, LessonOrigin> origins = Collections.synchronizedMap(new WeakHashMap<>());
    private boolean reviewing;

    public ActiveCourse(ScreenServices services, Navigator navigator) {
        this.services = services;
        this.navigator = navigator;
        diskQueue = new BackgroundActionRunner(services, () -> {});
        recentCoursesFile =
                new RecentItemsFile(services.host().getDataDirectory().resolve("courses.txt"), MAX_RECENT_COURSES);
    }

    /** Loads the most recently used course, or the built-in course if that fails. */
    public void start() {
        diskQueue.run(() -> diskQueue.continueInBackground(() -> {
            try {
                CourseState lastState = loadState(readRecentPaths()
                        .findFirst()
                        .orElse(Optional.empty())
                        .map(CourseFiles::open)
                        .orElseGet(Course::getBuiltIn));
                return () -> activateCourse(lastState);
            } catch (InvalidInputException e) {
                CourseState builtIn = loadState(Course.getBuiltIn());
                return () -> {
                    activateCourse(builtIn);
                    services.dialogLayer()
                            .showToast("Your last course could not be opened, so Learn has the built-in one. "
                                    + e.getUserMessage());
                };
            }
        }));
    }

    public Course getCourse() {
        return state.get().map(CourseState::course).orElseGet(Course::getBuiltIn);
    }

    /** Opens the custom course at {@code path} and shows it. */
    public void openCourse(Path path) {
        navigator.showCourse();
        switchCourse(() -> CourseFiles.open(path), () -> {});
    }

    /**
     * Runs {@code loader} in the background after any pending disk operation, activates its course, and then runs
     * {@code onSuccess}.
     */
    void switchCourse(Supplier<Course> loader, Runnable onSuccess) {
        diskQueue.run(() -> diskQueue.continueInBackground(() -> {
            CourseState newState = loadState(loader.get());
            recentCoursesFile.add(
                    newState.course().source().getPath().map(Path::toString).orElse(BUILT_IN));
            return () -> {
                activateCourse(newState);
                onSuccess.run();
            };
        }));
    }

    /** Returns the paths of recently opened custom courses that still exist. */
    List<Path> getRecentCourses() {
        return readRecentPaths().flatMap(Optional::stream).filter(Files::exists).toList();
    }

    /**
     * Returns the lesson of this course that {@code document} represents, if any. A recovered draft is matched by
     * title.
     */
    public Optional<LessonEntry> findLesson(ScriptDocument document) {
        LessonOrigin origin = origins.get(document);
        if (document.getSavedFile().isPresent() || document.getTitle().isEmpty()) {
            return Optional.empty();
        }
        if (origin == null) {
            return getCourse().findLessonByTitle(document.getTitle());
        }
        return getCourse().lessons().stream()
                .filter(lesson -> lesson.name().equals(origin.lessonName()))
                .findFirst()
                .filter(_ -> origin.courseKey().equals(getCourse().getProgressKey()));
    }

    /** Returns the lesson of this course that is stored in {@code file}, if there is one. */
    private Optional<LessonEntry> findLessonByFile(Path file) {
        return getCourse().source() instanceof CourseDirectory directory
                ? getCourse().lessons().stream()
                        .filter(lesson -> directory.isLessonFile(lesson, file))
                        .findFirst()
                : Optional.empty();
    }

    /**
     * Returns the script of {@code document} with the symbols that students see.
     *
     * @throws InvalidInputException if two symbols conflict
     */
    public DemoScript mapSymbols(ScriptDocument document) {
        return document.getSavedFile()
                .flatMap(home -> findLessonByFile(home.file()))
                .map(lesson -> LessonReader.mapSymbols(lesson, document.getScript()))
                .orElseGet(document::getScript);
    }

    /** Returns the mapping that {@link #mapSymbols} applies, or the identity if it would merge two variables. */
    public SymbolMapping getSymbolMapping(ScriptDocument document) {
        return document.getSavedFile()
                .flatMap(home -> findLessonByFile(home.file()))
                .filter(lesson ->
                        LessonReader.describeClash(lesson, document.getScript()).isEmpty())
                .map(LessonEntry::getSymbolMapping)
                .orElse(SymbolMapping.IDENTITY);
    }

    /**
     * Returns a message that lists the symbols used in the file of {@code document}, or empty unless this course
     * displays different symbols.
     */
    public Optional<String> describeFileSymbols(ScriptDocument document) {
        return document.getSavedFile()
                .flatMap(home -> findLessonByFile(home.file()))
                .map(LessonEntry::getSymbolMapping)
                .filter(mapping -> !mapping.source().equals(mapping.target()))
                .map(mapping -> {
                    List<Integer> indexes = IntStream.range(0, Notation.QUANTITY_NAMES.size())
                            .filter(index -> !mapping.source()
                                    .getSymbol(index)
                                    .equals(mapping.target().getSymbol(index)))
                            .boxed()
                            .toList();
                    return "In formulas, write "
                            + TextUtils.formatList(indexes.stream()
                                    .map(index -> mapping.source().getSymbol(index) + " for the "
                                            + Notation.QUANTITY_NAMES.get(index))
                                    .toList())
                            + ". Students see "
                            + TextUtils.formatList(indexes.stream()
                                    .map(mapping.target()::getSymbol)
                                    .toList()) + ".";
                });
    }

    /**
     * Returns whether {@code document} was opened from the Learn screen as the lesson that is stored in {@code file}.
     */
    public boolean isCopyOf(Path file, ScriptDocument document) {
        return findLesson(document).isPresent() && findLesson(document).equals(findLessonByFile(file));
    }

    /** Returns whether {@code document} was opened as a lesson of any course. */
    public boolean isCourseLesson(ScriptDocument document) {
        return origins.containsKey(document) && document.getSavedFile().isEmpty();
    }

    /** Opens the first lesson that has not been played to the end. */
    public void continueCourse() {
        diskQueue.run(() -> openLesson(getResumeLesson()));
    }

    /** Returns the observable label of the button that calls {@link #continueCourse}. */
    public ObservableValue<String> observeContinueLabel() {
        return state.map(_ -> CourseMessages.formatContinueLabel(
                getResumeLesson().number(),
                getCourse().lessons().stream().map(this::getLessonProgress).anyMatch(LessonProgress::isStarted),
                getUnfinishedLessons().isEmpty()));
    }

    List<LessonEntry> getUnfinishedLessons() {
        return getCourse().lessons().stream()
                .filter(lesson -> !getLessonProgress(lesson).ended())
                .toList();
    }

    LessonEntry getResumeLesson() {
        return getUnfinishedLessons().stream()
                .findFirst()
                .orElse(getCourse().lessons().getFirst());
    }

    /** Opens {@code lesson} at the step where the student stopped. */
    public void openLesson(LessonEntry lesson) {
        LessonProgress progress = getLessonProgress(lesson);
        openLesson(
                lesson,
                player -> player.getEditor().getPlayer().seekStep(progress.findResumeStep(player.getQuestionIndex())));
    }

    /** Opens the built-in lecture at its start, in the symbols of the active course. */
    void openLecture() {
        Notation symbols = getCourse().symbols();
        openDocument(() -> Lecture.load(symbols), new LessonOrigin(Lecture.NAME, Lecture.NAME), _ -> {});
    }

    /** Starts a review of the incorrect and skipped questions, one lesson at a time. */
    void startReview() {
        findNextLessonToReview(-1).ifPresent(this::reviewLesson);
    }

    /** Returns the label of the button at the end of {@code lesson}. */
    public String getNextButtonLabel(LessonEntry lesson) {
        return findNextLesson(lesson)
                .map(_ -> reviewing ? "Next one" : "Next lesson")
                .orElse("The course");
    }

    public void openNextLesson(LessonEntry lesson) {
        findNextLesson(lesson)
                .ifPresentOrElse(reviewing ? this::reviewLesson : this::openLesson, navigator::showCourse);
    }

    /** Updates and saves the progress of {@code lesson} from {@code session}. */
    public void recordProgress(LessonEntry lesson, LessonSession session) {
        reviewing = session.revisiting();
        UnaryOperator<CourseProgress> update = progress -> progress.withSession(lesson.name(), session);
        Course course = getCourse();
        if (state.get().isPresent() && !update.apply(getProgress()).equals(getProgress())) {
            state.set(Optional.of(new CourseState(course, update.apply(getProgress()))));
            diskQueue.run(() -> diskQueue.continueInBackground(() -> {
                getProgressFile(course).update(update);
                return () -> {};
            }));
        }
    }

    public void startExercise(LessonEntry lesson) {
        navigator.startExercise(lesson.exercise());
    }

    Navigator getNavigator() {
        return navigator;
    }

    LessonProgress getLessonProgress(LessonEntry lesson) {
        return getProgress().getLessonProgress(lesson.name());
    }

    private CourseProgress getProgress() {
        return state.get().map(CourseState::progress).orElse(CourseProgress.NONE);
    }

    private void openLesson(LessonEntry lesson, Consumer<LessonPlayer> onOpened) {
        openDocument(lesson::load, new LessonOrigin(getCourse().getProgressKey(), lesson.name()), onOpened);
    }

    private void openDocument(Supplier<DemoScript> loader, LessonOrigin origin, Consumer<LessonPlayer> onOpened) {
        navigator.openLesson(
                () -> {
                    ScriptDocument document = ScriptDocument.of(loader.get());
                    origins.put(document, origin);
                    return document;
                },
                onOpened);
    }

    /** Opens {@code lesson} at its incorrect and skipped questions. */
    void reviewLesson(LessonEntry lesson) {
        LessonProgress progress = getLessonProgress(lesson);
        openLesson(lesson, player -> player.revisitQuestions(progress.findOutstandingSteps(player.getQuestionIndex())));
    }

    private Optional<LessonEntry> findNextLesson(LessonEntry lesson) {
        return reviewing
                ? findNextLessonToReview(getCourse().indexOf(lesson))
                : getCourse().findNextLesson(lesson);
    }

    private Optional<LessonEntry> findNextLessonToReview(int afterIndex) {
        return getCourse().lessons().stream()
                .skip(afterIndex + 1L)
                .filter(lesson -> !getLessonProgress(lesson).outstanding().isEmpty())
                .findFirst();
    }

    private void activateCourse(CourseState newState) {
        boolean symbolsChanged =
                !newState.course().symbols().equals(services.notation().get());
        boolean courseChanged = state.get()
                .filter(oldState -> !oldState.course()
                        .getProgressKey()
                        .equals(newState.course().getProgressKey()))
                .isPresent();
        services.notation().set(newState.course().symbols());
        state.set(Optional.of(newState));
        if (courseChanged || symbolsChanged) {
            navigator.closeLesson();
        }
        if (symbolsChanged) {
            navigator.onSymbolsChanged();
        }
    }

    private Stream<Optional<Path>> readRecentPaths() {
        return recentCoursesFile.read().stream()
                .map(line -> line.equals(BUILT_IN) ? Optional.empty() : Optional.of(new File(line).toPath()));
    }

    private CourseState loadState(Course course) {
        return new CourseState(course, getProgressFile(course).read());
    }

    private ProgressFile getProgressFile(Course course) {
        return new ProgressFile(services.host().getDataDirectory(), course);
    }
}
