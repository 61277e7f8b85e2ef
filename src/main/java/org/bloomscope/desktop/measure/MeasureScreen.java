package org.bloomscope.desktop.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.analysis.measurement.ExperimentResults;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.analysis.measurement.MeasurementProgress;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.Meter;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.ResultTile;
import org.bloomscope.desktop.figure.RendererView;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.measure.MeasurementTask.Report;
import org.bloomscope.desktop.measure.MeasurementTask.Status;
import org.bloomscope.desktop.screen.ImageEncoder;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SizingForm;
import org.bloomscope.io.MeasurementCsv;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.messages.ChartSubtitles;
import org.bloomscope.view.messages.sizing.MeasurementMessages;
import org.bloomscope.view.scene.MeasureFigures;
import org.bloomscope.view.scene.MeasureInputs;
import org.bloomscope.view.scene.MeasureScene;
import org.bloomscope.view.scene.ResultView;

/** The Measure screen, which builds a real filter and compares its measured rate with the predicted rate. */
public final class MeasureScreen implements Screen {

    @FXML
    private Region saveLabel;

    @FXML
    private Region tiles;

    @FXML
    private HBox inputRow;

    @FXML
    private Button measurePresets;

    @FXML
    private Button runButton;

    @FXML
    private Label chartTitle;

    @FXML
    private Button savePng;

    @FXML
    private Button saveSvg;

    @FXML
    private Button saveCsv;

    @FXML
    private RendererView measureChart;

    @FXML
    private Label summary;

    @FXML
    private Label status;

    @FXML
    private Meter progress;

    @FXML
    private VBox sidePanel;

    @FXML
    private RendererView readsChart;

    @FXML
    private Label readsHeading;

    @FXML
    private Label readsNote;

    @FXML
    private ResultTile measured;

    @FXML
    private ResultTile predicted;

    @FXML
    private ResultTile falseNegatives;

    @FXML
    private ResultTile cost;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ScreenServices services;
    private final SizingForm form = new SizingForm(true, this::updatePreview);
    private final MeasureOptions options;
    private final MeasurementTask runner;
    private final ChangeDetector chartChangeDetector = new ChangeDetector();
    private Optional<MeasureScene> scene = Optional.empty();
    private Optional<List<MeasurementPlan>> startedPlans = Optional.empty();
    private boolean outdated;
    private boolean inLesson;
    private Optional<ResultView> displayedResults = Optional.empty();

    public MeasureScreen(ScreenServices services) {
        this.services = services;
        options = new MeasureOptions(services, form, this::updatePreview);
        runner = new MeasurementTask(services);
        services.dialogLayer().setHintRegion(root, tiles);
        inputRow.getChildren().add(0, form.getRoot());
        HBox.setHgrow(form.getRoot(), Priority.ALWAYS);
        sidePanel.getChildren().add(0, options.getRoot());
        Menus.attach(measurePresets, Side.BOTTOM, this::createPresetItems);
        NodeUtils.setOnAction(runButton, this::togglePause);
        NodeUtils.setOnAction(savePng, () -> saveChart(ExportImage.Format.PNG));
        NodeUtils.setOnAction(saveSvg, () -> saveChart(ExportImage.Format.SVG));
        NodeUtils.setOnAction(
                saveCsv,
                () -> runner.report
                        .get()
                        .progress()
                        .ifPresent(results -> services.saveFile(
                                FilePrompts.FileType.CSV,
                                "measured-rate",
                                file -> MeasurementCsv.save(results.getPoints(), file))));
        runner.report.addListener(
                (_, _, newValue) -> newValue.progress().ifPresent(results -> updateView(newValue, results)));
    }

    /** Runs a measurement of {@code sizingInput}, which comes from the Size screen. */
    public void runMeasurement(SizingInput sizingInput) {
        runMeasurement(sizingInput, Study.FILL);
    }

    /**
     * Fills the form with {@code sizingInput} without running it, unless a run is in progress or a word list fixes the
     * key count.
     */
    public void prefillForm(SizingInput sizingInput) {
        if (!runner.isRunning() && !options.hasWordList()) {
            form.setInput(sizingInput);
        }
    }

    @Override
    public Optional<ResultView> getResults() {
        return displayedResults;
    }

    @Override
    public Region getRoot() {
        return root;
    }

    @Override
    public void stepForward() {
        if (!runner.isRunning()) {
            startMeasurement();
        }
    }

    @Override
    public void stepBack() {
        runner.cancel();
    }

    @Override
    public void togglePause() {
        if (runner.isRunning()) {
            runner.cancel();
        } else {
            startMeasurement();
        }
    }

    @Override
    public void setActive(boolean active) {
        if (active) {
            updatePreview();
        } else if (inLesson) {
            runner.cancel();
        }
    }

    @Override
    public void showInputs(Scene.Screen inputs) {
        MeasureInputs measureInputs = MeasureInputs.of((Scene.Measure) inputs);
        options.setSeed(measureInputs.seed());
        runMeasurement(measureInputs.sizing(), measureInputs.study());
    }

    @Override
    public Optional<Scene.Screen> getInputs() {
        return Optional.of(options.getInputs().toScene());
    }

