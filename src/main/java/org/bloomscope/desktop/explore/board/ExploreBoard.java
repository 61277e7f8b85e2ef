package org.bloomscope.desktop.explore.board;

import java.util.HashSet;
import java.util.Set;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.QuestionViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.board.BoardOptions;

/** Binds the board of the Explore screen to the view model and adds the cells that the user highlights or selects. */
public final class ExploreBoard {
    private final ExploreModel model;
    private final BoardView board;

    public ExploreBoard(ExploreModel model) {
        this.model = model;
        board = new BoardView(model.snapshot, this::toggleHashSteps);
        board.progress.bind(model.progress);
        NodeUtils.runAndObserve(
                this::updateView,
                model.view,
                model.pendingCommand,
                model.window.highlightedKey,
                model.window.selectedIndexes);
    }

    public Region getRoot() {
        return board;
    }

    private void toggleHashSteps(int hashIndex) {
        model.updateDisplay(player -> {
            if (board.options.get().selectedHash() == hashIndex) {
                player.closePanel();
            } else {
                player.changePanel(panel -> panel.withHashSteps(hashIndex));
            }
        });
    }

    private void updateView() {
        LessonViewModel view = model.view.get();
        if (!(view.scene() instanceof SceneViewModel.BoardScene scene)) {
            return;
        }
        BoardOptions sceneOptions = scene.options();
        FilterState state = view.snapshot().getState();
        String key = model.window.highlightedKey.get();
        Set<Integer> highlightedCells = new HashSet<>(sceneOptions.highlightedCells());
        if (!sceneOptions.bitsOnly() && state.getGroundTruth().contains(key)) {
            state.getCellIndexes(key).forEach(index -> highlightedCells.add(index.intValue()));
        }
        boolean enteringIndexes = model.pendingCommand.get().isPresent();
        board.options.set(new BoardOptions(
                sceneOptions.bitsOnly(),
                sceneOptions.selectedHash(),
                highlightedCells,
                enteringIndexes ? Set.copyOf(model.window.selectedIndexes.get()) : sceneOptions.selectedCells(),
                sceneOptions.hidesIdleChips(),
                sceneOptions.notation()));
        boolean cellsSelectable = enteringIndexes
                || model.editing.get()
                || view.card()
                        .question()
                        .filter(QuestionViewModel::acceptsCells)
                        .isPresent();
        board.batchCheckFigure.set(scene.checkedList().filter(_ -> !cellsSelectable));
        board.setOnCellSelected(cellsSelectable ? model::selectCell : null);
    }
}
