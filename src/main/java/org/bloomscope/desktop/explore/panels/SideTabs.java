package org.bloomscope.desktop.explore.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.viewmodel.PanelSelection;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** The tab bar of the side panel, with a menu of the figures and panels that explain the filter. */
final class SideTabs {
    enum Tab implements NamedConstant {
        KEYS("words"),
        SETTINGS("settings"),
        /** Selected from the Explain menu; it has no tab button. */
        FILL("fill");

        private final String storedName;

        Tab(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    final ObjectProperty<Tab> selectedTab = new SimpleObjectProperty<>(Tab.KEYS);

    private final HBox row;
    private final ExploreModel model;

    SideTabs(HBox row, ExploreModel model) {
        this.row = row;
        this.model = model;
        SegmentedControl<Tab> tabs = new SegmentedControl<>(
                row,
                List.of(Tab.KEYS, Tab.SETTINGS),
                EnumNames::format,
                SegmentedControl::formatCapitalizedName,
                selectedTab::set);
        // Presentation mode has no space for the settings tab and offers only a menu of kinds.
        Visibility.hideInModes(tabs.getButton(Tab.SETTINGS), WindowMode.PRESENT);
        Visibility.showOnlyInModes(
                addMenu("kind", "Kind", () -> ConfigPanel.createKindItems(model)), WindowMode.PRESENT);
        Button explainButton = addMenu("explain", "Explain", this::createExplanationItems);
        // Prevents a tab label from being truncated when the row is one pixel too narrow.
        row.getChildren().forEach(tab -> ((Region) tab).setMinWidth(Region.USE_PREF_SIZE));
        NodeUtils.runAndObserve(
                () -> {
                    tabs.setSelectedValue(selectedTab.get());
                    model.window.fillChartOpen.set(selectedTab.get() == Tab.FILL);
                    NodeUtils.setPseudoClass(explainButton, "selected", selectedTab.get() == Tab.FILL);
                },
                selectedTab);
        ChangeDetector stepChanges = new ChangeDetector();
        NodeUtils.runAndObserve(
                () -> {
                    if (stepChanges.updateInputs(getSuggestedTab(), model.editing.get(), model.title.get())) {
                        selectedTab.set(getSuggestedTab());
                    }
                },
                model.view);
    }

    /**
     * Returns the tab that the current step requests. While editing, a step that holds a config selects the settings
     * tab.
     */
    private Tab getSuggestedTab() {
        PlaybackSnapshot snapshot = model.snapshot.get();
        boolean hasConfig = snapshot.stepNumber() == 0 || snapshot.step().getCommand() instanceof Command.Configure;
        return model.panel.get().type() == StepDisplay.Panel.FILL
                ? Tab.FILL
                : model.editing.get() && hasConfig ? Tab.SETTINGS : Tab.KEYS;
    }

    private Button addMenu(String name, String title, Supplier<List<MenuItem>> items) {
        Button button = new Button(title);
        button.setId(row.getId() + "-" + name);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        Menus.attach(button, Side.BOTTOM, items);
        row.getChildren().add(button);
        return button;
    }

    private List<MenuItem> createExplanationItems() {
        List<MenuItem> items = new ArrayList<>();
        model.listFilterFigures()
                .forEach(type -> items.add(Menus.createItem(
                        type.getTitle(),
                        () -> model.enqueue(() -> model.updateDisplay(player -> player.openFilterFigure(type))))));
        items.addAll(List.of(
                Menus.createItem("Fill it up", () -> selectedTab.set(Tab.FILL)),
                Menus.createItem("Why that rate?", () -> openPanel(panel -> panel.withDerivation(1))),
                Menus.createItem("The code", () -> openPanel(panel -> panel.withType(StepDisplay.Panel.CODE)))));
        return items;
    }

    private void openPanel(UnaryOperator<PanelSelection> panel) {
        model.updateDisplay(player -> player.changePanel(panel));
    }
}
