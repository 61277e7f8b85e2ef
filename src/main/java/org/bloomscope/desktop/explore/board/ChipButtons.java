package org.bloomscope.desktop.explore.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.bloomscope.desktop.figure.FigureView;
import org.bloomscope.view.board.HashChip;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.filter.FigureLabels;

/** Shows each hash chip as a toggle button that selects the hash. */
final class ChipButtons extends Pane {
    private final IntConsumer onHashSelected;
    private final List<ChipButton> buttons = new ArrayList<>();

    ChipButtons(IntConsumer onHashSelected) {
        this.onHashSelected = onHashSelected;
        setManaged(false);
        setPickOnBounds(false);
    }

    void setChips(List<HashChip> chips, int selectedIndex) {
        if (buttons.size() < chips.size()) {
            IntStream.range(buttons.size(), chips.size())
                    .mapToObj(ChipButton::new)
                    .forEach(buttons::add);
            getChildren().addAll(buttons.subList(getChildren().size(), buttons.size()));
            applyCss();
        }
        for (ChipButton button : buttons) {
            button.setVisible(button.hashIndex < chips.size());
            if (button.isVisible()) {
                button.setSelected(button.hashIndex == selectedIndex);
                button.setChip(chips.get(button.hashIndex));
            }
        }
    }

    private final class ChipButton extends ToggleButton {
        private final int hashIndex;
        private final FigureView graphicView = new FigureView();

        ChipButton(int hashIndex) {
            this.hashIndex = hashIndex;
            setId("hash-" + (hashIndex + 1));
            getStyleClass().setAll("hash-chip");
            setManaged(false);
            setGraphic(graphicView);
            setAccessibleHelp(FigureLabels.CHIP_HELP);
        }

        @Override
        public void fire() {
            onHashSelected.accept(hashIndex);
        }

        void setChip(HashChip chip) {
            Rect bounds = chip.bounds();

            setAccessibleText(chip.accessibleText());
            resizeRelocate(bounds.x(), bounds.y(), bounds.width(), bounds.height());
            graphicView.setPrefSize(bounds.width(), bounds.height());
            graphicView.setSource((width, height, _) ->
                    new Figure(width, height, List.of(chip.graphic().translate(-bounds.x(), -bounds.y()))));
        }
    }
}
