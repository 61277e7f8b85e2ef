package org.bloomscope.desktop.size;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.bloomscope.analysis.sizing.FilterSpec;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.desktop.controls.BarList;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.desktop.screen.ChartCard;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.Screen;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SizingForm;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.chart.ChartModel;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.bloomscope.view.scene.BarTable;
import org.bloomscope.view.scene.ResultView;
import org.bloomscope.view.scene.SizeFigures;
import org.bloomscope.view.scene.SizeInputs;
import org.bloomscope.view.scene.SizeScene;
import org.bloomscope.view.scene.SizeScene.View;

/** The Size screen, which computes filter parameters and shows their trade-offs. */
public final class SizeScreen implements Screen {
    private enum Tab implements NamedConstant {
        ANSWER("answer"),
        EXPLANATION("why"),
        KINDS("kinds"),
        USAGE("use");

        private final String storedName;

        Tab(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @FXML
    private Region tabRow;

    @FXML
    private Region summaryPane;

    @FXML
    private HBox inputRow;

    @FXML
    private Button sizePresets;

    @FXML
    private TextField keyBytesField;

    @FXML
    private Region results;

    @FXML
    private Label heading;

    @FXML
    private Label answer;

    @FXML
    private Label shape;

    @FXML
    private Label details;

    @FXML
    private Label noteLabel;

    @FXML
    private Label warningLabel;

    @FXML
    private Region textbook;

    @FXML
    private UsageSnippetCard snippetCard;

    @FXML
    private ChartCard growthCard;

    @FXML
    private MarkupView textbookRate;

    @FXML
    private HBox sizeTab;

    @FXML
    private Region tradeOffs;

    @FXML
    private Region resultCards;

    @FXML
    private ResultCard mainView;

    @FXML
    private ResultCard sideView;

    @FXML
    private Button measureButton;

    @FXML
    private Button exploreButton;

    @FXML
    private ChartCard byHashesCard;

    @FXML
    private ChartCard byKeysCard;

    @FXML
    private ChartCard byRateCard;

    @FXML
    private BarList comparison;

    @FXML
    private Label assumptions;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ScreenServices services;
    private final SizingForm form = new SizingForm(false, this::refresh);
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.ANSWER);
    private final LatestTaskRunner taskRunner;
    private int presetIndex;
    private View requestedView = View.ANSWER;
    private Optional<FilterShape> explorableShape = Optional.empty();

    private record Request(SizingQuery query, FilterKind kind, long bytesPerKey) {}

    private record Report(SizeScene scene, List<ResultView> resultViews, ResultView figure) {}

    private boolean inLesson;
    private SizingInput lastPolledInput = form.getInput();
    private Optional<ResultView> displayedResults = Optional.empty();

    public SizeScreen(ScreenServices services, Consumer<SizingInput> onMeasure, Consumer<FilterShape> onExplore) {
        this.services = services;
        taskRunner = new LatestTaskRunner(services);
        services.dialogLayer().setHintRegion(root, summaryPane);
        assumptions.setText(
                "bytes per key, and " + SizeScene.HASH_SET_OVERHEAD + " more in a HashSet. 1 MB is 10⁶ bytes.");
        inputRow.getChildren().add(0, form.getRoot());
        HBox.setHgrow(form.getRoot(), Priority.ALWAYS);
        keyBytesField.textProperty().addListener((_, _, _) -> refresh());
        Menus.attach(
                sizePresets,
                Side.BOTTOM,
                () -> SizingForm.PRESETS.stream()
                        .map(option ->
                                Menus.createItem(option.title(), () -> applyPreset(SizingForm.PRESETS.indexOf(option))))
                        .toList());
        NodeUtils.setOnAction(measureButton, () -> onMeasure.accept(form.getInput()));
        NodeUtils.setOnAction(
                exploreButton,
                () -> explorableShape.ifPresentOrElse(
                        onExplore,
                        () -> services.dialogLayer()
                                .showToast("Explore shows up to 4,096 bits and 16 hashes. Try 100 keys at 1%.")));
        SegmentedControl.bind(
                sizeTab,
                option -> option == Tab.USAGE ? "Use it" : SegmentedControl.formatCapitalizedName(option),
                tab);
        tab.addListener((_, _, _) -> refresh());
        List.of(resultCards, snippetCard, growthCard, warningLabel).forEach(node -> NodeUtils.setVisible(node, false));
    }

