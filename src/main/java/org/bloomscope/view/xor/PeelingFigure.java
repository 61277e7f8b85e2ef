package org.bloomscope.view.xor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.xor.SlotHasher;
import org.bloomscope.script.model.Scene;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Circle;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Lets the learner peel one slot per click. It starts from the filter's first seed, so failed attempts fail here too.
 *
 * @param rejectedSlot the last clicked slot, if it could not be peeled
 * @param elapsedSeconds the time since the last peel
 * @param autoplay whether slots are peeled automatically
 */
record PeelingFigure(
        List<BuildAttempt> attempts,
        int attemptIndex,
        PeelingState peelingState,
        OptionalInt rejectedSlot,
        double elapsedSeconds,
        boolean autoplay)
        implements InteractiveFigure {
    private static final Goal PEEL_ONE_GOAL = new Goal("peel-one", "Peel the next slot", true);
    private static final Goal PEEL_ALL_GOAL = new Goal("peel", "Peel as far as it goes", true);
    private static final String RESET_ID = "again";
    private static final String SLOT_ID_PREFIX = "slot-";
    private static final double RETRACT_SECONDS = 0.6;
    private static final double SECONDS_PER_PEEL = 1.8;

    static PeelingFigure of(List<BuildAttempt> attempts, int attemptIndex, boolean autoplay) {
        return new PeelingFigure(
                attempts, attemptIndex, PeelingState.of(attempts.get(attemptIndex)), OptionalInt.empty(), 0, autoplay);
    }

    private BuildAttempt getAttempt() {
        return attempts.get(attemptIndex);
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return Scene.CloseUp.DEFAULT.withView(
                EnumNames.format(autoplay ? XorCloseUpType.WATCH_PEEL : XorCloseUpType.PEEL));
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button(RESET_ID, peelingState.isStuck() ? "Try the next seed" : "Reset"));
    }

    @Override
    public PeelingFigure handleClick(String id) {
        if (id.equals(RESET_ID)) {
            return of(attempts, peelingState.isStuck() ? attemptIndex + 1 : 0, autoplay);
        }
        int slot = Integer.parseInt(id.substring(SLOT_ID_PREFIX.length()));
        return peelingState.getKeysUsing(slot).size() == 1
                ? peelSlot(slot)
                : new PeelingFigure(
                        attempts, attemptIndex, peelingState, OptionalInt.of(slot), elapsedSeconds, autoplay);
    }

    private PeelingFigure peelSlot(int slot) {
        return new PeelingFigure(attempts, attemptIndex, peelingState.peelSlot(slot), OptionalInt.empty(), 0, autoplay);
    }

    @Override
    public boolean isAnimating() {
        return (autoplay && peelingState.findPeelableSlot().isPresent())
                || (!peelingState.steps().isEmpty() && elapsedSeconds < RETRACT_SECONDS);
    }

    @Override
    public PeelingFigure advanceTime(double seconds) {
        double newElapsedSeconds = elapsedSeconds + seconds;
        return autoplay
                        && newElapsedSeconds >= SECONDS_PER_PEEL
                        && peelingState.findPeelableSlot().isPresent()
                ? peelSlot(peelingState.findPeelableSlot().getAsInt()).advanceTime(newElapsedSeconds - SECONDS_PER_PEEL)
                : new PeelingFigure(
                        attempts,
                        attemptIndex,
                        peelingState,
                        rejectedSlot,
                        Math.min(newElapsedSeconds, SECONDS_PER_PEEL),
                        autoplay);
    }

    @Override
    public List<Goal> getGoals() {
        return autoplay || PeelingState.of(attempts.getFirst()).isStuck()
                ? List.of()
                : List.of(PEEL_ALL_GOAL, PEEL_ONE_GOAL);
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        if (rejectedSlot.isPresent()) {
            return GoalResult.ofFailed(explainRejection(rejectedSlot.getAsInt()));
        }
        boolean met = goal.equals(PEEL_ALL_GOAL)
                ? peelingState.findPeelableSlot().isEmpty()
                : !peelingState.steps().isEmpty();
        return met ? GoalResult.ofMet(describeProgress()) : GoalResult.IN_PROGRESS;
    }

    @Override
    public InteractiveFigure solveGoal(Goal goal) {
        PeelingFigure figure = this;
        while (figure.evaluateGoal(goal).status() != GoalResult.Status.MET
                && figure.peelingState.findPeelableSlot().isPresent()) {
            figure = figure.peelSlot(figure.peelingState.findPeelableSlot().getAsInt());
        }
        return figure.advanceTime(RETRACT_SECONDS);
    }

    private String explainRejection(int slot) {
        List<Integer> keyIndexes = peelingState.getKeysUsing(slot);
        String name = getAttempt().formatSlotName(slot);
        if (keyIndexes.isEmpty()) {
            return peelingState
                    .findStep(slot)
                    .map(step -> TextUtils.capitalize(name) + " already belongs to "
                            + getAttempt().quoteKey(step.keyIndex()) + ".")
                    .orElse("No key uses " + name + ", so it has no key to peel.");
        }
        return TextUtils.capitalize(name) + " is shared by "
                + getAttempt()
                        .getKeyLabels()
                        .formatSample(
                                keyIndexes.stream()
                                        .map(getAttempt().keys()::get)
                                        .toList(),
                                keyIndexes.size(),
                                3)
                + ". A key needs a slot to itself.";
    }

    private String describeProgress() {
        if (peelingState.remainingKeys().isEmpty()) {
            return "Every key is peeled, each with a slot of its own.";
        }
        if (peelingState.isStuck()) {
            return "Stuck: "
                    + NumberFormats.formatCount(peelingState.remainingKeys().size(), "key")
                    + " are left, and none has a slot to itself. It needs a new seed.";
        }
        if (peelingState.steps().isEmpty()) {
            return "Each key’s line joins its three slots." + (autoplay ? "" : " Select a slot to peel its key.");
        }
        PeelingState.PeelStep last = peelingState.steps().getLast();
        return "Only " + getAttempt().quoteKey(last.keyIndex()) + " used "
                + getAttempt().formatSlotName(last.slot()) + ", so it is set aside with that slot.";
    }

    private String formatCaption() {
        return rejectedSlot.isPresent() ? explainRejection(rejectedSlot.getAsInt()) : describeProgress();
    }

    private String formatHeading() {
        int hiddenCount =
                getAttempt().keys().size() - peelingState.visibleKeys().size();
        return getAttempt().formatSubtitle()
                + (hiddenCount == 0
                        ? ""
                        : ". Only the last " + peelingState.visibleKeys().size() + " keys of the peel are shown.");
    }

    @Override
    public String getDescription() {
        return getAttempt().formatSubtitle() + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        FigureBuilder builder = new FigureBuilder(width, height, textSize, formatHeading(), formatCaption());
        Rect bounds = builder.getContentBounds();
        HyperedgeLayout edges = new HyperedgeLayout(
                builder,
                Rect.fromCenter(
                        bounds.getCenter(), Math.min(bounds.width(), 46 * builder.getTextSize()), bounds.height()),
                getAttempt().getSlotsPerRow(),
                peelingState.visibleKeys().stream()
                        .map(getAttempt().slots()::get)
                        .toList());
        boolean stuck = peelingState.isStuck() && !isAnimating();
        edges.getVisibleSlots().forEach(slot -> drawSlot(builder, edges, slot, stuck));
        for (int visibleIndex = 0; visibleIndex < peelingState.visibleKeys().size(); visibleIndex++) {
            drawKey(builder, edges, visibleIndex);
        }
        return builder.build();
    }

    private void drawSlot(FigureBuilder builder, HyperedgeLayout edges, int slot, boolean stuck) {
        Rect slotBounds = edges.getSlotBounds(slot);
        List<Integer> keyIndexes = peelingState.getKeysUsing(slot);
        Optional<PeelingState.PeelStep> step = peelingState.findStep(slot);
        ColorRole color = step.map(peelStep ->
                        ColorRole.forSeries(peelingState.visibleKeys().indexOf(peelStep.keyIndex())))
                .orElse(ColorRole.MUTED);
        boolean blocked = stuck && !keyIndexes.isEmpty();
        builder.add(edges.drawSlot(slot, blocked ? ColorRole.ERROR_BACKGROUND : ColorRole.SUNKEN));
        if (rejectedSlot.equals(OptionalInt.of(slot))) {
            builder.add(edges.drawRing(slot, new Stroke(ColorRole.FOREGROUND, 2).withDashes(5, 4)));
        } else if (blocked || step.isPresent()) {
            builder.add(edges.drawRing(slot, new Stroke(blocked ? ColorRole.ERROR : color, 2.5)));
        }
        step.ifPresent(peelStep -> builder.add(builder.createKeyText(
                getAttempt().keys().get(peelStep.keyIndex()),
                getAttempt().getKeyLabels(),
                slotBounds.getCenter(),
                slotBounds.width() - 6,
                builder.getBoldFont(),
                color)));
        long hiddenKeyCount = keyIndexes.stream()
                .filter(keyIndex -> !peelingState.visibleKeys().contains(keyIndex))
                .count();
        if (hiddenKeyCount > 0) {
            Point corner = slotBounds.getRelativePoint(1, 0.78);
            builder.add(GraphicNode.Text.ofRightAligned(
                    "+" + hiddenKeyCount, corner.x() - 4, corner.y(), builder.getLabelFont(), ColorRole.FOREGROUND));
        }
        builder.addTarget(
                SLOT_ID_PREFIX + slot,
                TextUtils.capitalize(getAttempt().formatSlotName(slot)) + ", used by "
                        + NumberFormats.formatCount(keyIndexes.size(), "key"),
                slotBounds);
    }

    /** Draws a key. The hyperedge of a peeled key retracts, and its label shows its number in the peel order. */
    private void drawKey(FigureBuilder builder, HyperedgeLayout edges, int visibleIndex) {
        int keyIndex = peelingState.visibleKeys().get(visibleIndex);
        int stepIndex = peelingState.steps().stream()
                .map(PeelingState.PeelStep::keyIndex)
                .toList()
                .indexOf(keyIndex);
        double visibleFraction = stepIndex < 0
                ? 1
                : stepIndex < peelingState.steps().size() - 1 ? 0 : Math.max(0, 1 - elapsedSeconds / RETRACT_SECONDS);
        ColorRole color = ColorRole.forSeries(visibleIndex);
        Rect label = edges.getKeyBounds(visibleIndex);
        double em = builder.getTextSize();
        if (visibleFraction > 0) {
            builder.add(edges.createEdge(visibleIndex, new Stroke(color, em / 5))
                    .truncate(visibleFraction)
                    .withId("thread-" + keyIndex));
            builder.add(Group.of(IntStream.range(0, SlotHasher.ROW_COUNT)
                            .mapToObj(row -> new Circle(
                                    edges.getVertex(visibleIndex, row),
                                    em * 0.45,
                                    color,
                                    new Stroke(ColorRole.SURFACE, 1.5)))
                            .toList())
                    .withOpacity(visibleFraction));
        }
        builder.add(builder.createKeyLabel(
                getAttempt().keys().get(keyIndex), getAttempt().getKeyLabels(), label, color, stepIndex < 0, false));
        if (stepIndex >= 0) {
            Point badge = new Point(label.getCenter().x(), label.getBottom() + 0.45 * em);
            builder.add(new Circle(badge, 0.62 * em, color));
            builder.add(builder.createFittedText(
                    "" + (stepIndex + 1),
                    badge,
                    em,
                    FontSpec.ofBold(builder.getLabelFont().size()),
                    ColorRole.SURFACE));
        }
    }
}
