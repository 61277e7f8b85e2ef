package org.bloomscope.view.chart.simulation;

import java.util.ArrayList;
import java.util.List;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.messages.simulation.RequestMessages;

/** Draws the bits that one request read, up to and including the first 0. */
public final class RequestBitsRenderer {
    private static final double MAX_ROW_HEIGHT = 44;

    private final double width;
    private final FontSpec regularFont;
    private final FontSpec boldFont;
    private final List<GraphicNode> nodes = new ArrayList<>();

    private RequestBitsRenderer(double width, double textSize) {
        this.width = width;
        regularFont = FontSpec.ofRegular(Math.max(17, textSize));
        boldFont = FontSpec.ofBold(regularFont.size());
    }

    /** Draws the bits of {@code request}. They are blank until the filter has returned a result. */
    public static Figure of(UseCase useCase, TracedRequest request, double width, double height, double textSize) {
        RequestBitsRenderer renderer = new RequestBitsRenderer(width, textSize);
        boolean answered = request.stage() != TracedRequest.Stage.QUERYING;
        if (useCase.getStoreCount() == 1) {
            renderer.drawSingleFilter(request.traces().getFirst(), answered, height);
        } else {
            renderer.drawFileFilters(useCase.getStoreCount(), answered ? request.traces() : List.of(), height);
        }
        return new Figure(width, height, renderer.nodes);
    }

    /** Draws one row per hash function. If the rows do not all fit, those around the last bit read are shown. */
    private void drawSingleFilter(Trace trace, boolean answered, double height) {
        double footerHeight = 1.6 * regularFont.getLineHeight();
        int hashCount = trace.hashes().size();
        int rowCount = Math.min(hashCount, Math.max(2, (int) ((height - footerHeight) / (regularFont.size() * 1.15))));
        double pitch = Math.min(MAX_ROW_HEIGHT, (height - footerHeight) / rowCount);
        List<TraceEvent> readEvents = answered ? getReadEvents(trace) : List.of();
        int first = Math.max(0, readEvents.size() - rowCount);
        for (int row = 0; row < rowCount; row++) {
            int hash = first + row;
            double y = (row + 0.5) * pitch;
            if (row == 0 && first > 0) {
                nodes.add(Text.ofLeftAligned(
                        "First " + (first + 1) + " bits: all 1", 0, y, regularFont, ColorRole.MUTED));
                continue;
            }
            boolean wasRead = hash < readEvents.size();
            Rect cell = new Rect(1, y - pitch * 0.44, Math.max(28, pitch * 0.88), pitch * 0.88);
            nodes.add(wasRead ? drawCell(cell, readEvents.get(hash)) : new Box(cell, 5, ColorRole.SUNKEN));
            String label = "bit " + NumberFormats.formatCount(trace.getIndexes().get(hash));
            nodes.add(Text.ofLeftAligned(
                    label,
                    cell.getRight() + 10,
                    y,
                    wasRead ? boldFont : regularFont,
                    wasRead ? ColorRole.FOREGROUND : ColorRole.MUTED));
            if (answered && !wasRead && cell.getRight() + 20 + regularFont.measureWidth(label + "not read") <= width) {
                nodes.add(Text.ofRightAligned("not read", width, y, regularFont, ColorRole.MUTED));
            }
        }
        if (answered) {
            ColorRole color = getResultColor(trace);
            Rect resultBounds = new Rect(1, rowCount * pitch + footerHeight * 0.15, width - 2, footerHeight * 0.85 - 1);
            nodes.add(new Box(
                    resultBounds,
                    8,
                    trace.succeeded() ? ColorRole.POSSIBLY_BACKGROUND : ColorRole.NOT_BACKGROUND,
                    new Stroke(color, 1.5)));
            nodes.add(Text.ofCentered(
                    "“" + RequestMessages.formatAnswer(trace) + "”",
                    width / 2,
                    resultBounds.getCenter().y(),
                    boldFont,
                    color));
        }
    }

    /** Draws one row per file's filter. Filters after the file that contains the key are not queried. */
    private void drawFileFilters(int fileCount, List<Trace> traces, double height) {
        double pitch = Math.min(1.5 * MAX_ROW_HEIGHT, height / fileCount);
        double left = regularFont.measureWidth("File 0") + 8;
        double availableWidth = width - left - boldFont.measureWidth("read") - 6;
        for (int file = 0; file < fileCount; file++) {
            double y = (file + 0.5) * pitch;
            nodes.add(Text.ofLeftAligned("File " + (file + 1), 0, y, regularFont, ColorRole.MUTED));
            if (file < traces.size()) {
                Trace trace = traces.get(file);
                List<TraceEvent> readEvents = getReadEvents(trace);
                int visibleCount = Math.min(readEvents.size(), (int) (availableWidth / regularFont.size()));
                double step = Math.min(
                        26,
                        availableWidth
                                / Math.max(
                                        visibleCount, Math.min(7, trace.hashes().size())));
                for (int i = 0; i < visibleCount; i++) {
                    Rect cell =
                            Rect.fromCenter(new Point(left + (i + 0.5) * step, y), step - 2, Math.min(30, pitch - 4));
                    nodes.add(
                            i == 0 && visibleCount < readEvents.size()
                                    ? Text.ofCentered("…", cell.getCenter().x(), y, regularFont, ColorRole.MUTED)
                                    : drawCell(cell, readEvents.get(readEvents.size() - visibleCount + i)));
                }
                nodes.add(Text.ofRightAligned(
                        trace.succeeded() ? "read" : "skip", width, y, boldFont, getResultColor(trace)));
            } else if (!traces.isEmpty()) {
                nodes.add(Text.ofRightAligned("not needed", width, y, regularFont, ColorRole.MUTED));
            }
        }
    }

    private GraphicNode drawCell(Rect cell, TraceEvent event) {
        boolean set = event.before() != 0;
        return GraphicNode.Group.of(
                set
                        ? new Box(cell, 5, ColorRole.SET)
                        : new Box(cell, 5, ColorRole.NOT_BACKGROUND, new Stroke(ColorRole.NOT, 2)),
                Text.ofCentered(
                        Integer.toString(event.before()),
                        cell.getCenter().x(),
                        cell.getCenter().y(),
                        boldFont,
                        set ? ColorRole.ON_SET : ColorRole.NOT));
    }

    private static List<TraceEvent> getReadEvents(Trace trace) {
        return trace.events().stream().filter(event -> event.type().isRead()).toList();
    }

    private static ColorRole getResultColor(Trace trace) {
        return trace.succeeded() ? ColorRole.POSSIBLY : ColorRole.NOT;
    }
}
