package org.bloomscope.view.chart.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.SimulationSnapshot;
import org.bloomscope.analysis.simulation.TracedRequest;
import org.bloomscope.analysis.simulation.TracedRequest.Stage;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.messages.simulation.SimulationSummary;
import org.bloomscope.view.messages.simulation.TrafficFlow;
import org.bloomscope.view.messages.simulation.UseCaseMessages;

/**
 * Draws the same traffic without and with a filter, as flow diagrams on one scale in which thickness is proportional to
 * request count.
 */
public final class TrafficRenderer {
    /** The minimum thickness of a non-empty flow, which keeps it visible. */
    static final double MIN_THICKNESS = 2.5;

    private static final double MAX_THICKNESS = 140;
    private static final double MAX_FONT_SIZE = 19;
    private static final double MIN_PATH_LENGTH = 170;
    private static final double UNLABELED_ENDPOINT_WIDTH = 56;
    private static final double GAP = 8;
    private static final double MARKER_RADIUS = 9;

    /**
     * The request being animated.
     *
     * @param progress the completed fraction of its current stage
     */
    public record AnimatedRequest(TracedRequest request, double progress) {}

    private record Diagram(boolean filtered, List<TrafficFlow> flows) {
        static Diagram of(boolean filtered, UseCase useCase, SimulationCounts totals) {
            return new Diagram(
                    filtered,
                    filtered
                            ? TrafficFlow.listWithFilter(useCase, totals)
                            : TrafficFlow.listWithoutFilter(useCase, totals));
        }

        List<TrafficFlow> getSlowFlows() {
            return flows.stream().filter(flow -> flow.category().isSlow()).toList();
        }
    }

    private final UseCase useCase;
    private final UseCaseMessages messages;
    private final Optional<Double> lookupLatency;
    private final Optional<AnimatedRequest> animatedRequest;
    private final Diagram unfilteredDiagram;
    private final Diagram filteredDiagram;
    private final long lookupCount;
    private final FontSpec regularFont;
    private final FontSpec boldFont;
    private final double rowHeight;
    private final double clientWidth;
    private final double filterX;
    private final double storeX;
    private final double storeWidth;
    private final List<GraphicNode> nodes = new ArrayList<>();
    // The combined thickness of all flows and the heading height. Both depend on the available height.
    private double totalThickness = MAX_THICKNESS;
    private double headingHeight;

    public static Figure of(
            SimulationSnapshot snapshot,
            Optional<Double> lookupLatency,
            Optional<AnimatedRequest> animatedRequest,
            double width,
            double height,
            double textSize) {
        double size = Math.max(textSize, Math.floor(Math.min(MAX_FONT_SIZE, Math.min(width / 37, height / 19))));
        return new TrafficRenderer(snapshot, lookupLatency, animatedRequest, width, size).drawFigure(width, height);
    }

    private TrafficRenderer(
            SimulationSnapshot snapshot,
            Optional<Double> lookupLatency,
            Optional<AnimatedRequest> animatedRequest,
            double width,
            double size) {
        this.lookupLatency = lookupLatency;
        this.animatedRequest = animatedRequest;
        useCase = snapshot.scenario().useCase();
        messages = UseCaseMessages.of(useCase);
        unfilteredDiagram = Diagram.of(false, useCase, snapshot.counts());
        filteredDiagram = Diagram.of(true, useCase, snapshot.counts());
        lookupCount =
                filteredDiagram.flows().stream().mapToLong(TrafficFlow::count).sum();
        regularFont = FontSpec.ofRegular(size);
        boldFont = FontSpec.ofBold(size);
        rowHeight = regularFont.getLineHeight() + 2;
        double labelsWidth = 2 * GAP
                + Stream.concat(unfilteredDiagram.flows().stream(), filteredDiagram.flows().stream())
                        .mapToDouble(this::getLabelWidth)
                        .max()
                        .orElseThrow();
        // Endpoint labels are omitted if the paths would be shorter than MIN_PATH_LENGTH.
        double spareWidth = width - labelsWidth - MIN_PATH_LENGTH;
        double labeledStoreWidth = getEndpointWidth(messages.store());
        double labeledClientWidth = getEndpointWidth(messages.sender());
        storeWidth = spareWidth >= labeledStoreWidth + UNLABELED_ENDPOINT_WIDTH
                ? labeledStoreWidth
                : UNLABELED_ENDPOINT_WIDTH;
        clientWidth =
                spareWidth >= labeledStoreWidth + labeledClientWidth ? labeledClientWidth : UNLABELED_ENDPOINT_WIDTH;
        storeX = width - labelsWidth - storeWidth;
        filterX = clientWidth + (storeX - clientWidth) * 0.34;
    }

