package org.bloomscope.view.interactive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Animates keys through a filter's probes: a named key that is rejected, a named key that passes, and then all keys as
 * dots. Those that pass are shown beside the predicted count.
 */
public final class ProbeFigure implements InteractiveFigure {
    private static final int MAX_KEYS = 1_000;
    private static final String NON_MEMBERS_INPUT = "strangers";
    private static final String MEMBERS_INPUT = "members";
    private static final Goal HALF_FALSE_GOAL =
            new Goal("half-wrong", "Make half of the “possibly” answers wrong", false);
    private static final Goal MOSTLY_CORRECT_GOAL =
            new Goal("mostly-right", "Make nine in ten “possibly” answers right", false);

    private final ProbedFilter filter;
    private final ArrayThumbnail thumbnail;
    private final ProbeAnimation animation;
    private final Optional<QueryMix> mix;
    private final Optional<String> viewName;

    private ProbeFigure(
            ProbedFilter filter,
            ArrayThumbnail thumbnail,
            ProbeAnimation animation,
            Optional<QueryMix> mix,
            Optional<String> viewName) {
        this.filter = filter;
        this.thumbnail = thumbnail;
        this.animation = animation;
        this.mix = mix;
        this.viewName = viewName;
    }

    /**
     * Creates a figure that checks generated non-members. If {@code inputs} has a member fraction, the figure has a
     * slider for it.
     */
    public static ProbeFigure of(FilterState state, Scene.NonMembers inputs) {
        ProbedFilter filter = new ProbedFilter(state);
        List<CheckedKey> nonMembers = NonMemberGenerator.streamNonMembers(state)
                .limit(NumberParser.parseCount(NON_MEMBERS_INPUT, inputs.count().orElse("" + MAX_KEYS), MAX_KEYS))
                .map(filter::checkKey)
                .toList();
        if (nonMembers.isEmpty()) {
            throw new InvalidInputException("These hashes have no non-member to check.");
        }
        ProbeFigure figure = createAnimated(filter, nonMembers, "", inputs.view());
        if (inputs.memberFraction().isEmpty()) {
            return figure;
        }
        double fraction = NumberParser.parseFraction(inputs.memberFraction().orElseThrow());
        if (fraction > QueryMix.MAX_MEMBER_FRACTION) {
            throw new InvalidInputException(
                    "Members can be up to " + NumberFormats.formatPercent(QueryMix.MAX_MEMBER_FRACTION)
                            + " of the keys, not " + NumberFormats.formatPercent(fraction) + ".");
        }
        if (state.getGroundTruth().size() == 0) {
            throw new InvalidInputException("The filter has no members to check. Add some keys first.");
        }
        List<CheckedKey> members = state.getGroundTruth()
                .streamKeys()
                .limit(MAX_KEYS)
                .map(filter::checkKey)
                .toList();
        return figure.withQueryMix(new QueryMix(nonMembers, members, fraction), 0);
    }

    /**
     * Creates a figure that checks {@code keys}, or a sample of them if there are too many. {@code keys} must not be
     * empty.
     */
    public static ProbeFigure ofKeys(FilterState state, List<String> keys) {
        return ofKeys(state, keys, Optional.empty());
    }

    /** Like {@link #ofKeys(FilterState, List)}, but plays only the part of the animation that {@code viewName} names. */
    public static ProbeFigure ofKeys(FilterState state, List<String> keys, Optional<String> viewName) {
        ProbedFilter filter = new ProbedFilter(state);
        int sampleSize = Math.min(MAX_KEYS, keys.size());
        // Stratified random sampling, because evenly spaced keys from a range could all hash alike.
        Random random = new Random(0);
        List<CheckedKey> checked = new ArrayList<>();
        for (int stratum = 0; stratum < sampleSize; stratum++) {
            int from = (int) ((double) stratum * keys.size() / sampleSize);
            int to = (int) ((stratum + 1.0) * keys.size() / sampleSize);
            checked.add(filter.checkKey(keys.get(from + (int) (random.nextDouble() * (to - from)))));
        }
        return createAnimated(
                filter,
                checked,
                sampleSize == keys.size()
                        ? ""
                        : "A sample of " + NumberFormats.formatCount(sampleSize) + " of the "
                                + NumberFormats.formatCount(keys.size(), "key"),
                viewName);
    }

    private static ProbeFigure createAnimated(
            ProbedFilter filter, List<CheckedKey> keys, String title, Optional<String> viewName) {
        ProbeView view = viewName.map(ProbeView::parse).orElse(ProbeView.ALL);
        return new ProbeFigure(
                filter,
                new ArrayThumbnail(filter.getFilter()),
                new ProbeAnimation(
                        title.isEmpty() ? describeKeyCounts(keys) : title,
                        keys,
                        view.selectExamples(keys).stream().map(filter::traceKey).toList(),
                        view.includesBatch(),
                        0),
                Optional.empty(),
                viewName);
    }

    /** A query mix displays only counts, so it has no example keys. */
    private ProbeFigure withQueryMix(QueryMix newMix, double seconds) {
        List<CheckedKey> keys = newMix.interleaveKeys();
        return new ProbeFigure(
                filter,
                thumbnail,
                new ProbeAnimation(describeKeyCounts(keys), keys, List.of(), true, 0).withElapsedSeconds(seconds),
                Optional.of(newMix),
                viewName);
    }

    private static String describeKeyCounts(List<CheckedKey> keys) {
        long nonMembers = keys.stream().filter(CheckedKey::isNonMember).count();
        long members = keys.stream().filter(CheckedKey::isMember).count();
        if (nonMembers + members < keys.size()) {
            return NumberFormats.formatCount(keys.size(), "key");
        }
        return members == 0
                ? NumberFormats.formatCount(nonMembers, "non-member")
                : (nonMembers == 0 ? "" : NumberFormats.formatCount(nonMembers, "non-member") + " and ")
                        + NumberFormats.formatCount(members, "member");
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        return new Layout(
                new ProbeRenderer(filter, animation, mix, textSize).draw(thumbnail, width, height), List.of());
    }

