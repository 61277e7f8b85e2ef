package org.bloomscope.desktop.explore.panels;

import java.util.List;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.view.registry.KindViews;

/** Edits the filter kind, the hash scheme and the seed. */
final class ConfigPanel {
    private enum SchemeOption implements NamedConstant {
        CLASSIC("classic", "Classic", "Three hashes that you can calculate by hand. They are not independent."),
        STRONG("strong", "Strong", "Well mixed, so the formulas hold."),
        CUSTOM("own", "Your own", "Your formulas, or a table of indices. Click again to edit them.");

        private final String storedName;

        private final String title;
        private final String note;

        SchemeOption(String storedName, String title, String note) {
            this.storedName = storedName;
            this.title = title;
            this.note = note;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    @FXML
    private Button kind;

    @FXML
    private Label kindNote;

    @FXML
    private Label schemeHeading;

    @FXML
    private HBox scheme;

    @FXML
    private Label schemeNote;

    @FXML
    private VBox seedRow;

    @FXML
    private TextField seed;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    private final SegmentedControl<SchemeOption> schemes;

    ConfigPanel(ExploreModel model, DialogLayer overlay, Runnable editCustomHashes) {
        this.model = model;
        schemes = SegmentedControl.of(scheme, SchemeOption.values(), option -> option.title, selection -> {
            if (selection == SchemeOption.CUSTOM) {
                editCustomHashes.run();
            } else {
                model.editConfig(configEditor -> configEditor.setScheme(
                        selection == SchemeOption.CLASSIC ? BuiltInScheme.CLASSIC : BuiltInScheme.STRONG));
            }
        });
        Menus.attach(kind, Side.BOTTOM, () -> createKindItems(model));
        overlay.setHintColumn(seed, () -> seedRow);
        new NumberField(
                seed,
                model,
                overlay,
                FilterConfig::seed,
                (configEditor, input) -> configEditor.setSeed(NumberParser.parseSeed(input)),
                (configEditor, up) -> configEditor.setSeed(
                        model.getEditor().getState().getConfig().seed() + (up ? 1 : -1)));
        NodeUtils.runAndObserve(this::updateView, model.snapshot);
    }

    static List<MenuItem> createKindItems(ExploreModel model) {
        return FilterKindRegistry.ALL.stream()
                .map(option -> Menus.createCheckItem(
                        TextUtils.capitalize(option.getName()),
                        option.equals(
                                model.snapshot.get().getState().getConfig().kind()),
                        () -> model.editConfig(configEditor -> configEditor.setKind(option))))
                .toList();
    }

    Region getRoot() {
        return root;
    }

    private FilterConfig getConfig() {
        return model.snapshot.get().getState().getConfig();
    }

    private void updateView() {
        HashScheme activeScheme = getConfig().scheme();
        SchemeOption schemeOption = !activeScheme.isAnyKeySupported()
                ? SchemeOption.CUSTOM
                : activeScheme.isIdeal() ? SchemeOption.STRONG : SchemeOption.CLASSIC;
        schemes.setSelectedValue(schemeOption);
        List.of(schemeHeading, scheme, schemeNote)
                .forEach(node -> NodeUtils.setVisible(
                        node, !getConfig().kind().getFormulaPresets().isEmpty()));
        NodeUtils.setVisible(
                schemes.getButton(SchemeOption.CLASSIC), getConfig().kind().isAnySchemeSupported());
        schemeNote.setText(KindViews.getMessages(getConfig()).getSchemeNote().orElse(schemeOption.note));
        NodeUtils.setVisible(seedRow, schemeOption == SchemeOption.STRONG);
        kind.setText(TextUtils.capitalize(getConfig().kind().getName()));
        kindNote.setText(KindViews.of(getConfig().kind()).getSummary());
    }
}
