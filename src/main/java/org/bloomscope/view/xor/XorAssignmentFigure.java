package org.bloomscope.view.xor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Shows the assignment phase, in which keys assign their slots in reverse peel order. It ends with the actual cell
 * values of the filter.
 *
 * @param peelIndex the index of the current key in the peel order, which counts down to 0
 * @param progress the completed fraction of its xor animation
 */
record XorAssignmentFigure(FilterState state, BuildAttempt attempt, int peelIndex, double progress)
        implements InteractiveFigure {
    private static final String NEXT_ID = "fill";

    /** Creates the figure. In a large filter, all but the last few slots start out assigned. */
    static XorAssignmentFigure of(FilterState state, BuildAttempt attempt) {
        return new XorAssignmentFigure(
                state, attempt, Math.min(attempt.keys().size(), BuildAttempt.MAX_VISIBLE_KEYS) - 1, 0);
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return Scene.CloseUp.DEFAULT.withView(EnumNames.format(XorCloseUpType.FILL));
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button(NEXT_ID, peelIndex > 0 ? "Fill the next slot" : "Reset"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        return peelIndex > 0 ? new XorAssignmentFigure(state, attempt, peelIndex - 1, 0) : of(state, attempt);
    }

    @Override
    public boolean isAnimating() {
        return progress < 1;
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return new XorAssignmentFigure(
                state, attempt, peelIndex, Math.min(1, progress + seconds / XorSumRenderer.ANIMATION_SECONDS));
    }

    private int getKeyIndex() {
        return attempt.peeled().get(peelIndex).detail();
    }

    private int getOwnedSlot() {
        return (int) attempt.peeled().get(peelIndex).cell();
    }

    private String formatCaption() {
        if (isAnimating()) {
            return attempt.quoteKey(getKeyIndex())
                    + " comes back. Its own slot gets the xor of its fingerprint and its other two slots.";
        }
        return "With " + state.getFilter().getCell(getOwnedSlot()) + " in its own slot, the three slots of "
                + attempt.quoteKey(getKeyIndex()) + " xor to its fingerprint."
                + (peelIndex == 0 ? " The filter is built." : "");
    }

    @Override
    public String getDescription() {
        return attempt.formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        List<TraceEvent> peelEvents = attempt.peeled().subList(0, of(state, attempt).peelIndex + 1);
        List<Integer> visibleKeys =
                peelEvents.stream().map(TraceEvent::detail).sorted().toList();
        FigureBuilder builder = new FigureBuilder(
                width,
                height,
                textSize,
                attempt.formatSubtitle()
                        + (visibleKeys.size() < attempt.keys().size()
                                ? ". Only the last " + visibleKeys.size() + " keys are shown."
                                : ""),
                formatCaption());
        XorSumRenderer renderer = new XorSumRenderer(
                builder,
                state.getConfig().get(ParameterSpec.FINGERPRINT),
                attempt.getSlotsPerRow(),
                visibleKeys.stream().map(attempt.slots()::get).toList());
        HyperedgeLayout edges = renderer.getEdgeLayout();
        for (int i = 0; i < peelEvents.size(); i++) {
            int visibleIndex = visibleKeys.indexOf(peelEvents.get(i).detail());
            builder.add(builder.createKeyLabel(
                    attempt.keys().get(visibleKeys.get(visibleIndex)),
                    attempt.getKeyLabels(),
                    edges.getKeyBounds(visibleIndex),
                    ColorRole.forSeries(visibleIndex),
                    i == peelIndex,
                    false));
        }
        ColorRole color = ColorRole.forSeries(visibleKeys.indexOf(getKeyIndex()));
        builder.add(edges.createEdge(visibleKeys.indexOf(getKeyIndex()), new Stroke(color, builder.getTextSize() / 4)));
        List<TraceEvent> unassigned = peelEvents.subList(0, isAnimating() ? peelIndex + 1 : peelIndex);
        List<Integer> slots = attempt.slots().get(getKeyIndex());
        renderer.drawSlots(
                slot -> unassigned.stream().anyMatch(event -> event.cell() == slot)
                        ? OptionalInt.empty()
                        : OptionalInt.of(state.getFilter().getCell(slot)),
                slots);
        int fingerprint = state.getFilter()
                .check(attempt.keys().get(getKeyIndex()))
                .getFingerprint()
                .orElseThrow();
        renderer.drawCalculation(
                Stream.concat(
                                Stream.of(new XorSumRenderer.Operand("its fingerprint", fingerprint)),
                                slots.stream()
                                        .filter(slot -> slot != getOwnedSlot())
                                        .map(slot -> new XorSumRenderer.Operand(
                                                attempt.formatSlotName(slot),
                                                state.getFilter().getCell(slot))))
                        .toList(),
                attempt.formatSlotName(getOwnedSlot()),
                Optional.empty(),
                progress,
                color);
        return builder.build();
    }
}