    @Override
    public String getDescription() {
        if (animation.seconds() == 0) {
            return filter.describeConfig() + ". " + animation.title() + " to check.";
        }
        return TextUtils.joinSentences(
                filter.describeConfig() + ".",
                animation.examples().stream()
                        .map(example ->
                                TextUtils.quote(example.result().key()) + " " + filter.describeResult(example) + ".")
                        .collect(Collectors.joining(" ")),
                animation.hasTotals() ? describeTotals() : "");
    }

    private String describeTotals() {
        int passedCount = animation.countKeys(CheckedKey::hasPassed);
        int nonMembers = animation.countKeys(CheckedKey::isNonMember);
        return TextUtils.joinSentences(
                animation.title() + ": "
                        + NumberFormats.formatCount(animation.keys().size() - (long) passedCount) + " "
                        + filter.describeRejection() + ", and " + NumberFormats.formatCount(passedCount) + " passed.",
                nonMembers == 0
                        ? ""
                        : "Non-members that passed: " + NumberFormats.formatCount(countFalsePositives())
                                + filter.getPredictedRate()
                                        .map(rate -> ", against " + NumberFormats.formatAmount(rate * nonMembers)
                                                + " predicted.")
                                        .orElse("."));
    }

    @Override
    public Scene.NonMembers toInputMap() {
        return new Scene.NonMembers(
                Optional.of("" + animation.keys().size()),
                mix.map(queryMix -> NumberFormats.formatPercent(queryMix.memberFraction())),
                viewName);
    }

    @Override
    public List<Slider> getSliders() {
        return mix.stream()
                .map(queryMix -> new Slider(
                        MEMBERS_INPUT,
                        "Real members",
                        0,
                        QueryMix.SLIDER_VALUES.size() - 1,
                        queryMix.findNearestSliderIndex(),
                        NumberFormats.formatPercent(queryMix.memberFraction())))
                .toList();
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button("pour-again", "Again"));
    }

    /** Skips the animation while the slider moves, so that the counts can be compared. */
    @Override
    public ProbeFigure withSliderValue(String sliderId, int value) {
        return withQueryMix(mix.orElseThrow().withMemberFraction(QueryMix.SLIDER_VALUES.get(value)), Double.MAX_VALUE);
    }

    @Override
    public ProbeFigure handleClick(String id) {
        return new ProbeFigure(filter, thumbnail, animation.withElapsedSeconds(0), mix, viewName);
    }

    @Override
    public boolean isAnimating() {
        return !animation.isFinished();
    }

    @Override
    public boolean isResultPending() {
        return isAnimating();
    }

    @Override
    public ProbeFigure advanceTime(double seconds) {
        return new ProbeFigure(
                filter, thumbnail, animation.withElapsedSeconds(animation.seconds() + seconds), mix, viewName);
    }

    @Override
    public List<Goal> getGoals() {
        return Stream.of(HALF_FALSE_GOAL, MOSTLY_CORRECT_GOAL)
                .filter(goal -> mix.isPresent() && solveGoal(goal).isGoalMet(goal))
                .toList();
    }

    @Override
    public GoalResult evaluateGoal(Goal goal) {
        int passedCount = animation.countKeys(CheckedKey::hasPassed);
        String summary = NumberFormats.formatCount(countFalsePositives()) + " of "
                + NumberFormats.formatCount(passedCount, "“possibly” answer")
                + (countFalsePositives() == 1 ? " is" : " are") + " wrong";
        if (isGoalMet(goal)) {
            return GoalResult.ofMet(
                    "With " + NumberFormats.formatPercent(mix.orElseThrow().memberFraction()) + " members, " + summary
                            + ", though only "
                            + NumberFormats.formatPercent(
                                    (double) countFalsePositives() / animation.countKeys(CheckedKey::isNonMember))
                            + " of the non-members pass.");
        }
        return GoalResult.ofFailed(
                goal.equals(HALF_FALSE_GOAL) && getFalseDiscoveryRate() < 0.5
                        ? "Only " + summary + ". Members outnumber the non-members that pass, so make members rarer."
                        : summary + ". It takes more members to outweigh the non-members that pass.");
    }

    @Override
    public ProbeFigure solveGoal(Goal goal) {
        List<ProbeFigure> candidates = IntStream.range(0, QueryMix.SLIDER_VALUES.size())
                .mapToObj(sliderIndex -> withSliderValue(MEMBERS_INPUT, sliderIndex))
                .toList();
        return goal.equals(HALF_FALSE_GOAL)
                ? Collections.min(
                        candidates,
                        Comparator.comparingDouble(candidate -> Math.abs(candidate.getFalseDiscoveryRate() - 0.5)))
                : candidates.stream()
                        .filter(candidate -> candidate.isGoalMet(goal))
                        .findFirst()
                        .orElse(this);
    }

    private boolean isGoalMet(Goal goal) {
        return goal.equals(HALF_FALSE_GOAL)
                ? getFalseDiscoveryRate() >= 0.4 && getFalseDiscoveryRate() <= 0.6
                : countFalsePositives() > 0 && getFalseDiscoveryRate() <= 0.1;
    }

    private int countFalsePositives() {
        return animation.countKeys(CheckedKey::isFalsePositive);
    }

    private double getFalseDiscoveryRate() {
        return (double) countFalsePositives() / Math.max(1, animation.countKeys(CheckedKey::hasPassed));
    }
}