    private Figure drawFigure(double width, double height) {
        double padding = Math.max(0, Math.min(GAP, (height - 14 * rowHeight) / 8));
        double diagramGap = GAP / 2 + 2 * padding;
        headingHeight = rowHeight + GAP / 4 + padding / 2;
        double availableHeight = height - 2 * headingHeight - diagramGap - 1.5 * padding;
        while (totalThickness > 2 * GAP
                && getBodyHeight(unfilteredDiagram) + getBodyHeight(filteredDiagram) > availableHeight) {
            totalThickness--;
        }
        double slack =
                Math.max(0, availableHeight - getBodyHeight(unfilteredDiagram) - getBodyHeight(filteredDiagram)) / 3;
        drawDiagram(unfilteredDiagram, padding + slack);
        drawDiagram(
                filteredDiagram, padding + 2 * slack + headingHeight + getBodyHeight(unfilteredDiagram) + diagramGap);
        return new Figure(width, height, nodes);
    }

    private void drawDiagram(Diagram diagram, double y) {
        String id = diagram.filtered() ? "with" : "without";
        String title =
                (diagram.filtered() ? "With " : "Without ") + (useCase.getStoreCount() > 1 ? "filters:" : "a filter:");
        long cost =
                diagram.getSlowFlows().stream().mapToLong(TrafficFlow::count).sum();
        nodes.add(Text.ofLeftAligned(title, 0, y + rowHeight / 2, regularFont, ColorRole.MUTED));
        nodes.add(Text.ofLeftAligned(
                        SimulationSummary.formatCost(useCase, cost, lookupLatency),
                        regularFont.measureWidth(title + " "),
                        y + rowHeight / 2,
                        boldFont,
                        ColorRole.FOREGROUND)
                .withId("cost-" + id));

        double centerY = y + headingHeight + getBodyHeight(diagram) / 2;
        double top = centerY - getEndsHeight(diagram) / 2;
        double endpointHeight = Math.max(totalThickness, 2 * rowHeight);
        List<FlowPath> paths = layOutFlowPaths(diagram, top, centerY);
        for (int i = 0; i < paths.size(); i++) {
            TrafficFlow flow = diagram.flows().get(i);
            FlowPath path = paths.get(i);
            nodes.add(path.draw(getColor(flow), !flow.category().isSlow()).withOpacity(getOpacity(flow)));
            nodes.add(drawFlowLabel(flow, path.end().y()).withId("flow-" + id + "-" + i));
        }
        if (diagram.filtered()) {
            FlowPath inputPath = new FlowPath(
                    new Point(clientWidth, centerY),
                    filterX,
                    new Point(filterX, centerY),
                    lookupCount == 0 ? 0 : totalThickness);
            nodes.add(inputPath.draw(ColorRole.ACCENT, false).withOpacity(lookupCount == 0 ? 1 : 0.3));
        }
        nodes.add(GraphicNode.Group.of(animatedRequest
                .map(animated -> drawRequestMarkers(animated, diagram, paths, centerY))
                .orElse(List.of())));
        if (diagram.filtered()) {
            drawFilter(Rect.fromCenter(
                    new Point(filterX, centerY),
                    rowHeight + 4,
                    Math.max(endpointHeight, boldFont.measureWidth("Filters") + GAP)));
        }
        drawEndpoint(
                new Rect(0, centerY - endpointHeight / 2, clientWidth, endpointHeight),
                messages.sender(),
                ColorRole.ACCENT,
                ColorRole.ACCENT_BACKGROUND,
                SystemIcon::drawClient);
        if (!diagram.getSlowFlows().isEmpty()) {
            double storeHeight = diagram.getSlowFlows().stream()
                    .mapToDouble(flow -> getSlotHeight(diagram, flow))
                    .sum();
            drawEndpoint(
                    new Rect(storeX, top, storeWidth, storeHeight),
                    messages.store(),
                    ColorRole.POSSIBLY,
                    ColorRole.POSSIBLY_BACKGROUND,
                    SystemIcon::drawStore);
        }
    }

