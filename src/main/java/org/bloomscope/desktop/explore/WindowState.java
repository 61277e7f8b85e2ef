package org.bloomscope.desktop.explore;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.bloomscope.script.playback.ScriptPlayer;

/** UI state that the controls of the Explore screen share and that the lesson player does not own. */
public final class WindowState {
    public final BooleanProperty bitsOnly = new SimpleBooleanProperty();
    public final BooleanProperty predictFirst = new SimpleBooleanProperty();

    /** The animation duration of one hash, in milliseconds. */
    public final ObjectProperty<Integer> hashDurationMillis = new SimpleObjectProperty<>(ScriptPlayer.DEFAULT_MILLIS);

    /** The hovered or focused key, or the empty string if there is none. */
    public final StringProperty highlightedKey = new SimpleStringProperty("");

    /**
     * A message that tells the author which symbols the lesson file uses. Empty unless the course displays different
     * symbols.
     */
    public final StringProperty fileSymbolsHint = new SimpleStringProperty("");

    /** The cell indexes selected so far for a key that is missing from the hash table. */
    public final ObjectProperty<List<Integer>> selectedIndexes = new SimpleObjectProperty<>(List.of());

    /** Whether the fill chart is open beside the board. */
    public final BooleanProperty fillChartOpen = new SimpleBooleanProperty();

    /** Whether the custom hash form is open. */
    public final BooleanProperty customHashesOpen = new SimpleBooleanProperty();
}
