package org.bloomscope.desktop.exercise;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.bloomscope.desktop.screen.BackgroundActionRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.exercise.ExerciseType;
import org.bloomscope.exercise.Mastery;
import org.bloomscope.io.course.MasteryFile;
import org.bloomscope.lesson.exercise.ExerciseSession;
import org.bloomscope.lesson.exercise.ProblemAttempt;

/**
 * Runs an {@link ExerciseSession} in the desktop application. Generates problems on a worker thread and saves progress
 * to a file.
 */
final class PersistentExerciseSession {
    final ObjectProperty<Mastery> mastery = new SimpleObjectProperty<>(Mastery.NONE);

    private final ExerciseSession session;
    private final ScreenServices services;
    private final MasteryFile file;
    private final BackgroundActionRunner actionQueue;
    private final Consumer<ProblemAttempt> onShow;
    private boolean started;
    private boolean saveWarningShown;

    PersistentExerciseSession(ScreenServices services, Consumer<ProblemAttempt> onShow) {
        this.services = services;
        this.onShow = onShow;
        file = new MasteryFile(services.host().getDataDirectory().resolve("exercises.txt"));
        actionQueue = new BackgroundActionRunner(services, () -> {});
        session = new ExerciseSession(this::loadMastery, this::saveMastery);
    }

    boolean isStarted() {
        return started;
    }

    void switchToType(ExerciseType type) {
        session.resumeAttempt(type).ifPresentOrElse(onShow, () -> generateProblem(type));
    }

    void generateProblem(ExerciseType type) {
        generateProblem(_ -> type);
    }

    void generateProblem(Function<Mastery, ExerciseType> typeSelector) {
        started = true;
        actionQueue.run(() -> actionQueue.continueInBackground(
                session.reserveNextProblem(
                        typeSelector.apply(session.reloadMastery()),
                        services.notation().get()),
                problem -> onShow.accept(session.startAttempt(problem))));
    }

    /** Reads on the JavaFX thread: the file is under 1 kB, and an answer's feedback depends on its current contents. */
    private Mastery loadMastery() {
        mastery.set(session.getMastery().mergeWith(file.read()));
        return mastery.get();
    }

    private void saveMastery(Mastery updated) {
        mastery.set(updated);
        actionQueue.run(() -> actionQueue.continueInBackground(() -> file.write(updated), saved -> {
            if (!saved && !saveWarningShown) {
                saveWarningShown = true;
                services.dialogLayer().showToast("Your progress cannot be saved, so it will last only until you quit.");
            }
        }));
    }
}