    /** Returns one path per flow. The paths start adjacent to each other, and each ends level with its label. */
    private List<FlowPath> layOutFlowPaths(Diagram diagram, double top, double centerY) {
        List<FlowPath> paths = new ArrayList<>();
        double from = centerY
                - diagram.flows().stream().mapToDouble(this::getThickness).sum() / 2;
        double to = top;
        for (TrafficFlow flow : diagram.flows()) {
            to += getGapBefore(diagram, flow);
            paths.add(new FlowPath(
                    new Point(diagram.filtered() ? filterX : clientWidth, from + getThickness(flow) / 2),
                    storeX - GAP,
                    new Point(
                            flow.category().isSlow() ? storeX : storeX + storeWidth,
                            to + getSlotHeight(diagram, flow) / 2),
                    getThickness(flow)));
            from += getThickness(flow);
            to += getSlotHeight(diagram, flow);
        }
        return paths;
    }

    /** Returns a marker on each path that the request takes. A read across six files can take three paths. */
    private List<GraphicNode> drawRequestMarkers(
            AnimatedRequest animated, Diagram diagram, List<FlowPath> paths, double centerY) {
        TracedRequest request = animated.request();
        List<TrafficFlow> requestFlows = Diagram.of(
                        diagram.filtered(), useCase, SimulationCounts.NONE.withResult(request.result()))
                .flows();
        double eased = animated.progress() * animated.progress() * (3 - 2 * animated.progress());
        double queryProgress = request.stage() == Stage.QUERYING ? eased : 1;
        double responseProgress = switch (request.stage()) {
            case QUERYING -> 0;
            case ANSWERED -> eased;
            case DONE -> 1;
        };
        List<GraphicNode> markers = new ArrayList<>();
        for (int i = 0; i < requestFlows.size(); i++) {
            if (requestFlows.get(i).count() > 0) {
                FlowPath path = paths.get(i);
                double maxFraction =
                        1 - 2 * MARKER_RADIUS / (path.end().x() - path.start().x());
                Point position;
                if (!diagram.filtered()) {
                    position = path.getPointAt(maxFraction * (queryProgress + 2 * responseProgress) / 3);
                } else if (request.stage() == Stage.QUERYING) {
                    position = new Point(clientWidth, centerY)
                            .interpolate(
                                    new Point(filterX - rowHeight / 2 - MARKER_RADIUS - 3, centerY), queryProgress);
                } else {
                    position = path.getPointAt(maxFraction * responseProgress);
                }
                markers.add(
                        new Circle(position, MARKER_RADIUS, ColorRole.FOREGROUND, new Stroke(ColorRole.SURFACE, 3)));
            }
        }
        return markers;
    }

    private void drawFilter(Rect bar) {
        for (int layer = Math.min(useCase.getStoreCount(), 3) - 1; layer >= 0; layer--) {
            Rect layerBounds = new Rect(bar.x() + 5 * layer, bar.y(), bar.width(), bar.height());
            nodes.add(new Box(layerBounds.expand(1), 7, ColorRole.SET, new Stroke(ColorRole.SURFACE, 1.5)));
        }
        nodes.add(Text.ofCentered(
                        useCase.getStoreCount() > 1 ? "Filters" : "Filter",
                        bar.getCenter().x(),
                        bar.getCenter().y(),
                        boldFont,
                        ColorRole.ON_SET)
                .withRotation(-90));
    }

