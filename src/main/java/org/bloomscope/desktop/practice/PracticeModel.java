package org.bloomscope.desktop.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bloomscope.analysis.simulation.RequestResult;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.analysis.simulation.TracedRequest.Stage;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.core.Trace;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.host.FrameClock;
import org.bloomscope.desktop.screen.BackgroundActionRunner;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.script.playback.Playhead;
import org.bloomscope.view.messages.simulation.RequestMessages;
import org.jspecify.annotations.Nullable;

/** The simulation state and playback of one use case. A request is served immediately and animated afterward. */
final class PracticeModel {
    private static final int STAGE_MILLIS = 480;
    private static final int STREAM_SPEEDUP = 2;
    // Fewer keys than this are inserted too quickly to need a progress message.
    private static final int PROGRESS_KEY_THRESHOLD = 200_000;

    private final UseCase useCase;
    private final ScreenServices services;
    private final Runnable onChange;
    private final LatestTaskRunner startTaskRunner;
    private final BackgroundActionRunner actionQueue;
    private final FrameClock.Loop loop;
    private final Playhead<FrameHistory> playhead;
    private final ChangeDetector scenarioChangeDetector = new ChangeDetector();
    private Scenario scenario;
    private Optional<Double> lookupSeconds = Optional.empty();
    // Null while a new simulation is being created.
    private @Nullable Simulation simulation;
    private final List<Consumer<Simulation>> pendingActions = new ArrayList<>();
    private boolean streaming;
    /** Whether Play should only finish a paused single request, instead of starting the stream. */
    private boolean requestPaused;

    PracticeModel(UseCase useCase, ScreenServices services, Runnable onChange) {
        this.useCase = useCase;
        this.services = services;
        this.onChange = onChange;
        scenario = Scenario.createDefault(useCase);
        startTaskRunner = new LatestTaskRunner(services);
        actionQueue = new BackgroundActionRunner(services, this::publishState);
        loop = services.host().clock().createLoop(this::advance);
        playhead = new Playhead<>(new FrameHistory(List.of(SimulationFrame.of(createEmptySnapshot()))));
    }

    SimulationFrame getCurrentFrame() {
        return playhead.getTimeline().frames().get(playhead.getFrame());
    }

    double getProgress() {
        return playhead.getProgress();
    }

    /** Returns whether requests are streaming or a single request is being animated. */
    boolean isPlaying() {
        return streaming || playhead.getFrame() < playhead.getTargetFrame();
    }

    Optional<Double> getLookupSeconds() {
        return lookupSeconds;
    }

    /**
     * Stores {@code seconds} as the lookup time. If {@code newScenario} differs from the previous one, restarts with
     * the default request count.
     */
    void applyScenario(Scenario newScenario, Optional<Double> seconds) {
        lookupSeconds = seconds;
        if (scenarioChangeDetector.updateInputs(newScenario)) {
            startSimulation(newScenario, Simulation.DEFAULT_REQUESTS);
        }
    }

    void cancel() {
        startTaskRunner.cancel();
        streaming = false;
    }

    /** Creates a simulation of {@code newScenario} and serves {@code requestCount} requests without animation. */
    private void startSimulation(Scenario newScenario, int requestCount) {
        scenario = newScenario;
        simulation = null;
        pendingActions.clear();
        if (newScenario.keyCount() >= PROGRESS_KEY_THRESHOLD) {
            playhead.setTimeline(createPreparingHistory(), 0);
        }
        setStreaming(false);
        startTaskRunner.run(
                isStale -> {
                    Simulation newSimulation = new Simulation(newScenario, isStale);
                    newSimulation.run(requestCount);
                    return new StartResult(newSimulation, newSimulation.takeSnapshot());
                },
                result -> actionQueue.run(() -> {
                    simulation = result.simulation();
                    playhead.setTimeline(new FrameHistory(List.of(SimulationFrame.of(result.snapshot()))), 0);
                    pendingActions.forEach(this::runWhenReady);
                    pendingActions.clear();
                }));
    }

    private record StartResult(Simulation simulation, SimulationSnapshot snapshot) {}

    void reset() {
        startSimulation(scenario, 0);
    }

    void sendRequest(String key) {
        stopStreamAndRun(activeSimulation -> playFrames(serveRequest(activeSimulation, key)));
    }

    void sendMemberRequest(Consumer<String> onKeySelected) {
        stopStreamAndRun(activeSimulation -> {
            String key = activeSimulation.chooseMemberKey();
            onKeySelected.accept(key);
            playFrames(serveRequest(activeSimulation, key));
        });
    }

    /** Checks the username {@code name}, and registers it unless it is taken. */
    void registerUsername(String name) {
        stopStreamAndRun(activeSimulation -> {
            List<SimulationFrame> frames = new ArrayList<>(serveRequest(activeSimulation, name));
            int lastIndex = frames.size() - 1;
            Optional<TracedRequest> request = frames.get(lastIndex).request();
            RequestResult result = request.orElseThrow().result();
            if (!result.isConfirmed()) {
                activeSimulation.addKey(name);
                frames.set(
                        lastIndex,
                        new SimulationFrame(
                                activeSimulation.takeSnapshot(),
                                request,
                                Optional.of(RequestMessages.describeRegistration(result))));
            }
            playFrames(frames);
        });
    }

