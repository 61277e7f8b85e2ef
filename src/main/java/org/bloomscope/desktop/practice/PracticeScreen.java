package org.bloomscope.desktop.practice;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.desktop.screen.ChartCard;
import org.bloomscope.desktop.screen.KeyInputField;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.VerdictBanner;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.chart.simulation.RequestBitsRenderer;
import org.bloomscope.view.chart.simulation.SavingsChart;
import org.bloomscope.view.chart.simulation.TrafficRenderer;
import org.bloomscope.view.chart.simulation.TrafficRenderer.AnimatedRequest;
import org.bloomscope.view.messages.simulation.SimulationSummary;
import org.bloomscope.view.messages.simulation.UseCaseMessages;
import org.bloomscope.view.scene.PracticeInputs;
import org.bloomscope.view.scene.PracticeScene;
import org.bloomscope.view.scene.ResultView;

/**
 * The In practice screen, which simulates five systems with and without a filter. Each system keeps separate inputs and
 * results.
 */
public final class PracticeScreen implements Screen {
    @FXML
    private HBox useCaseRow;

    @FXML
    private Button restartButton;

    @FXML
    private Button runBulk;

    @FXML
    private HBox inputRow;

    @FXML
    private HBox requestRow;

    @FXML
    private Label systemName;

    @FXML
    private Label requestCountLabel;

    @FXML
    private Label backgroundLabel;

    @FXML
    private Label inputsLabel;

    @FXML
    private FigureView trafficView;

    @FXML
    private VBox bitsCard;

    @FXML
    private ChartCard savingsCard;

    @FXML
    private HBox footnote;

    @FXML
    private FigureView bitsView;

    @FXML
    private Button summaryButton;

    @FXML
    private TextField requestField;

    @FXML
    private Button sendButton;

    @FXML
    private Button registerButton;

    @FXML
    private Button sendMemberButton;

    @FXML
    private Button findFalsePositiveButton;

    @FXML
    private Button backButton;

    @FXML
    private Button playButton;

    @FXML
    private Button forwardButton;

    private final VBox root = FxmlViews.load(this, VBox.class);
    private final ScreenServices services;
    private final InputsForm form;
    private final KeyInputField keyField;
    private final VerdictBanner banner = new VerdictBanner("outcome", "arrow", "undo");
    private final SegmentedControl<UseCase> tabs = SegmentedControl.of(
            useCaseRow, UseCase.values(), useCase -> UseCaseMessages.of(useCase).tab(), this::selectUseCase);
    private final Map<UseCase, PracticeModel> models = new EnumMap<>(UseCase.class);
    private final Map<UseCase, PracticeInputs> inputsByUseCase = new EnumMap<>(UseCase.class);
    private final ChangeDetector frameChangeDetector = new ChangeDetector();
    private final ChangeDetector chartChangeDetector = new ChangeDetector();
    private UseCase selectedUseCase = UseCase.SIGNUP;

    public PracticeScreen(ScreenServices services) {
        this.services = services;
        form = new InputsForm(services, this::applyInputs);
        keyField = new KeyInputField(requestField, services);
        inputRow.getChildren().add(0, form.getRoot());
        services.dialogLayer().setHintRegion(form.getRoot(), backgroundLabel);
        root.getChildren().add(root.getChildren().size() - 1, banner.getRoot());
        requestField.setOnAction(_ -> sendButton.fire());
        NodeUtils.setOnAction(sendButton, () -> keyField.submitKey().ifPresent(getModel()::sendRequest));
        NodeUtils.setOnAction(registerButton, () -> keyField.submitKey().ifPresent(getModel()::registerUsername));
        NodeUtils.setOnAction(sendMemberButton, () -> getModel().sendMemberRequest(createKeyConsumer()));
        NodeUtils.setOnAction(findFalsePositiveButton, () -> getModel().findFalsePositive(createKeyConsumer()));
        NodeUtils.setOnAction(restartButton, () -> getModel().reset());
        NodeUtils.setOnAction(runBulk, () -> getModel().runBulk());
        NodeUtils.setOnAction(summaryButton, () -> getModel().showSummary());
        NodeUtils.setOnAction(backButton, this::stepBack);
        NodeUtils.setOnAction(forwardButton, this::stepForward);
        NodeUtils.setOnAction(playButton, this::togglePause);
        List.of(backButton, forwardButton).forEach(NodeUtils::installAccessibleTooltip);
        NodeUtils.runAndObserve(this::positionInputRow, services.appearance().presenting);
        selectUseCase(selectedUseCase);
    }

    /**
     * Shows the system of {@code inputs} after the default number of requests. An invalid value is reported at its
     * field, as if the user had entered it.
     */
    @Override
    public void showInputs(Scene.Screen inputs) {
        PracticeInputs practiceInputs = PracticeInputs.of((Scene.Practice) inputs);
        UseCase useCase = practiceInputs.useCase();
        inputsByUseCase.put(useCase, practiceInputs);
        Optional.ofNullable(models.remove(useCase)).ifPresent(PracticeModel::cancel);
        selectUseCase(useCase);
    }

    @Override
    public void enableLessonMode() {
        List.of(useCaseRow, inputRow, requestRow).forEach(row -> Visibility.hideInModes(row, WindowMode.LESSON));
        Visibility.showOnlyInModes(inputsLabel, WindowMode.LESSON);
    }

