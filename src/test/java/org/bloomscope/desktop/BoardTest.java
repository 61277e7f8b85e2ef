package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;
import org.junit.jupiter.api.Test;

class BoardTest extends WindowTest {
    @Test
    void selectCellNotifiesListenerAndHighlightsCell() {
        ExecutionHistory history = ExecutionHistory.empty(FilterConfig.DEFAULT);
        BoardView board =
                callOnFxThread(() -> new BoardView(new SimpleObjectProperty<>(history.createSnapshot(0, true))));
        List<Integer> selectedCells = new CopyOnWriteArrayList<>();
        runOnFxThread(() -> {
            board.setOnCellSelected(index -> {
                selectedCells.add(index);
                board.options.set(new BoardOptions(
                        false, PlaybackSnapshot.NO_HASH, Set.of(3), Set.copyOf(selectedCells), true, Notation.DEFAULT));
            });
            board.options.set(BoardOptions.DEFAULT.withIdleChipsHidden());
            stage.setScene(new Scene(new StackPane(board), 800, 400));
        });
        click("#bit-21");
        runOnFxThread(board::requestFocus);
        robot.moveTo("#bit-0");
        List.of(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.SPACE, KeyCode.UP, KeyCode.UP, KeyCode.ENTER)
                .forEach(this::press);
        assertThat(selectedCells).containsExactly(21, 9, 1);
        assertThat(List.of("#picked-21", "#picked-9", "#picked-1", "#light-3"))
                .allMatch(id -> findNode(id).isPresent());
        assertThat(findNode("#hash-1")).isEmpty();
    }

    @Test
    void selectDarkThemeUpdatesCellColor() {
        waitUntilIdle();
        selectMenuItem("#view", "Dark");
        assertThat(callOnFxThread(((Rectangle) getNode("#bit-30"))::getFill)).isEqualTo(Color.web("#dbe6f7"));
    }

    @Test
    void hashStepsAreNotTruncatedForStrongScheme() {
        click("#moreHashes");
        submitText("#word", "apple");
        click("#hash-1");
        assertThat(getText("#hashSteps"))
                .contains("XXH3 of the key", "mixed with the seed", "rounded down")
                .doesNotContain("…", "...");
    }
}
