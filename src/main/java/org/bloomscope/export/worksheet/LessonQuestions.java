package org.bloomscope.export.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.Filter;
import org.bloomscope.core.Trace;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.exercise.problem.ExampleFilter;
import org.bloomscope.lesson.question.AnswerFormat;
import org.bloomscope.lesson.question.CellsAnswer;
import org.bloomscope.lesson.question.FigureGoalAnswer;
import org.bloomscope.lesson.question.FilterGoalAnswer;
import org.bloomscope.lesson.question.ResolvedQuestion;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.PublicStepDefinition;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.SlideLabels;
import org.bloomscope.view.messages.StepTitles;
import org.bloomscope.view.messages.filter.CellNames;

/** The questions of a lesson, each with the screen content that accompanies it. */
public record LessonQuestions(String title, List<WorksheetItem> items) {
    public static final LessonQuestions NONE = new LessonQuestions("", List.of());
    public static final int MAX_QUESTIONS = 100;

    private static final int MAX_LISTED_KEYS = 20;

    public static LessonQuestions of(String title, ExecutionHistory history, Notation notation) {
        List<WorksheetItem> items = new ArrayList<>();
        for (int stepNumber = 1; stepNumber <= history.size(); stepNumber++) {
            ExecutedStep step = history.getStep(stepNumber);
            Optional<ResolvedQuestion> stepQuestion = ResolvedQuestion.from(step);
            if (stepQuestion.isPresent()) {
                items.add(createItem(
                        title,
                        history,
                        stepNumber,
                        stepQuestion.get(),
                        describeLastKey(history, stepNumber),
                        notation));
            }
            if (step.hasPrediction()) {
                items.add(createItem(
                        title,
                        history,
                        stepNumber,
                        ResolvedQuestion.createPrediction(step),
                        describeHashResults(
                                step.getStateBefore(), step.getCommand().keys().getFirst()),
                        notation));
            }
            if (items.size() > MAX_QUESTIONS) {
                throw new InvalidInputException("A sheet can take up to " + MAX_QUESTIONS
                        + " of a lesson’s questions, and this lesson has more.");
            }
        }
        if (items.isEmpty()) {
            throw new InvalidInputException("That lesson has no questions to put on a sheet.");
        }
        return new LessonQuestions(title, items);
    }

    private static WorksheetItem createItem(
            String lessonTitle,
            ExecutionHistory history,
            int stepNumber,
            ResolvedQuestion question,
            String keyDescription,
            Notation notation) {
        ExecutedStep step = history.getStep(stepNumber);
        PublicStepDefinition definition = step.getDefinition();
        boolean hasFilter = isFilterVisible(step);
        FilterState state = step.getStateBefore();
        String title = Markup.toPlainText(definition.display().title());
        return new WorksheetItem(
                "own",
                !title.isEmpty() ? title : lessonTitle.isEmpty() ? "Question" : lessonTitle,
                filterNonEmpty(
                        WorksheetText.ofMarkup(definition.noteAfter() ? "" : definition.note()),
                        WorksheetText.ofPlainText(
                                hasFilter
                                        ? TextUtils.joinSentences(
                                                describeFilter(state, definition.display()), keyDescription)
                                        : ""),
                        WorksheetText.ofPlainText(
                                describeGoalInstructions(question.format(), lessonTitle, stepNumber))),
                definition.display().image().filter(_ -> definition.display().scene() instanceof Scene.Slide),
                hasFilter ? formatHashes(step, question, notation) : List.of(),
                hasFilter
                        ? createCellRanges(
                                state.getFilter(), definition.display().cells())
                        : List.of(),
                List.of(WorksheetField.Custom.of(question)),
                filterNonEmpty(
                        WorksheetText.ofMarkup(question.explanation()),
                        WorksheetText.ofMarkup(definition.noteAfter() ? definition.note() : "")),
                Map.of("step", stepNumber));
    }

    private static List<WorksheetText> filterNonEmpty(WorksheetText... texts) {
        return Stream.of(texts).filter(text -> !text.source().isEmpty()).toList();
    }

    /**
     * Returns whether to include the lesson's filter. Some scenes depict a different filter, so including it would
     * mislead.
     */
    private static boolean isFilterVisible(ExecutedStep step) {
        return switch (step.getDefinition().display().scene()) {
            case Scene.Board _, Scene.NonMembers _, Scene.CloseUp _, Scene.Derivation _ -> true;
            case Scene.Slide _ -> !step.getStateBefore().getFilter().isEmpty();
            case Scene.Screen _, Scene.Memory _, Scene.Tuning _, Scene.HalfFull _ -> false;
        };
    }