    @Override
    public Region getRoot() {
        return root;
    }

    @Override
    public void stepForward() {
        applyPreset(presetIndex + 1);
    }

    @Override
    public void stepBack() {
        applyPreset(presetIndex - 1);
    }

    @Override
    public void setActive(boolean active) {
        if (active) {
            refresh();
        }
    }

    @Override
    public void showInputs(Scene.Screen inputs) {
        SizeInputs sizeInputs = SizeInputs.of((Scene.Size) inputs);
        requestedView = sizeInputs.view();
        tab.set(getTabFor(requestedView));
        keyBytesField.setText(sizeInputs.keyBytes());
        form.setInput(sizeInputs.sizing());
    }

    @Override
    public Optional<Scene.Screen> getInputs() {
        View view = getTabFor(requestedView) == tab.get()
                ? requestedView
                : getVisibleViews().getFirst();
        return Optional.of(new SizeInputs(form.getInput(), view, keyBytesField.getText()).toScene());
    }

    /** Returns the sizing input if it has changed since the previous call, and otherwise empty. */
    public Optional<SizingInput> pollChangedInput() {
        SizingInput previousInput = lastPolledInput;
        lastPolledInput = form.getInput();
        return Optional.of(lastPolledInput).filter(input -> !input.equals(previousInput));
    }

    @Override
    public Optional<ResultView> getResults() {
        return displayedResults;
    }

    private static Tab getTabFor(View view) {
        return switch (view) {
            case ANSWER, HASHES, OVERFILLING, GROWTH, MEMORY_BY_RATE, MEMORY -> Tab.ANSWER;
            case DERIVATION, TEXTBOOK -> Tab.EXPLANATION;
            case KINDS, CROSSOVER -> Tab.KINDS;
            case USAGE -> Tab.USAGE;
        };
    }

    @Override
    public void enableLessonMode() {
        inLesson = true;
        List.of(sizePresets, summaryPane, tabRow).forEach(node -> NodeUtils.setVisible(node, false));
    }

    private List<View> getVisibleViews() {
        return inLesson
                ? List.of(requestedView)
                : switch (tab.get()) {
                    case ANSWER -> List.of(View.HASHES, View.GROWTH, View.OVERFILLING, View.MEMORY_BY_RATE);
                    case EXPLANATION ->
                        form.getInput().kind().equals(FilterKindRegistry.DEFAULT.getName())
                                ? List.of(View.DERIVATION, View.TEXTBOOK)
                                : List.of(View.DERIVATION);
                    case USAGE -> List.of(View.USAGE);
                    case KINDS -> List.of(View.KINDS, View.CROSSOVER);
                };
    }

    private void applyPreset(int index) {
        presetIndex = Math.floorMod(index, SizingForm.PRESETS.size());
        SizingForm.Preset preset = SizingForm.PRESETS.get(presetIndex);
        keyBytesField.setText(Integer.toString(preset.bytesPerKey()));
        form.setInput(preset.toSizingInput(form.getInput().kind()));
    }

    private void refresh() {
        FormValidator validator = new FormValidator(services.dialogLayer());
        Optional<Request> request = validator.parseForm(() -> new Request(
                form.parseQuery(validator),
                FilterKindRegistry.parseKind(form.getInput().kind()),
                validator.parseField(keyBytesField, SizeScene::parseKeyBytes)));
        taskRunner.cancel();
        setResultValid(request.isPresent());
        List<View> views = getVisibleViews();
        View figureView = !inLesson && tab.get() == Tab.ANSWER ? View.ANSWER : views.getFirst();
        Notation notation = services.notation().get();
        request.ifPresent(validRequest -> taskRunner.run(
                isStale -> {
                    SizeScene scene = new SizeScene(
                            new SizingSummary(validRequest.query(), validRequest.kind()),
                            validRequest.bytesPerKey(),
                            notation);
                    ResultView figure = new SizeFigures(scene).createFigure(figureView);
                    return new Report(
                            scene,
                            inLesson
                                    ? List.of(figure)
                                    : views.stream()
                                            .takeWhile(_ -> !isStale.getAsBoolean())
                                            .map(scene::createView)
                                            .toList(),
                            figure);
                },
                this::updateView,
                this::reportError));
    }

