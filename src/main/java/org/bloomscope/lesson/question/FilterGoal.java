package org.bloomscope.lesson.question;

import java.util.List;
import java.util.function.Function;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.interactive.model.GoalResult;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.filter.CellNames;

/**
 * A goal to achieve on the live filter. Each attempt is evaluated against the filter's state, so any solution is
 * accepted.
 */
public enum FilterGoal implements NamedConstant {
    ADD("add", "Add any key"),
    SHARE_CELL("share", "Add a key that shares a cell"),
    TRUE_NEGATIVE("stop", "Get a “definitely not”"),
    NEAR_MISS("near-miss", "Pass the first hash, then be rejected"),
    FALSE_POSITIVE("fool", "Find a false positive"),
    MAKE_POSITIVE("pass", "Make a key pass without adding it"),
    FALSE_NEGATIVE("break", "Cause a false negative by removing a key"),
    MAKE_NEGATIVE("cure", "Change the parameters until a key is rejected"),
    GROW("grow", "Add keys until the filter grows");

    private final String storedName;

    private final String title;

    FilterGoal(String storedName, String title) {
        this.storedName = storedName;
        this.title = title;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    /** Returns the title that the lesson editor lists. */
    public String getTitle() {
        return title;
    }

    /** Returns the default instruction, used when the author wrote no question text. */
    String formatInstruction(String target) {
        return switch (this) {
            case MAKE_POSITIVE -> "Make " + TextUtils.quote(target) + " pass, without adding it.";
            case FALSE_NEGATIVE ->
                "Cause a false negative for " + TextUtils.quote(target) + ", by removing another key.";
            case MAKE_NEGATIVE -> "Change the parameters until " + TextUtils.quote(target) + " is rejected.";
            case ADD, SHARE_CELL, TRUE_NEGATIVE, NEAR_MISS, FALSE_POSITIVE, GROW -> title + ".";
        };
    }

    /** Returns whether a filter of {@code kind} can meet this goal. */
    boolean isApplicableTo(FilterKind kind) {
        return this == FALSE_NEGATIVE ? kind.getRemoval() != FilterKind.Removal.NONE : this != GROW || kind.canGrow();
    }

    /** Returns whether the goal's name must be followed by a target key. */
    public boolean requiresTargetKey() {
        return this == MAKE_POSITIVE || this == FALSE_NEGATIVE || this == MAKE_NEGATIVE;
    }

    /** Returns the operation that Enter in the key field performs for this goal. */
    public ControlsViewModel.Tool getTool() {
        return switch (this) {
            case ADD, SHARE_CELL, MAKE_POSITIVE, GROW -> ControlsViewModel.Tool.ADD;
            case TRUE_NEGATIVE, NEAR_MISS, FALSE_POSITIVE -> ControlsViewModel.Tool.CHECK;
            case FALSE_NEGATIVE -> ControlsViewModel.Tool.REMOVE;
            case MAKE_NEGATIVE -> ControlsViewModel.Tool.PARAMETERS;
        };
    }

    /** Evaluates the learner's latest step. {@code initialState} is the filter's state when the goal was set. */
    GoalResult evaluateAttempt(String target, FilterState initialState, ExecutedStep attempt) {
        return switch (this) {
            case ADD, SHARE_CELL ->
                isAdd(attempt.getCommand())
                        ? evaluateKeys(attempt.getCommand().keys(), key -> evaluateAdd(key, attempt))
                        : evaluateWrongTool(attempt);
            case TRUE_NEGATIVE, NEAR_MISS, FALSE_POSITIVE ->
                switch (attempt.getCommand()) {
                    case Command.Check check -> evaluateCheck(check.key(), attempt.getStateAfter());
                    case Command.CheckAll _ -> evaluateBulkCheck(attempt);
                    default -> evaluateWrongTool(attempt);
                };
            case MAKE_POSITIVE, FALSE_NEGATIVE, MAKE_NEGATIVE -> evaluateTarget(target, attempt);
            case GROW -> evaluateGrowth(initialState, attempt);
        };
    }

    private static boolean isAdd(Command command) {
        return command instanceof Command.Add || command instanceof Command.AddAll;
    }

    /**
     * Returns feedback that names what {@code attempt} did and the control that this goal needs. It is not counted as
     * incorrect.
     */
    private GoalResult evaluateWrongTool(ExecutedStep attempt) {
        List<String> keys = attempt.getCommand().keys();
        String keysText =
                keys.size() == 1 ? TextUtils.quote(keys.getFirst()) : NumberFormats.formatCount(keys.size(), "key");
        String action = switch (attempt.getCommand()) {
            case Command.Add _, Command.AddAll _ -> "You added " + keysText + ". ";
            case Command.Check _, Command.CheckAll _ -> "You checked " + keysText + ", which changes nothing. ";
            case Command.Remove _ -> "You removed " + keysText + ". ";
            default -> "";
        };
        return GoalResult.ofInProgress(action
                + switch (getTool()) {
                    case ADD -> "Use Add for this goal.";
                    case CHECK -> "Use Check for this goal.";
                    case REMOVE -> "Use Remove for this goal.";
                    case PARAMETERS -> "Change the settings for this goal.";
                });
    }

    /** Returns the result of the first key that meets the goal. A single key returns its result even if it does not. */
    private static GoalResult evaluateKeys(List<String> keys, Function<String, GoalResult> keyEvaluator) {
        return keys.size() == 1 ? keyEvaluator.apply(keys.getFirst()) : findFirstSuccess(keys, keyEvaluator);
    }

    private static GoalResult findFirstSuccess(List<String> keys, Function<String, GoalResult> keyEvaluator) {
        return keys.stream()
                .map(keyEvaluator)
                .filter(goalResult -> goalResult.status() == GoalResult.Status.MET)
                .findFirst()
                .orElse(GoalResult.ofFailedByChance("None of those keys meets the goal."));
    }

    private GoalResult evaluateGrowth(FilterState initialState, ExecutedStep attempt) {
        String keyCount = NumberFormats.formatCount(
                attempt.getStateAfter().getGroundTruth().size(), "key");
        if (attempt.getStateAfter().getFilter().getTables().size()
                        > initialState.getFilter().getTables().size()
                && !(attempt.getCommand() instanceof Command.Configure)) {
            return GoalResult.ofMet("It grew, and now holds " + keyCount + ".");
        }
        return isAdd(attempt.getCommand())
                ? GoalResult.ofInProgress("It holds " + keyCount + ", and has not grown. Add more.")
                : evaluateWrongTool(attempt);
    }

    private GoalResult evaluateAdd(String key, ExecutedStep attempt) {
        FilterState before = attempt.getStateBefore();
        if (before.getGroundTruth().contains(before.normalizeKey(key))) {
            return GoalResult.ofFailed(TextUtils.quote(key) + " is in already. Add a new one.");
        }
        if (!attempt.getStateAfter().getGroundTruth().contains(before.normalizeKey(key))) {
            return GoalResult.ofFailed(TextUtils.quote(key) + " did not go in.");
        }
        CellNames names = CellNames.of(attempt.getStateAfter());
        List<Long> cells =
                attempt.getStateAfter().getCellIndexes(key).stream().distinct().toList();
        List<Long> shared = cells.stream()
                .filter(cell -> cell < before.getFilter().getShape().cellCount()
                        && before.getFilter().getCell(cell) != 0)
                .toList();
        if (this == ADD) {
            return GoalResult.ofMet(TextUtils.quote(key) + " is now just " + names.formatCells(cells) + ".");
        }
        return shared.isEmpty()
                ? GoalResult.ofFailedByChance(
                        TextUtils.quote(key) + " landed on " + names.formatCells(cells) + ", which no other key had.")
                : GoalResult.ofMet(TextUtils.quote(key) + " shares " + names.formatCells(shared) + ".");
    }

    private GoalResult evaluateCheck(String key, FilterState state) {
        String quoted = TextUtils.quote(key);
        CellNames names = CellNames.of(state);
        Trace check = state.getFilter().check(key);
        long readCount =
                check.events().stream().filter(event -> event.type().isRead()).count();
        if (state.getGroundTruth().contains(state.normalizeKey(key))) {
            return GoalResult.ofFailed(quoted + " was added, so “possibly” is a true positive. Try one that was not.");
        }
        if (check.succeeded()) {
            return this == FALSE_POSITIVE
                    ? GoalResult.ofMet(quoted + " is not in the set, and still got “possibly”.")
                    : GoalResult.ofFailedByChance(quoted + " happens to be a false positive.");
        }
        if (this == FALSE_POSITIVE) {
            return GoalResult.ofFailedByChance(quoted + " was rejected"
                    + (state.hasFixedPlacement() && !check.getDecidingCells().isEmpty()
                            ? " by "
                                    + names.formatCell(check.getDecidingCells().getLast())
                                    + ", which is 0. It must land only on " + NumberFormats.pluralize(names.noun())
                                    + " that are set."
                            : "."));
        }
        return this == TRUE_NEGATIVE || readCount > 1
                ? GoalResult.ofMet(quoted + " was rejected after " + NumberFormats.formatCount(readCount, "read") + ".")
                : GoalResult.ofFailedByChance(quoted + " was rejected at once. Its first hash must land on a "
                        + names.noun() + " that is set.");
    }

    /** Evaluates a bulk check, which meets the goal if any of its keys does. */
    private GoalResult evaluateBulkCheck(ExecutedStep attempt) {
        return findFirstSuccess(
                attempt.getResult()
                        .getKeys(this == FALSE_POSITIVE ? CheckOutcome.FALSE_POSITIVE : CheckOutcome.TRUE_NEGATIVE),
                key -> evaluateCheck(key, attempt.getStateAfter()));
    }

    private GoalResult evaluateTarget(String target, ExecutedStep attempt) {
        FilterState state = attempt.getStateAfter();
        String quoted = TextUtils.quote(target);
        boolean isMember = state.getGroundTruth().contains(state.normalizeKey(target));
        boolean passes = state.getFilter().mightContain(target);
        if (this == FALSE_NEGATIVE) {
            if (isMember && !passes) {
                return GoalResult.ofMet(quoted + " is still in the set, but now gets “definitely not”.");
            }
            if (!(attempt.getCommand() instanceof Command.Remove remove)) {
                return evaluateWrongTool(attempt);
            }
            return GoalResult.ofFailed(
                    isMember
                            ? "Removing " + TextUtils.quote(remove.key()) + " left " + quoted + " intact. It needs "
                                    + CellNames.of(state).formatCells(state.getCellIndexes(target)) + "."
                            : quoted + " must stay in the set. Add it back, and remove something else.");
        }
        if (isMember) {
            return GoalResult.ofFailed(quoted + " itself must stay out. Press Back to start again.");
        }
        if (this == MAKE_POSITIVE) {
            if (passes) {
                return GoalResult.ofMet(quoted + " was never added, but now gets “possibly”.");
            }
            return isAdd(attempt.getCommand()) ? evaluateInsufficientAdd(target, attempt) : evaluateWrongTool(attempt);
        }
        if (!(attempt.getCommand() instanceof Command.Configure)) {
            return evaluateWrongTool(attempt);
        }
        String subject = "With " + BoardMessages.describeConfig(state.getConfig()) + ", " + quoted;
        return passes
                ? GoalResult.ofInProgress(subject + " still gets “possibly”.")
                : GoalResult.ofMet(subject + " gets “definitely not”.");
    }

    /** Evaluates an add after which {@code target} still gets "definitely not". */
    private static GoalResult evaluateInsufficientAdd(String target, ExecutedStep attempt) {
        FilterState state = attempt.getStateAfter();
        List<Long> clearCells = findClearCells(state, target);
        if (clearCells.isEmpty()) {
            return GoalResult.ofFailedByChance(TextUtils.quote(target) + " still gets “definitely not”.");
        }
        CellNames names = CellNames.of(state);
        String remaining = TextUtils.quote(target) + " still needs " + names.formatCells(clearCells) + ".";
        if (clearCells.size() < findClearCells(attempt.getStateBefore(), target).size()) {
            return GoalResult.ofInProgress("That helped. " + remaining);
        }
        String addedCellsText = attempt.getCommand() instanceof Command.Add add
                ? TextUtils.quote(add.key()) + " landed on "
                        + names.formatCells(state.getCellIndexes(add.key()).stream()
                                .distinct()
                                .toList()) + ". "
                : "";
        // A numeric formula can be solved by hand, so an incorrect key counts as an error instead of a random failure.
        return state.getConfig().scheme() instanceof FormulaScheme formulas && formulas.isNumeric()
                ? GoalResult.ofFailed(addedCellsText + remaining)
                : GoalResult.ofFailedByChance(addedCellsText + remaining);
    }

    /**
     * Returns the cells of {@code key} that hold 0. It is empty for a kind whose check does not test cells against 0.
     */
    private static List<Long> findClearCells(FilterState state, String key) {
        return state.hasFixedPlacement()
                ? state.getCellIndexes(key).stream()
                        .distinct()
                        .filter(cell -> state.getFilter().getCell(cell) == 0)
                        .toList()
                : List.of();
    }
}
