package org.bloomscope.view.scene;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FigureRenderer;

/** Draws the first of {@code versions} that fits at a readable size. They are in decreasing order of height. */
record AbridgedText(List<ParagraphRenderer> versions) implements FigureRenderer {
    /** The width in ems from which a version must fit in enlarged text, since small text would leave it half empty. */
    private static final double WIDE_EMS = 45;

    private static final double WIDE_TEXT_SCALE = 1.5;
    private static final double MAX_HEIGHT_FRACTION = 0.92;

    @Override
    public Figure draw(double width, double height, double textSize) {
        double requiredSize = width >= WIDE_EMS * textSize ? WIDE_TEXT_SCALE * textSize : textSize;
        double maxHeight = height * MAX_HEIGHT_FRACTION;
        // The last version omits detail, so it is used only if no other fits at the normal size either.
        List<ParagraphRenderer> complete = versions.subList(0, versions.size() - 1);
        return Stream.of(requiredSize, textSize)
                .flatMap(size -> complete.stream().filter(version -> version.fitsIn(width, maxHeight, size)))
                .findFirst()
                .orElse(versions.getLast())
                .draw(width, height, textSize);
    }

    @Override
    public String getPlainText() {
        return versions.getFirst().getPlainText();
    }
}
