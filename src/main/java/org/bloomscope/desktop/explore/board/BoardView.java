package org.bloomscope.desktop.explore.board;

import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.board.BoardRenderer;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.messages.BoardMessages;
import org.jspecify.annotations.Nullable;

/**
 * Displays a playback snapshot with a {@link BoardRenderer} and handles pointer and keyboard input on its cells and hash
 * chips.
 */
public final class BoardView extends FigureView {
    /** The animation progress of the current snapshot, from 0 to 1. */
    public final DoubleProperty progress = new SimpleDoubleProperty(1);

    public final ObjectProperty<BoardOptions> options = new SimpleObjectProperty<>(BoardOptions.DEFAULT);

    /** The figure for a batch check. When present, it is drawn instead of the board. */
    final ObjectProperty<Optional<InteractiveFigure>> batchCheckFigure = new SimpleObjectProperty<>(Optional.empty());

    private final ObservableValue<PlaybackSnapshot> snapshot;
    private final ChangeDetector inputChanges = new ChangeDetector();
    private final ChipButtons chips;
    private final CellInspector inspector = new CellInspector(this, this::describeCell);
    private @Nullable BoardRenderer renderer;

    /** Creates a board whose hash chips have no action. */
    public BoardView(ObservableValue<PlaybackSnapshot> snapshot) {
        this(snapshot, _ -> {});
    }

    /** Creates a board that passes the zero-based index of a clicked hash chip to {@code onHashSelected}. */
    public BoardView(ObservableValue<PlaybackSnapshot> snapshot, IntConsumer onHashSelected) {
        this.snapshot = snapshot;
        chips = new ChipButtons(onHashSelected);
        setId("board");
        getStyleClass().addAll("card", "board");
        getChildren().addAll(chips, inspector.getLayer());
        setAccessibleTextProvider(
                id -> id.startsWith("bit-") ? describeCell(Integer.parseInt(id.substring("bit-".length()))) : "");
        setSource(this::layOutFigure);
        NodeUtils.runAndObserve(this::redraw, snapshot, progress, options, batchCheckFigure);
    }

    /**
     * Sets the listener for a click on a cell, or for Space or Enter on the keyboard-focused cell. A null {@code
     * listener} disables selection.
     */
    public void setOnCellSelected(@Nullable IntConsumer listener) {
        inspector.setOnSelected(listener);
    }

    private Figure layOutFigure(double width, double height, double textSize) {
        Optional<InteractiveFigure> batchFigure = batchCheckFigure.get();
        chips.setVisible(batchFigure.isEmpty());
        if (batchFigure.isPresent()) {
            renderer = null;
            inspector.setRenderer(null);
            setAccessibleText(
                    batchFigure.get().isAnimating() ? "" : batchFigure.get().getDescription());
            return batchFigure.get().drawWithMargin(width, height, textSize);
        }
        PlaybackSnapshot currentSnapshot = snapshot.getValue();

        if (inputChanges.updateInputs(currentSnapshot, width, height, textSize, options.get()) || renderer == null) {
            renderer = new BoardRenderer(currentSnapshot, width, height, textSize, options.get());
            chips.setChips(renderer.getChips(), options.get().selectedHash());
            inspector.setRenderer(renderer);
        }
        return renderer.drawWithoutChips(progress.get());
    }

    private String describeCell(int index) {
        return BoardMessages.describeCell(
                snapshot.getValue(), index, options.get().bitsOnly());
    }
}
