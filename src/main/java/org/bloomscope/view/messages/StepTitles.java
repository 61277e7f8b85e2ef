package org.bloomscope.view.messages;

import java.util.List;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;

/** Formats short titles for the steps in a list. */
public final class StepTitles {
    private StepTitles() {}

    public static String getVerb(Command command) {
        return switch (command) {
            case Command.Add _, Command.AddAll _ -> "add";
            case Command.Check _, Command.CheckAll _ -> "check";
            case Command.Remove _ -> "remove";
            case Command.Configure _ -> "rebuild";
            case Command.Define _ -> "place";
            case Command.Load _ -> "given array";
            case Command.Combine combine -> combine.operation() == SetOperation.UNION ? "union" : "intersect";
            case Command.Reset _ -> "reset";
            case Command.Clear _ -> "clear";
            case Command.ShowNote _ -> "note";
        };
    }

    public static String formatTitle(Command command) {
        return formatTitle(command, List.of());
    }

    /**
     * Returns a title such as "add apple", "check 100 words" or "rebuild". An abbreviated key stays distinct from the
     * keys of {@code listedSteps}.
     */
    public static String formatTitle(Command command, List<StepDefinition> listedSteps) {
        List<String> keys = command.keys();
        if (keys instanceof NumberRange range) {
            return getVerb(command) + " " + range.getStart() + ".." + range.getEnd();
        }
        return getVerb(command)
                + (keys.isEmpty()
                        ? ""
                        : " "
                                + (keys.size() == 1
                                        ? LabelAbbreviator.forKeyLists(listedSteps.stream()
                                                        .map(definition -> definition
                                                                .command()
                                                                .keys())
                                                        .filter(stepKeys -> stepKeys.size() == 1)
                                                        .toList())
                                                .abbreviateForColumn(keys.getFirst())
                                        : NumberFormats.formatCount(keys.size(), "key")));
    }
}