    private void reportError(Throwable failure) {
        setResultValid(false);
        if (failure instanceof InvalidInputException invalidInput) {
            services.dialogLayer().showHint(form.getLastInputField(), invalidInput.getUserMessage());
        } else {
            services.dialogLayer().reportError(failure);
        }
    }

    private void setResultValid(boolean valid) {
        NodeUtils.setPseudoClass(results, "stale", !valid);
        List.of(measureButton, exploreButton, snippetCard, byHashesCard, growthCard, byKeysCard, byRateCard)
                .forEach(node -> node.setDisable(!valid));
    }

    private void updateView(Report report) {
        updateSummary(report.scene().summary());
        displayedResults = Optional.of(report.figure());
        boolean chartsVisible = !inLesson && tab.get() == Tab.ANSWER;
        List<ResultView> resultViews = report.resultViews();
        NodeUtils.setVisible(tradeOffs, chartsVisible);
        boolean snippetsVisible = !inLesson && tab.get() == Tab.USAGE;
        NodeUtils.setVisible(snippetCard, snippetsVisible);
        NodeUtils.setVisible(resultCards, !chartsVisible && !snippetsVisible);
        if (snippetsVisible) {
            snippetCard.showSnippets(report.scene().summary(), services.dialogLayer());
            return;
        }
        if (chartsVisible) {
            updateTradeOffCharts(report.scene(), resultViews);
            return;
        }
        mainView.showResult(resultViews.getFirst());
        NodeUtils.setVisible(sideView, resultViews.size() > 1);
        resultViews.stream().skip(1).forEach(sideView::showResult);
        List.of(mainView, sideView).forEach(card -> card.setTextVisibleInPresent(inLesson || tab.get() != Tab.KINDS));
        NodeUtils.selectPseudoClass(resultCards, tab.get());
    }

    private void updateSummary(SizingSummary summary) {
        form.setComputedText(summary.formatAsInput());
        heading.setText(summary.getHeading());
        answer.setText(summary.formatResult());
        shape.setText(summary.getSpec().describe());
        details.setText(summary.formatDetails());
        noteLabel.setText(summary.formatExplanation());
        warningLabel.setText(summary.formatWarnings());
        NodeUtils.setVisible(warningLabel, !summary.formatWarnings().isEmpty());
        NodeUtils.setVisible(noteLabel, summary.formatWarnings().isEmpty());
        NodeUtils.setVisible(textbook, summary.isDefaultKind());
        textbookRate.showMarkup(summary.formatTextbookRate(services.notation().get()));
        explorableShape = Optional.of(summary.getDefaultKindSizing().shape()).filter(SizeScreen::canExplore);
        NodeUtils.setPseudoClass(exploreButton, "idle", explorableShape.isEmpty());
        NodeUtils.setVisible(exploreButton, summary.isDefaultKind());
    }

    private void updateTradeOffCharts(SizeScene scene, List<ResultView> charts) {
        List<ChartCard> cards = List.of(byHashesCard, growthCard, byKeysCard, byRateCard);
        for (int i = 0; i < cards.size(); i++) {
            cards.get(i)
                    .showChart(
                            (ChartModel) charts.get(i).renderer(),
                            scene.summary().describeInputs(),
                            services);
        }
        FilterSpec spec = scene.summary().getSpec();
        NodeUtils.setVisible(byHashesCard, FilterSpec.hasConfigurableHashCount(spec.kind()));
        NodeUtils.setVisible(growthCard, spec.kind().canGrow());
        NodeUtils.setVisible(byKeysCard, spec.canOverfill());
        comparison.setBars(scene.createMemoryRows().stream()
                .map(row -> new BarList.Bar(
                        row.cells().getFirst(),
                        row.amount(),
                        row.cells().get(1),
                        row.emphasis() == BarTable.Emphasis.SELECTED))
                .toList());
    }

    private static boolean canExplore(FilterShape shape) {
        return shape.cellCount() <= FilterConfig.MAX_BITS && shape.hashCount() <= FilterConfig.MAX_HASHES;
    }
}
