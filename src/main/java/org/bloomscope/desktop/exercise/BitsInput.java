package org.bloomscope.desktop.exercise;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import org.bloomscope.common.text.Notation;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.desktop.explore.board.BoardView;
import org.bloomscope.exercise.grading.CellsField;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.playback.PlaybackSnapshot;
import org.bloomscope.view.board.BoardOptions;

/** An answer input that shows a bit array, in which a click toggles a bit. */
final class BitsInput implements AnswerInput {
    private final List<Integer> bits;
    private final ObjectProperty<PlaybackSnapshot> snapshot;
    private final BoardView boardView;

    BitsInput(List<Integer> initialBits) {
        bits = new ArrayList<>(initialBits);
        snapshot = new SimpleObjectProperty<>(createSnapshot());
        boardView = new BoardView(snapshot);
        boardView.setId("exerciseBoard");
        boardView.options.set(
                new BoardOptions(true, PlaybackSnapshot.NO_HASH, Set.of(), Set.of(), true, Notation.DEFAULT));
    }

    BitsInput enableClicks(Runnable onChange) {
        boardView.setOnCellSelected(bit -> {
            bits.set(bit, 1 - bits.get(bit));
            snapshot.set(createSnapshot());
            onChange.run();
        });
        return this;
    }

    /**
     * Returns a snapshot that displays {@code bits}. The board renders only real filters, so this builds one in which
     * each key hashes to the bit whose index is the key.
     */
    private PlaybackSnapshot createSnapshot() {
        Map<String, List<Integer>> indexesByKey = new LinkedHashMap<>();
        IntStream.range(0, bits.size())
                .filter(bit -> bits.get(bit) == 1)
                .forEach(bit -> indexesByKey.put(Integer.toString(bit), List.of(bit)));
        FilterConfig config = new FilterConfig(
                FilterKindRegistry.DEFAULT,
                FilterParameters.of(new FilterShape(bits.size(), 1)),
                new TableScheme(indexesByKey),
                0);
        ExecutionHistory history = ExecutionHistory.of(new DemoScript(
                "",
                config,
                indexesByKey.isEmpty()
                        ? List.of()
                        : List.of(new StepDefinition(new Command.AddAll(List.copyOf(indexesByKey.keySet()))))));
        return history.createSnapshot(history.getLastFrame(), true);
    }

    @Override
    public Region node() {
        return boardView;
    }

    @Override
    public Optional<String> getAnswer() {
        return bits.contains(1) ? Optional.of(CellsField.formatResponse(bits)) : Optional.empty();
    }

    @Override
    public void requestFocus() {
        boardView.requestFocus();
    }
}