    private void drawEndpoint(
            Rect box,
            String name,
            ColorRole color,
            ColorRole background,
            BiFunction<SystemIcon, UseCase, GraphicNode> iconPainter) {
        nodes.add(new Box(box, 9, background, new Stroke(color, 2)));
        double captionHeight = box.width() >= getEndpointWidth(name) ? regularFont.getLineHeight() : 0;
        double iconSize = Math.min(
                48,
                Math.min(box.width() - 2 * GAP, box.height() - captionHeight - GAP * (captionHeight > 0 ? 1 : 1.5)));
        Point center = box.getCenter();
        nodes.add(iconPainter.apply(
                new SystemIcon(
                        Rect.fromCenter(new Point(center.x(), center.y() - captionHeight * 0.45), iconSize, iconSize),
                        color,
                        background),
                useCase));
        if (captionHeight > 0) {
            nodes.add(Text.ofCentered(
                    name,
                    center.x(),
                    center.y() + iconSize / 2 + captionHeight * 0.1,
                    regularFont,
                    ColorRole.FOREGROUND));
        }
    }

    private GraphicNode drawFlowLabel(TrafficFlow flow, double centerY) {
        double x = storeX + storeWidth + 1.5 * GAP;
        boolean isError = flow.category().isHarmful() && flow.count() > 0;
        String count = NumberFormats.formatCount(flow.count());
        return GraphicNode.Group.of(
                new Box(
                        new Rect(
                                x - GAP * 0.75,
                                centerY - rowHeight / 2 + 1,
                                getLabelWidth(flow) + GAP * 1.25,
                                rowHeight - 2),
                        6,
                        isError ? ColorRole.ERROR_BACKGROUND : ColorRole.NONE),
                Text.ofLeftAligned(
                        count,
                        x,
                        centerY,
                        boldFont,
                        isError
                                ? ColorRole.ERROR
                                : flow.category() == TrafficFlow.Category.SKIPPED
                                        ? ColorRole.NOT
                                        : ColorRole.FOREGROUND),
                Text.ofLeftAligned(
                        flow.label(),
                        x + boldFont.measureWidth(count + " "),
                        centerY,
                        regularFont,
                        isError ? ColorRole.ERROR : ColorRole.FOREGROUND));
    }

    private static ColorRole getColor(TrafficFlow flow) {
        return switch (flow.category()) {
            case SLOW -> ColorRole.HIGHLIGHT;
            case WASTED, INCORRECT -> ColorRole.ERROR;
            case SKIPPED -> ColorRole.NOT;
            case FAST -> ColorRole.EDGE;
        };
    }

    /** Returns the opacity of {@code flow}. Error flows are often thin, so they are fully opaque. */
    private static double getOpacity(TrafficFlow flow) {
        return flow.category().isHarmful() || flow.count() == 0
                ? 1
                : flow.category() == TrafficFlow.Category.FAST ? 0.4 : 0.78;
    }

    private double getThickness(TrafficFlow flow) {
        return flow.count() == 0
                ? 0
                : Math.max(MIN_THICKNESS, totalThickness * (double) flow.count() / (double) lookupCount);
    }

    /**
     * Returns the height reserved for the end of {@code flow}. The slots of the flows that enter the store add up to at
     * least its minimum height.
     */
    private double getSlotHeight(Diagram diagram, TrafficFlow flow) {
        return flow.category().isSlow()
                ? Math.max(
                        getThickness(flow) + GAP,
                        (2 * rowHeight + GAP / 2) / diagram.getSlowFlows().size())
                : Math.max(getThickness(flow), rowHeight);
    }

    private double getGapBefore(Diagram diagram, TrafficFlow flow) {
        return flow.category().isSlow() || flow.equals(diagram.flows().getFirst())
                ? 0
                : Math.min(GAP, totalThickness / 12);
    }

    private double getEndsHeight(Diagram diagram) {
        return diagram.flows().stream()
                .mapToDouble(flow -> getGapBefore(diagram, flow) + getSlotHeight(diagram, flow))
                .sum();
    }

    private double getBodyHeight(Diagram diagram) {
        return Math.max(totalThickness, getEndsHeight(diagram));
    }

    private double getLabelWidth(TrafficFlow flow) {
        return boldFont.measureWidth(NumberFormats.formatCount(flow.count()) + " ")
                + regularFont.measureWidth(flow.label());
    }

    private double getEndpointWidth(String name) {
        return Math.max(UNLABELED_ENDPOINT_WIDTH + 2 * GAP, regularFont.measureWidth(name) + 2 * GAP);
    }
}