    private static String describeFilter(FilterState state, StepDisplay display) {
        int keyCount = state.getGroundTruth().size();
        List<String> keys = state.getGroundTruth()
                .streamKeys()
                .limit(MAX_LISTED_KEYS + 1L)
                .map(TextUtils::quote)
                .toList();
        CellNames names = CellNames.of(state);
        List<String> highlightedCells = display.cells().stream()
                .filter(cell -> cell < state.getFilter().getShape().cellCount())
                .map(names::formatLocation)
                .toList();
        return TextUtils.joinSentences(
                SlideLabels.describeConfig(state.getConfig()) + ".",
                state.hasUnknownKeys() ? "It began from an array whose keys are not known." : "",
                keyCount == 0 || display.panel() == StepDisplay.Panel.NONE
                        ? ""
                        : "Added: "
                                + (keyCount > MAX_LISTED_KEYS
                                        ? NumberFormats.formatCount(keyCount, "key")
                                        : TextUtils.formatList(keys))
                                + ".",
                highlightedCells.isEmpty()
                        ? ""
                        : "Look at "
                                + (highlightedCells.size() == 1 ? names.noun() : NumberFormats.pluralize(names.noun()))
                                + " " + TextUtils.formatList(highlightedCells) + ".");
    }

    /** Describes the last key operation, which a narration step still displays and its question may refer to. */
    private static String describeLastKey(ExecutionHistory history, int stepNumber) {
        ExecutedStep step = history.getStep(stepNumber);
        if (!step.isNoteOnly()
                || step.getDefinition().hasHighlightedCells()
                || !(step.getDefinition().display().scene() instanceof Scene.Board)) {
            return "";
        }
        ExecutedStep displayedStep =
                history.createSnapshot(history.getLastFrameOf(stepNumber), true).displayedStep();
        return displayedStep.getCommand() instanceof Command.KeyCommand lastCommand
                ? TextUtils.joinSentences(
                        "The last step was to " + StepTitles.getVerb(lastCommand) + " "
                                + TextUtils.quote(lastCommand.key()) + ".",
                        // The key's cells are then the answer to an earlier problem on the worksheet.
                        ResolvedQuestion.from(displayedStep)
                                        .filter(question -> question.format() instanceof CellsAnswer)
                                        .isPresent()
                                ? ""
                                : describeHashResults(step.getStateBefore(), lastCommand.key()))
                : "";
    }

    /**
     * Lists the hash results of {@code key}, or returns "" for formula and table schemes, which students can evaluate
     * manually.
     */
    private static String describeHashResults(FilterState state, String key) {
        HashScheme scheme = state.getConfig().scheme();
        if (scheme instanceof FormulaScheme || scheme instanceof TableScheme) {
            return "";
        }
        Trace check = state.getFilter().check(key);
        CellNames names = CellNames.of(state);
        List<String> results = check.hashes().stream()
                .map(hash -> switch (hash.getTarget()) {
                    case CELL -> names.formatCell(hash.cell());
                    case TABLE -> names.getTable(hash.cell()).name();
                    case NOTHING -> "fingerprint " + hash.detail();
                })
                .toList();
        return results.isEmpty()
                ? ""
                : "The hashes of " + TextUtils.quote(key) + " give " + TextUtils.formatList(results) + ".";
    }

    private static String describeGoalInstructions(AnswerFormat form, String lessonTitle, int step) {
        return form instanceof FilterGoalAnswer || form instanceof FigureGoalAnswer
                ? "You can try this in Bloomscope, at step " + step + " of "
                        + (lessonTitle.isEmpty() ? "the lesson" : "“" + lessonTitle + "”")
                        + ". Write down what you did, and what happened."
                : "";
    }

    private static List<String> formatHashes(ExecutedStep step, ResolvedQuestion question, Notation notation) {
        FilterState state = step.getStateBefore();
        FilterConfig settings = state.getConfig();
        if (settings.scheme() instanceof TableScheme table) {
            return table.rows().entrySet().stream()
                    .map(row -> TextUtils.abbreviate(row.getKey()) + ": " + TextUtils.formatList(row.getValue()))
                    .toList();
        }
        if (settings.scheme() instanceof ClassicScheme
                && question.format() instanceof CellsAnswer
                && !step.isNoteOnly()) {
            return IntStream.range(0, settings.getHashCount())
                    .mapToObj(hash -> "h" + (hash + 1) + ": "
                            + state.getFilter().explainHash("", hash).rule())
                    .toList();
        }
        List<String> formulas = BoardMessages.formatFormulas(settings, notation);
        return formulas.isEmpty()
                ? formulas
                : Stream.concat(formulas.stream(), Stream.of(BoardMessages.formatModulus(settings, notation)))
                        .toList();
    }

    private static List<CellRange> createCellRanges(Filter filter, List<Integer> highlightedCells) {
        List<Integer> cells = ExampleFilter.getCells(filter);
        return filter.getTables().stream()
                .map(table -> new CellRange(
                        table.name(),
                        0,
                        cells.subList((int) table.firstIndex(), (int) (table.firstIndex() + table.cellCount())),
                        highlightedCells.stream()
                                .filter(table::containsCell)
                                .map(cell -> cell - (int) table.firstIndex())
                                .collect(Collectors.toSet())))
                .toList();
    }
}
