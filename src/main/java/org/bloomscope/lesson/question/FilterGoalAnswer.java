package org.bloomscope.lesson.question;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.FalsePositiveFinder;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.messages.StepTitles;

/**
 * A goal that is met by operating on the live filter.
 *
 * @param target the goal's target key, or an empty string
 * @param initialState the filter's state when the goal is set
 * @param exampleKeys keys that {@link #findSolution} tries first, for a false positive or a false negative
 */
public record FilterGoalAnswer(FilterGoal goal, String target, FilterState initialState, List<String> exampleKeys)
        implements AnswerFormat {
    private static final int MAX_CANDIDATES = 4_000;
    private static final int MAX_ADDS = 500;
    private static final Pattern QUOTED_KEY = Pattern.compile("“([^”]+)”");

    /** Parses a goal such as "fool" or "break banana". The keys quoted in {@code explanation} are its examples. */
    static FilterGoalAnswer parse(String goalText, String explanation, FilterState initialState) {
        String[] tokens = goalText.split(" ", 2);
        FilterGoal goal = EnumNames.parse(FilterGoal.class, "goal", tokens[0]);
        if (goal.requiresTargetKey() != (tokens.length == 2)) {
            throw new InvalidInputException("The goal " + TextUtils.quote(tokens[0])
                    + (goal.requiresTargetKey() ? " needs a key after it." : " takes no key."));
        }
        String target = goal.requiresTargetKey() ? TextUtils.normalizeKey(tokens[1]) : "";
        // A key that the hash scheme rejects fails here, and not at the learner's first attempt.
        if (goal.requiresTargetKey()
                && initialState.getFilter().mightContain(target) == (goal == FilterGoal.MAKE_POSITIVE)) {
            throw new InvalidInputException("The goal is met before the learner begins.");
        }
        List<String> exampleKeys = new ArrayList<>();
        for (Matcher matcher = QUOTED_KEY.matcher(explanation); matcher.find(); ) {
            exampleKeys.add(matcher.group(1));
        }
        return new FilterGoalAnswer(goal, target, initialState, List.copyOf(exampleKeys));
    }

    public GoalResult evaluateAttempt(ExecutedStep attempt) {
        try {
            return goal.evaluateAttempt(target, initialState, attempt);
        } catch (InvalidInputException e) {
            return GoalResult.ofInProgress(e.getMessageWithoutLocation());
        }
    }

    /**
     * Returns a failed result if {@code command} on {@code state} would make the goal unreachable, and so must not run.
     */
    public Optional<GoalResult> findRejection(Command command, FilterState state) {
        boolean changesMembership = switch (goal) {
            case MAKE_POSITIVE, MAKE_NEGATIVE -> command instanceof Command.Add || command instanceof Command.AddAll;
            case FALSE_NEGATIVE -> command instanceof Command.Remove;
            case ADD, SHARE_CELL, TRUE_NEGATIVE, NEAR_MISS, FALSE_POSITIVE, GROW -> false;
        };
        if (!changesMembership || !includesTarget(command, state)) {
            return Optional.empty();
        }
        return Optional.of(GoalResult.ofFailed(TextUtils.quote(target)
                + (goal == FilterGoal.FALSE_NEGATIVE
                        ? " must stay in the set, so it was not removed."
                        : " must stay out of the set, so it was not added.")));
    }

    private boolean includesTarget(Command command, FilterState state) {
        try {
            return command.keys().stream().map(state::normalizeKey).anyMatch(state.normalizeKey(target)::equals);
        } catch (InvalidInputException _) {
            // The editor reports the invalid key when the command runs.
            return false;
        }
    }

    /** Returns commands that meet the goal, or an empty list if the search finds none. */
    public List<Command> findSolution() {
        Stream<String> nonMembers =
                NonMemberGenerator.streamNonMembers(initialState).limit(MAX_CANDIDATES);
        Stream<Command> candidates = switch (goal) {
            case ADD, SHARE_CELL -> nonMembers.map(Command.Add::new);
            case TRUE_NEGATIVE, NEAR_MISS -> nonMembers.map(Command.Check::new);
            case FALSE_POSITIVE ->
                new FalsePositiveFinder().find(initialState).key().stream().map(Command.Check::new);
            case FALSE_NEGATIVE ->
                initialState.getConfig().kind().getRemoval() == FilterKind.Removal.NONE
                        ? Stream.empty()
                        : Stream.concat(initialState.getGroundTruth().streamKeys(), nonMembers)
                                .filter(initialState.getFilter()::mightContain)
                                .map(Command.Remove::new);
            case MAKE_NEGATIVE -> createResizeCommands();
            case MAKE_POSITIVE, GROW ->
                Stream.of(new Command.AddAll(findKeysToAdd(nonMembers)))
                        .filter(list -> !list.keys().isEmpty())
                        .map(Command.class::cast);
        };
        return findExample().or(() -> candidates.filter(this::isMetBy).findFirst()).stream()
                .toList();
    }

    private Optional<Command> findExample() {
        if (goal != FilterGoal.FALSE_POSITIVE && goal != FilterGoal.FALSE_NEGATIVE) {
            return Optional.empty();
        }
        for (String key : exampleKeys) {
            try {
                Command command = goal == FilterGoal.FALSE_POSITIVE ? new Command.Check(key) : new Command.Remove(key);
                if (isMetBy(command)) {
                    return Optional.of(command);
                }
            } catch (InvalidInputException _) {
                // The quoted text is not a valid key.
            }
        }
        return Optional.empty();
    }

    @Override
    public String answer() {
        return findSolution().stream()
                .map(command -> "to " + StepTitles.formatTitle(command))
                .findFirst()
                .orElse("");
    }

    @Override
    public Optional<Boolean> gradeResponse(String response) {
        return Optional.empty();
    }

    private boolean isMetBy(Command command) {
        try {
            return evaluateAttempt(new ExecutedStep(new StepDefinition(command), initialState))
                            .status()
                    == GoalResult.Status.MET;
        } catch (InvalidInputException _) {
            return false;
        }
    }

    private Stream<Command> createResizeCommands() {
        FilterConfig config = initialState.getConfig();
        ParameterSpec sizeParameter = config.kind().getParameterSpecs().getFirst();
        return LongStream.iterate(
                        2L * config.get(sizeParameter), value -> value <= sizeParameter.max(), value -> 2 * value)
                .mapToObj(value -> new Command.Configure(config.with(sizeParameter, value)));
    }

    /**
     * Returns keys whose addition meets the goal, or an empty list. For {@code MAKE_POSITIVE}, only keys that set a clear cell
     * of the target are included.
     */
    private List<String> findKeysToAdd(Stream<String> nonMembers) {
        Filter filter = initialState.getFilter().copy();
        List<String> keys = new ArrayList<>();
        for (Iterator<String> iterator = nonMembers.iterator(); iterator.hasNext() && keys.size() < MAX_ADDS; ) {
            String key = iterator.next();
            if (goal == FilterGoal.GROW
                    || (!key.equals(initialState.normalizeKey(target)) && setsTargetCell(filter, key))) {
                filter.add(key);
                keys.add(key);
                if (goal == FilterGoal.GROW
                        ? filter.getTables().size()
                                > initialState.getFilter().getTables().size()
                        : filter.mightContain(target)) {
                    return keys;
                }
            }
        }
        return List.of();
    }

    private boolean setsTargetCell(Filter filter, String key) {
        long[] targetCells = filter.computeIndexes(target);
        return Arrays.stream(filter.computeIndexes(key))
                .anyMatch(cell -> filter.getCell(cell) == 0
                        && Arrays.stream(targetCells).anyMatch(targetCell -> targetCell == cell));
    }
}