    @Override
    public Optional<Scene.Screen> getInputs() {
        return Optional.of(form.getInputs(selectedUseCase).toScene());
    }

    @Override
    public Optional<ResultView> getResults() {
        PracticeModel model = getModel();
        return Optional.of(
                new PracticeScene(model.getCurrentFrame().snapshot(), model.getLookupSeconds()).createFigure());
    }

    @Override
    public Region getRoot() {
        return root;
    }

    @Override
    public Optional<TextInputControl> getKeyField() {
        return Optional.of(requestField);
    }

    @Override
    public void stepForward() {
        getModel().stepForward();
    }

    @Override
    public void stepBack() {
        getModel().stepBack();
    }

    @Override
    public void togglePause() {
        getModel().togglePause();
    }

    @Override
    public void setActive(boolean active) {
        getModel().setStreaming(false);
    }

    private PracticeModel getModel() {
        return models.computeIfAbsent(
                selectedUseCase, useCase -> new PracticeModel(useCase, services, this::updateView));
    }

    private void selectUseCase(UseCase useCase) {
        getModel().setStreaming(false);
        selectedUseCase = useCase;
        UseCaseMessages messages = UseCaseMessages.of(useCase);
        tabs.setSelectedValue(useCase);
        systemName.setText(messages.tab());
        backgroundLabel.setText(messages.history());
        keyField.setKey("");
        requestField.setPromptText(messages.controls().prompt());
        sendButton.setText(messages.controls().send());
        sendMemberButton.setText(messages.controls().known());
        NodeUtils.setVisible(registerButton, useCase == UseCase.SIGNUP);
        form.setInputs(inputsByUseCase.getOrDefault(useCase, PracticeInputs.ofDefaults(useCase)));
        applyInputs();
    }

    private void applyInputs() {
        inputsByUseCase.put(selectedUseCase, form.getInputs(selectedUseCase));
        Optional<InputsForm.ParsedInputs> parsedInputs = form.parseInputs(selectedUseCase);
        parsedInputs.ifPresent(parsed -> getModel().applyScenario(parsed.scenario(), parsed.lookupSeconds()));
        // Dim the results while the input is invalid, because they may reflect a partially entered number.
        List.of(trafficView.getParent(), savingsCard, bitsCard, banner.getRoot())
                .forEach(card -> NodeUtils.setPseudoClass(card, "stale", parsedInputs.isEmpty()));
        updateView();
    }

    /** Returns a consumer that puts a key in the request field, unless the user has since selected another use case. */
    private Consumer<String> createKeyConsumer() {
        UseCase requestedUseCase = selectedUseCase;
        return key -> {
            if (selectedUseCase == requestedUseCase) {
                keyField.setKey(key);
            }
        };
    }

    /**
     * Moves the input row to the bottom edge in Present mode, where it appears on hover, and otherwise below the tabs.
     */
    private void positionInputRow() {
        List<Node> rows = root.getChildren();
        rows.remove(inputRow);
        rows.add(services.appearance().presenting.get() ? rows.size() : rows.indexOf(useCaseRow) + 1, inputRow);
    }

    private void updateView() {
        PracticeModel model = getModel();
        SimulationFrame frame = model.getCurrentFrame();
        Optional<Double> lookupSeconds = model.getLookupSeconds();
        playButton.setText(model.isPlaying() ? "Pause" : "Play");
        Optional<AnimatedRequest> marker =
                frame.request().map(request -> new AnimatedRequest(request, model.getProgress()));
        trafficView.setSource((width, height, textSize) ->
                TrafficRenderer.of(frame.snapshot(), lookupSeconds, marker, width, height, textSize));
        if (frameChangeDetector.updateInputs(frame, lookupSeconds)) {
            requestCountLabel.setText(
                    NumberFormats.formatCount(frame.snapshot().counts().requests(), "request"));
            inputsLabel.setText(
                    SimulationSummary.describeInputs(frame.snapshot().scenario(), lookupSeconds));
            banner.showVerdict(frame.verdictOverride()
                    .orElseGet(() -> SimulationSummary.createVerdict(frame.snapshot(), lookupSeconds)));
            updateSidePanel(frame, lookupSeconds);
        }
    }

    /** Shows the bits of the request in {@code frame} if it has one, and otherwise the savings chart. */
    private void updateSidePanel(SimulationFrame frame, Optional<Double> lookupSeconds) {
        UseCase useCase = frame.snapshot().scenario().useCase();
        boolean singleRequest = frame.request().isPresent();
        NodeUtils.setVisible(savingsCard, !singleRequest);
        NodeUtils.setVisible(bitsCard, singleRequest);
        List<Node> card = (singleRequest ? bitsCard : savingsCard).getChildren();
        if (!card.contains(footnote)) {
            card.add(footnote);
        }
        frame.request()
                .ifPresent(request -> bitsView.setSource((width, height, textSize) ->
                        RequestBitsRenderer.of(useCase, request, width, height, textSize)));
        if (!singleRequest && chartChangeDetector.updateInputs(frame.snapshot(), lookupSeconds)) {
            savingsCard.showChart(
                    SavingsChart.of(frame.snapshot()),
                    SimulationSummary.formatCaption(frame.snapshot(), lookupSeconds),
                    services);
        }
    }
}