    void findFalsePositive(Consumer<String> onFound) {
        stopStreamAndRun(activeSimulation -> actionQueue.continueInBackground(
                activeSimulation::findFalsePositive,
                key -> key.ifPresentOrElse(
                        foundKey -> {
                            onFound.accept(foundKey);
                            playFrames(serveRequest(activeSimulation, foundKey));
                        },
                        () -> playFrames(List.of(SimulationFrame.of(activeSimulation.takeSnapshot())
                                .withVerdict(RequestMessages.describeFailedSearch()))))));
    }

    void runBulk() {
        stopStreamAndRun(activeSimulation -> actionQueue.continueInBackground(
                () -> {
                    activeSimulation.run(Simulation.DEFAULT_REQUESTS);
                    return activeSimulation.takeSnapshot();
                },
                snapshot -> playFrames(List.of(SimulationFrame.of(snapshot)))));
    }

    /** Replaces the displayed request with the summary of all requests. */
    void showSummary() {
        stopStreamAndRun(activeSimulation -> playFrames(List.of(SimulationFrame.of(activeSimulation.takeSnapshot()))));
    }

    void stepForward() {
        stopStreamAndRun(activeSimulation -> {
            appendIfAtEnd(activeSimulation);
            playhead.stepForward();
        });
    }

    void stepBack() {
        stopStreamAndRun(_ -> playhead.stepBack());
    }

    void togglePause() {
        if (isPlaying()) {
            boolean singleRequest = !streaming;
            playhead.seek(playhead.getFrame());
            setStreaming(false);
            requestPaused = singleRequest;
        } else if (requestPaused) {
            stopStreamAndRun(_ -> playhead.playToNextStop());
        } else {
            setStreaming(true);
        }
    }

    void setStreaming(boolean enabled) {
        requestPaused = false;
        streaming = enabled;
        playhead.setFrameMillis(enabled ? STAGE_MILLIS / STREAM_SPEEDUP : STAGE_MILLIS);
        publishState();
    }

    private void stopStreamAndRun(Consumer<Simulation> action) {
        setStreaming(false);
        runWhenReady(action);
    }

    private void runWhenReady(Consumer<Simulation> action) {
        actionQueue.run(
                () -> Optional.ofNullable(simulation).ifPresentOrElse(action, () -> pendingActions.add(action)));
    }

    private void advance(long elapsedNanos) {
        playhead.advance(elapsedNanos);
        if (streaming && simulation != null && !playhead.isMoving() && !actionQueue.isBusy()) {
            runWhenReady(activeSimulation -> {
                // If serving the request throws, the stream remains stopped.
                streaming = false;
                appendIfAtEnd(activeSimulation);
                playhead.playToNextStop();
                streaming = true;
            });
        } else {
            publishState();
        }
    }

    /** Serves {@code key} and returns one frame for each stage. The counts change only in the last frame. */
    private List<SimulationFrame> serveRequest(Simulation activeSimulation, String key) {
        SimulationSnapshot previousSnapshot = activeSimulation.takeSnapshot();
        List<Trace> traces = activeSimulation.traceChecks(key);
        RequestResult result = activeSimulation.serveRequest(key);
        List<Trace> visitedTraces = traces.subList(0, result.lookups().size());
        Function<Stage, Optional<TracedRequest>> requestAtStage =
                stage -> Optional.of(new TracedRequest(result, visitedTraces, stage));
        return List.of(
                new SimulationFrame(
                        previousSnapshot,
                        requestAtStage.apply(Stage.QUERYING),
                        Optional.of(RequestMessages.describeQuery(result))),
                new SimulationFrame(
                        previousSnapshot,
                        requestAtStage.apply(Stage.ANSWERED),
                        Optional.of(RequestMessages.describeFilterAnswer(result))),
                new SimulationFrame(
                        activeSimulation.takeSnapshot(),
                        requestAtStage.apply(Stage.DONE),
                        Optional.of(RequestMessages.describeResult(useCase, result))));
    }

    private void playFrames(List<SimulationFrame> frames) {
        appendFrames(frames);
        playhead.playToNextStop();
    }

    /** Appends {@code frames} and moves the playhead to the frame before them. */
    private void appendFrames(List<SimulationFrame> frames) {
        FrameHistory extendedHistory = playhead.getTimeline().withFrames(frames);
        playhead.setTimeline(extendedHistory, extendedHistory.getLastFrame() - frames.size());
    }

    private void appendIfAtEnd(Simulation activeSimulation) {
        if (playhead.getFrame() == playhead.getTimeline().getLastFrame()) {
            appendFrames(serveRequest(activeSimulation, activeSimulation.nextRequest()));
        }
    }

    private FrameHistory createPreparingHistory() {
        return new FrameHistory(List.of(
                SimulationFrame.of(createEmptySnapshot()).withVerdict(RequestMessages.describePreparation(scenario))));
    }

    private SimulationSnapshot createEmptySnapshot() {
        return new SimulationSnapshot(scenario, SimulationCounts.NONE, 0, scenario.rate());
    }

    private void publishState() {
        playhead.setAnimationEnabled(!services.appearance().reducedMotion.get());
        loop.setRunning(streaming || playhead.isMoving());
        onChange.run();
    }
}
