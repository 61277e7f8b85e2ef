package org.bloomscope.web.dom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.PathBuilder;
import org.bloomscope.view.graphics.Rect;
import org.junit.jupiter.api.Test;

class StaticSvgWriterTest {
    private static String writeNodes(GraphicNode... nodes) {
        return StaticSvgWriter.write(new Figure(100, 100, List.of(nodes)), "still");
    }

    private static Box createBox(double x, double radius, ColorRole fill) {
        return new Box(new Rect(x, 0, 10, 10), radius, fill);
    }

    @Test
    void writeMergesAdjacentBoxesWhenPathHasOnlyBoxes() {
        List<Rect> boxes =
                List.of(new Rect(0, 0, 4, 4), new Rect(4, 0, 4, 4), new Rect(12, 0, 4, 4), new Rect(16, 4, 4, 4));

        assertThat(writeNodes(PathBuilder.ofBoxes(boxes, ColorRole.SET)))
                .contains("d=\"M0 2h8m4 0h4M16 6h4\" fill=\"none\" stroke=\"var(--set)\" stroke-width=\"4\"")
                .doesNotContain("linecap");
    }

    @Test
    void writeMergesRoundedBoxesWhenStyleIsEqual() {
        assertThat(writeNodes(
                        createBox(0, 2, ColorRole.SET),
                        createBox(10, 2, ColorRole.SUNKEN),
                        createBox(20, 2, ColorRole.SET)))
                .contains(
                        "d=\"M2 2h6v6h-6ZM22 2h6v6h-6Z\" fill=\"var(--set)\" stroke=\"var(--set)\" stroke-width=\"4\"");
    }

    @Test
    void writeSharesAttributesAndKeepsContentWhenTextStyleIsEqual() {
        FontSpec font = FontSpec.ofRegular(10);

        assertThat(writeNodes(
                        Text.ofLeftAligned("a", 0, 0, font, ColorRole.MUTED),
                        Text.ofLeftAligned("</g> fill=\"x\"", 0, 0, font, ColorRole.MUTED)
                                .translate(5, 20)))
                .contains("<g font-size=\"10\" fill=\"var(--muted)\"><text x=\"0\" y=\"3.64\">a</text>"
                        + "<text x=\"5\" y=\"23.64\">&lt;/g&gt; fill=&quot;x&quot;</text></g>");
    }

    @Test
    void writeKeepsPaintOrderWhenBoxesOverlap() {
        assertThat(writeNodes(
                        createBox(0, 0, ColorRole.SET),
                        createBox(5, 0, ColorRole.SUNKEN),
                        createBox(10, 0, ColorRole.SET)))
                .containsSubsequence("<rect x=\"0\"", "<rect x=\"5\"", "<rect x=\"10\"");
    }
}
