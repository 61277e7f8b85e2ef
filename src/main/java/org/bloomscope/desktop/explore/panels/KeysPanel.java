package org.bloomscope.desktop.explore.panels;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.state.GroundTruth;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.SlideLabels;
import org.jspecify.annotations.Nullable;

/** Lists the added keys, which the filter itself does not store. */
final class KeysPanel {

    // ListView sums the heights of all rows above the viewport, so a list longer than this opens at its first row.
    private static final int MAX_AUTO_SCROLL_ROWS = 20_000;

    @FXML
    private Label keyCount;

    @FXML
    private Region listContainer;

    @FXML
    private ListView<String> keyList;

    @FXML
    private Label placeholder;

    @FXML
    private CheckBox bitsOnly;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ExploreModel model;
    /** The keys that set the bits read by the current check. */
    private final ObjectProperty<Set<String>> involvedKeys = new SimpleObjectProperty<>(Set.of());

    private final ObjectProperty<FilterState> state;
    private final ChangeDetector listChanges = new ChangeDetector();

    KeysPanel(ExploreModel model) {
        this.model = model;
        state = new SimpleObjectProperty<>(model.snapshot.get().getState());
        bitsOnly.selectedProperty().bindBidirectional(model.window.bitsOnly);
        keyList.setCellFactory(_ -> new KeyCell());
        NodeUtils.runAndObserve(
                this::highlightFocusedKey,
                keyList.focusedProperty(),
                keyList.getFocusModel().focusedItemProperty());
        NodeUtils.runAndObserve(this::updateView, model.snapshot, model.window.bitsOnly);
        NodeUtils.runAndObserve(
                this::snapHeightToRows, listContainer.heightProperty(), keyList.fixedCellSizeProperty());
        NodeUtils.runAndObserve(this::scrollToInvolvedKey, involvedKeys);
        // The scroll offset is in pixels, so after a resize it would fall in the middle of a row.
        NodeUtils.runAndObserve(
                () -> {
                    scrollToLatest();
                    scrollToInvolvedKey();
                },
                keyList.heightProperty(),
                keyList.fixedCellSizeProperty());
    }

    Region getRoot() {
        return root;
    }

    private void highlightFocusedKey() {
        String focused = keyList.getFocusModel().getFocusedItem();
        model.window.highlightedKey.set(keyList.isFocused() && focused != null ? focused : "");
    }

    private void updateView() {
        PlaybackSnapshot snapshot = model.snapshot.get();
        GroundTruth groundTruth = snapshot.getState().getGroundTruth();
        boolean hidden = model.window.bitsOnly.get();
        state.set(snapshot.getState());
        if (listChanges.updateInputs(groundTruth)) {
            // Clear the items first, because ListView compares the old and new lists element by element.
            keyList.setItems(FXCollections.emptyObservableList());
            keyList.setItems(FXCollections.observableList(groundTruth.toList()));
            scrollToLatest();
            highlightFocusedKey();
        }
        keyCount.setText(hidden ? "Keys added" : NumberFormats.formatCount(groundTruth.size(), "key") + " added");
        keyList.setVisible(!hidden);
        NodeUtils.setVisible(bitsOnly, hidden);
        placeholder.setText(
                hidden
                        ? "Hidden. The bits are all that a real filter has."
                        : groundTruth.size() == 0 ? SlideLabels.getEmptyListMessage(snapshot.getState()) : "");
        involvedKeys.set(SlideLabels.getInvolvedKeys(snapshot));
    }

    /**
     * Scrolls to the end of the list. {@code scrollTo} would put the last key at the top and log a warning about the
     * rows below it.
     */
    private void scrollToLatest() {
        findVirtualFlow().ifPresent(rows -> {
            // The row count must be updated by a layout pass first, and the flow scrolls only when its position
            // changes.
            rows.setPosition(0);
            keyList.layout();
            rows.setPosition(keyList.getItems().size() > MAX_AUTO_SCROLL_ROWS ? 0 : 1);
        });
    }

    /** Scrolls to the first key that the verdict refers to. */
    private void scrollToInvolvedKey() {
        List<String> listedKeys = keyList.getItems();
        if (!involvedKeys.get().isEmpty()) {
            keyList.layout();
            findVirtualFlow()
                    .ifPresent(rows -> IntStream.range(0, Math.min(MAX_AUTO_SCROLL_ROWS, listedKeys.size()))
                            .filter(row -> involvedKeys.get().contains(listedKeys.get(row)))
                            .findFirst()
                            .ifPresent(rows::scrollTo));
        }
    }

    /** Returns the list's virtual flow, or empty until CSS has been applied. */
    private Optional<VirtualFlow<?>> findVirtualFlow() {
        return Optional.ofNullable((VirtualFlow<?>) keyList.lookup(".virtual-flow"));
    }

    private void snapHeightToRows() {
        double rowHeight = keyList.getFixedCellSize();
        keyList.setMaxHeight(Math.max(1, Math.floor(listContainer.getHeight() / rowHeight)) * rowHeight);
    }

    private final class KeyCell extends ListCell<String> {
        private final Label name = NodeUtils.createLabel("", "key-name");
        private final Label indexesLabel = NodeUtils.createLabel("", "key-indexes");
        private final HBox row = NodeUtils.withStyleClasses(new HBox(name, indexesLabel), "row");
        private final ChangeListener<Object> repaint = (_, _, _) -> updateView();

        KeyCell() {
            setPrefWidth(0);
            setGraphic(row);
            name.setMaxWidth(Double.MAX_VALUE);
            indexesLabel.setMinWidth(USE_PREF_SIZE);
            HBox.setHgrow(name, Priority.ALWAYS);
            setOnMouseEntered(_ -> model.window.highlightedKey.set(Objects.requireNonNullElse(getItem(), "")));
            setOnMouseExited(_ -> highlightFocusedKey());
            involvedKeys.addListener(new WeakChangeListener<>(repaint));
            state.addListener(new WeakChangeListener<>(repaint));
        }

        @Override
        protected void updateItem(@Nullable String key, boolean empty) {
            super.updateItem(key, empty);
            updateView();
        }

        private void updateView() {
            String key = getItem();
            // The state is updated before the rows, and its hash scheme may reject the old keys.
            boolean inSet = key != null && state.get().getGroundTruth().contains(key);
            row.setVisible(inSet);
            NodeUtils.setPseudoClass(
                    this, "related", inSet && involvedKeys.get().contains(key));
            if (key != null && inSet) {
                SlideLabels.KeyRow keyRow = SlideLabels.createKeyRow(key, state.get());
                name.setText(keyRow.name());
                indexesLabel.setText(keyRow.positions());
                NodeUtils.setPseudoClass(row, "false-negative", keyRow.isFalseNegative());
                setAccessibleText(keyRow.name() + ", at "
                        + TextUtils.formatList(BoardMessages.formatKeyLocations(state.get(), key))
                        + (keyRow.isFalseNegative() ? ", a false negative" : ""));
            }
        }
    }
}
