package org.bloomscope.lesson.viewmodel;

import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.SlideImage;
import org.bloomscope.view.board.BoardOptions;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/** A step's {@link Scene}, resolved against the playback state and the learner's actions. */
public sealed interface SceneViewModel {

    /**
     * The width reserved for a panel. It is constant while the filter's parameters are, so that the board does not
     * move.
     */
    enum PanelWidth implements NamedConstant {
        NONE("none"),
        NARROW("narrow"),
        MEDIUM("medium"),
        WIDE("wide");

        private final String storedName;

        PanelWidth(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    /**
     * The filter's cells and a side panel.
     *
     * @param checkedList the figure of a bulk check, which is rendered instead of the board
     */
    record BoardScene(
            BoardOptions options, PanelSelection panel, PanelWidth panelWidth, Optional<InteractiveFigure> checkedList)
            implements SceneViewModel {
        public BoardScene(BoardOptions options, PanelSelection panel, PanelWidth panelWidth) {
            this(options, panel, panelWidth, Optional.empty());
        }
    }

    /**
     * A title and a note in markup, with an optional image.
     *
     * @param click how much of the note is revealed, as counted by {@link RevealSchedule}
     */
    record Slide(String title, String note, Optional<SlideImage> image, int click) implements SceneViewModel {
        public Slide(String title, String note) {
            this(title, note, Optional.empty(), RevealSchedule.ALL);
        }

        /** Returns the fraction of the width that the image occupies, to the right of the note. */
        public double getImageWidthFraction() {
            return image.isEmpty() ? 0 : note.isEmpty() ? 1 : 0.45;
        }
    }

    /** A scene that shows an interactive figure. */
    record Interactive(InteractiveFigure figure) implements SceneViewModel {}

    /** A scene that embeds the Size, Measure or In practice screen. */
    record ScreenScene(Scene.Screen inputs) implements SceneViewModel {}

    /** A scene whose inputs are invalid. The rest of the lesson still plays. */
    record Invalid(String message) implements SceneViewModel {
        public Slide toSlide() {
            return new Slide("", Markup.escape("This step’s inputs cannot be shown. " + message));
        }
    }
}
