package org.bloomscope.view.bloom;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.bloom.BloomEvent;
import org.bloomscope.core.bloom.ScalableEvent;
import org.bloomscope.core.bloom.ScalableFilter;
import org.bloomscope.core.bloom.StageState;
import org.bloomscope.script.playback.Frame;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.layout.BoardLayout;
import org.bloomscope.view.board.layout.BoardOverlay;
import org.bloomscope.view.board.layout.CellGrid;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Stroke;

/**
 * Draws an outline around the current stage, the cells that a check read in earlier stages, and the fade-in of a new
 * stage.
 */
record ScalableOverlay(PlaybackSnapshot snapshot) implements BoardOverlay {
    @Override
    public GraphicNode drawAboveCells(BoardLayout board) {
        return Group.of(drawStageLabels(board), drawOutlines(board.grid()));
    }

    /** Labels each stage with its fill ratio and rate after its name, if they fit. */
    private GraphicNode drawStageLabels(BoardLayout board) {
        List<StageState> stages = ((ScalableFilter) snapshot.getState().getFilter()).getStages();
        List<CellTable> tables = snapshot.getFilter().getTables();
        FontSpec font = FontSpec.ofRegular(board.minFontSize());
        List<GraphicNode> labels = new ArrayList<>();
        for (int index = 0; index < stages.size(); index++) {
            StageState stage = stages.get(index);
            String text = ScalableMessages.formatFill(stage) + ", " + ScalableMessages.formatRate(stage);
            int number = index + 1;
            board.grid()
                    .findTableLabel((int) tables.get(index).firstIndex())
                    .map(name -> Text.ofLeftAligned(
                            text,
                            name.getBounds().getRight() + 0.7 * font.size(),
                            name.position().y(),
                            font,
                            ColorRole.MUTED))
                    .filter(label -> label.getBounds().getRight()
                            <= board.grid().getArea().getRight())
                    .ifPresent(label -> labels.add(label.withId("stage-" + number)));
        }
        return Group.of(labels);
    }

    private GraphicNode drawOutlines(CellGrid grid) {
        List<GraphicNode> nodes = new ArrayList<>();
        snapshot.getStartedEvents().stream()
                .filter(event -> event.getTarget() == TraceEvent.Target.TABLE)
                .reduce((_, later) -> later)
                .ifPresent(event -> nodes.add(grid.drawTableOutline((int) event.cell(), new Stroke(ColorRole.EDGE, 1.5))
                        .withId("entered")));
        if (snapshot.frame().phase() == Frame.Phase.AIM || snapshot.frame().phase() == Frame.Phase.ASK) {
            // The audience needs the key's cells in every stage to predict the result.
            for (long[] cells : ((ScalableFilter) snapshot.getFilter())
                    .computeEarlierStageIndexes(snapshot.getKey().orElseThrow())) {
                snapshot.getHashProgress().stream()
                        .filter(hashProgress -> hashProgress.hasArrived() && hashProgress.getHashIndex() < cells.length)
                        .forEach(hashProgress -> nodes.add(grid.drawRing(
                                (int) cells[hashProgress.getHashIndex()],
                                createHashStroke(hashProgress.getHashIndex()).withDashes(7, 5))));
            }
        }
        snapshot.getCompletedEvents().stream()
                .limit(snapshot.getCompletedEvents().size()
                        - snapshot.getCompletedEventsInPass().size())
                .filter(event -> event.hasType(BloomEvent.READ))
                .forEach(read -> nodes.add(grid.drawRing((int) read.cell(), createHashStroke(read.hash()))));
        return Group.of(nodes);
    }

    private static Stroke createHashStroke(int hash) {
        return new Stroke(ColorRole.forSeries(hash), 2.5);
    }

    @Override
    public GraphicNode drawAnimation(BoardLayout board, double progress) {
        return snapshot.getCurrentEvent()
                .filter(event -> event.hasType(ScalableEvent.STAGE_ADDED) && progress < 1)
                .map(event -> new Box(
                                board.grid()
                                        .drawTableOutline((int) event.cell(), Stroke.NONE)
                                        .bounds()
                                        .expand(3),
                                0,
                                ColorRole.SURFACE)
                        .withOpacity(1 - progress))
                .orElse(Group.of());
    }
}
