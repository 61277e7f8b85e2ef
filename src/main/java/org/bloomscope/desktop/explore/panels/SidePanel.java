package org.bloomscope.desktop.explore.panels;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Meter;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.hashes.CustomHashPanel;
import org.bloomscope.desktop.explore.lesson.CodePanel;
import org.bloomscope.desktop.explore.lesson.RatePanel;
import org.bloomscope.desktop.explore.panels.SideTabs.Tab;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.messages.BoardMessages;

/**
 * The panel beside the board. Shows the selected tab or a hash's calculation above the fill meter and the parameter
 * rows.
 */
public final class SidePanel {
    @FXML
    private HBox tabBar;

    @FXML
    private StackPane content;

    @FXML
    private VBox parameterBox;

    @FXML
    private Label fillText;

    @FXML
    private Meter meter;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final ScreenServices services;
    private final ObjectProperty<Tab> selectedTab;
    private final Map<Tab, Region> tabViews = new EnumMap<>(Tab.class);
    private final ObservableValue<Set<WindowMode>> modes;
    private final LazyView<HashStepsPanel> hashStepsPanel;
    private final LazyView<CustomHashPanel> customHashPanel;
    private final LazyView<RatePanel> ratePanel;
    private final LazyView<CodePanel> codePanel;

    public SidePanel(ExploreModel model, ScreenServices services) {
        this.model = model;
        this.services = services;
        hashStepsPanel = new LazyView<>(() -> new HashStepsPanel(model));
        customHashPanel = new LazyView<>(() -> new CustomHashPanel(model));
        ratePanel = new LazyView<>(() -> new RatePanel(model, services));
        codePanel = new LazyView<>(() -> new CodePanel(model));
        modes = Visibility.observeModes(root);
        selectedTab = new SideTabs(tabBar, model).selectedTab;
        FilterKindRegistry.getParameterSpecs()
                .forEach(parameter -> parameterBox
                        .getChildren()
                        .add(new ParameterRow(parameter, model, services.dialogLayer(), parameterBox).getRoot()));
        NodeUtils.runAndObserve(
                this::updateContent, selectedTab, model.view, modes, model.window.customHashesOpen, model.guided);
        NodeUtils.runAndObserve(this::updateMeter, model.snapshot);
    }

    public Region getRoot() {
        return root;
    }

    private void updateContent() {
        if (modes.getValue().contains(WindowMode.PRESENT)) {
            selectedTab.set(selectedTab.get() == Tab.SETTINGS ? Tab.KEYS : selectedTab.get());
            model.window.customHashesOpen.set(false);
        }
        StepDisplay.Panel panel = model.panel.get().type();
        SceneViewModel.PanelWidth panelSize = model.view.get().scene() instanceof SceneViewModel.BoardScene board
                ? board.panelWidth()
                : SceneViewModel.PanelWidth.NONE;
        boolean showsHashSteps = panel == StepDisplay.Panel.HASH_STEPS;
        boolean showsExplanation = panel == StepDisplay.Panel.RATE || panel == StepDisplay.Panel.CODE;
        boolean showsCustomHashes = !showsHashSteps && !showsExplanation && model.window.customHashesOpen.get();
        boolean showsTabs = !showsHashSteps && !showsExplanation && !showsCustomHashes;
        // An exported image shows the key list instead of a panel that contains only controls.
        boolean imageExportMode = modes.getValue().contains(WindowMode.IMAGE_CAPTURE);
        Tab visibleTab = imageExportMode && showsCustomHashes ? Tab.KEYS : selectedTab.get();
        Region activeView = switch (panel) {
            case HASH_STEPS -> hashStepsPanel.get().getRoot();
            case RATE -> ratePanel.get().getRoot();
            case CODE -> codePanel.get().getRoot();
            case KEYS, NONE, FILL ->
                showsCustomHashes && !imageExportMode ? customHashPanel.get().getRoot() : getOrCreateTab(visibleTab);
        };
        if (!content.getChildren().contains(activeView)) {
            content.getChildren().add(activeView);
        }
        content.getChildren().forEach(child -> NodeUtils.setVisible(child, child.equals(activeView)));
        NodeUtils.setVisible(
                root,
                (model.editing.get() && model.view.get().scene() instanceof SceneViewModel.BoardScene)
                        || panelSize != SceneViewModel.PanelWidth.NONE);
        NodeUtils.setVisible(tabBar, showsTabs);
        // The editor and the lesson card leave no height for the meter. With the card, the parameter rows fit only on
        // the keys tab.
        boolean compact = model.view.get().controls().mode() != ControlsViewModel.Mode.FREE
                && !model.guided.get()
                && !imageExportMode;
        boolean keysTabOnly = compact && (!model.editing.get() || visibleTab == Tab.FILL);
        NodeUtils.setVisible(
                parameterBox, keysTabOnly ? showsTabs && visibleTab == Tab.KEYS : showsTabs || showsCustomHashes);
        NodeUtils.setVisible(fillText, !compact);
        NodeUtils.setVisible(meter, !compact && visibleTab != Tab.FILL);
        NodeUtils.setPseudoClass(parameterBox, "compact", compact);
        NodeUtils.setPseudoClass(root, "hash-steps", showsHashSteps);
        NodeUtils.setPseudoClass(root, "custom-hashes", showsCustomHashes);
        NodeUtils.setPseudoClass(root, "explanation", showsExplanation);
        NodeUtils.setPseudoClass(root, "chart", showsTabs && visibleTab == Tab.FILL);
        NodeUtils.selectPseudoClass(root, model.guided.get() ? panelSize : SceneViewModel.PanelWidth.NONE);
    }

    private Region getOrCreateTab(Tab tab) {
        return tabViews.computeIfAbsent(tab, missing -> switch (missing) {
            case KEYS -> new KeysPanel(model).getRoot();
            case FILL -> new FillPanel(model, services).getRoot();
            case SETTINGS -> new ConfigPanel(model, services.dialogLayer(), this::editCustomHashes).getRoot();
        });
    }

    private void editCustomHashes() {
        CustomHashPanel panel = customHashPanel.get();
        model.window.customHashesOpen.set(true);
        panel.open();
    }

    private void updateMeter() {
        PlaybackSnapshot snapshot = model.snapshot.get();
        double fillFraction = (double) BoardMessages.countSetCells(snapshot)
                / snapshot.getFilter().getShape().cellCount();
        fillText.setText(BoardMessages.describeFill(snapshot));
        NodeUtils.setPseudoClass(parameterBox, "full", fillFraction == 1);
        meter.setFraction(fillFraction);
    }
}