    @Override
    public void enableLessonMode() {
        inLesson = true;
        List.of(measurePresets, sidePanel, tiles, saveLabel, savePng, saveSvg, saveCsv)
                .forEach(node -> NodeUtils.setVisible(node, false));
    }

    private void saveChart(ExportImage.Format format) {
        runner.report.get().progress().ifPresent(results -> {
            ExportImage image = new ResultView(
                            chartTitle.getText(),
                            List.of(ChartSubtitles.formatSubtitle(results)),
                            scene.orElseThrow().createView(results).renderer())
                    .toExportImage();
            ImageEncoder.saveImage(services, image, format, "measured-rate");
        });
    }

    private List<MenuItem> createPresetItems() {
        List<MenuItem> items = new ArrayList<>();
        SizingForm.PRESETS.forEach(preset -> items.add(Menus.createItem(
                preset.title(),
                () -> runMeasurement(preset.toSizingInput(form.getInput().kind())))));
        items.add(Menus.createItem(
                "Classic against strong at 32 bits",
                () -> runMeasurement(
                        SizingInput.of(new Scene.Sizing(
                                Optional.of("3"),
                                Optional.of("32 bits"),
                                Optional.empty(),
                                Optional.of("3"),
                                Optional.empty())),
                        Study.COMPARE_SCHEMES)));
        return items;
    }

    private void runMeasurement(SizingInput sizingInput, Study study) {
        runner.cancel();
        options.reset(study);
        form.setInput(sizingInput);
        startMeasurement();
    }

    private void startMeasurement() {
        parsePlans().ifPresent(plans -> {
            startedPlans = Optional.of(plans);
            outdated = false;
            runner.start(plans);
        });
    }

    /**
     * Updates the view after an input changes. Before the first run, the chart reflects the inputs. Afterward, the
     * results remain until the next run, dimmed if the inputs differ.
     */
    private void updatePreview() {
        Optional<List<MeasurementPlan>> plans = parsePlans();
        Report report = runner.report.get();
        if (report.status() == Status.READY) {
            plans.ifPresent(validPlans -> runner.report.set(
                    new Report(Status.READY, Optional.of(ExperimentResults.createInitial(validPlans)), 0)));
        } else {
            outdated = !plans.equals(startedPlans);
            report.progress().ifPresent(results -> updateView(report, results));
        }
    }

    private Optional<List<MeasurementPlan>> parsePlans() {
        FormValidator validator = new FormValidator(services.dialogLayer());
        try {
            return validator.parseForm(() -> options.parsePlans(validator));
        } catch (InvalidInputException e) {
            services.dialogLayer().showHint(runButton, e.getUserMessage());
            return Optional.empty();
        }
    }

    private void updateView(Report report, ExperimentResults results) {
        runButton.setText(report.status() == Status.RUNNING ? "Cancel" : "Run");
        progress.setFraction(results.getFractionDone());
        boolean stale = outdated && report.status() != Status.RUNNING;
        List.of(measureChart, readsChart, measured, predicted, falseNegatives, cost)
                .forEach(result -> NodeUtils.setPseudoClass(result, "stale", stale));
        status.setText(
                stale
                        ? "Inputs changed"
                        : switch (report.status()) {
                            case READY -> "Ready to run";
                            case RUNNING -> results.describeProgress(report.seconds());
                            case FINISHED -> "Finished";
                            case CANCELED -> "Cancelled at " + (int) (results.getFractionDone() * 100) + "%";
                        });
        saveCsv.setDisable(results.getPoints().isEmpty());
        MeasureScene currentScene = scene.filter(existing -> existing.isFor(results))
                .orElseGet(() -> new MeasureScene(
                        results.runs().stream().map(MeasurementProgress::plan).toList()));
        scene = Optional.of(currentScene);
        if (chartChangeDetector.updateInputs(
                currentScene,
                results.getPoints(),
                results.runs().stream()
                        .map(runProgress ->
                                List.of(runProgress.times(), runProgress.inspection(), runProgress.checkedCount()))
                        .toList(),
                report.status())) {
            ResultView figure = new MeasureFigures(results).createFigure();
            displayedResults = Optional.of(figure);
            updateResults(inLesson ? figure : currentScene.createView(results), report, results);
        }
    }

    private void updateResults(ResultView resultView, Report report, ExperimentResults results) {
        MeasurementMessages messages = new MeasurementMessages(results);
        chartTitle.setText(resultView.title());
        summary.setText(String.join(" ", resultView.lines()));
        NodeUtils.setVisible(summary, inLesson || results.isKindComparison());
        measureChart.setRenderer(resultView.renderer());
        readsChart.setRenderer(MeasureScene.createReadsTable(results));
        readsHeading.setText(messages.getReadsHeading());
        readsNote.setText(messages.describeReads());
        List<MeasurementMessages.Metric> facts = messages.createMetrics(
                report.status() == Status.FINISHED ? OptionalDouble.of(report.seconds()) : OptionalDouble.empty());
        List<ResultTile> tiles = List.of(measured, predicted, falseNegatives, cost);
        for (int i = 0; i < tiles.size(); i++) {
            tiles.get(i)
                    .setResult(
                            facts.get(i).name(),
                            facts.get(i).value(),
                            facts.get(i).detail());
        }
    }
}
