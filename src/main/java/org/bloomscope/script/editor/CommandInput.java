package org.bloomscope.script.editor;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.KeyListInput;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.SetOperation;
import org.bloomscope.script.model.Command;

/** The editable text form of a command on a key, a range, a short set literal or an array. */
public record CommandInput(Action action, String input) {
    private static final int MAX_LIST_SIZE = 50;

    public enum Action {
        ADD("Add"),
        CHECK("Check"),
        ASK("Predict, then check"),
        REMOVE("Remove"),
        UNION("Union with"),
        INTERSECTION("Intersect with"),
        ARRAY("Start from the array");

        private final String title;

        Action(String title) {
            this.title = title;
        }

        public String getTitle() {
            return title;
        }
    }

    /**
     * Returns the text form of {@code command}, or empty if it has no key or its list cannot be written on one line.
     */
    public static Optional<CommandInput> of(Command command) {
        return switch (command) {
            case Command.Add(String key) -> Optional.of(new CommandInput(Action.ADD, key));
            case Command.Check(String key, boolean ask) ->
                Optional.of(new CommandInput(ask ? Action.ASK : Action.CHECK, key));
            case Command.Remove(String key) -> Optional.of(new CommandInput(Action.REMOVE, key));
            case Command.Load(List<Integer> cells) ->
                Optional.of(new CommandInput(Action.ARRAY, CellArrayParser.formatDigits(cells)));
            case Command.AddAll(List<String> keys) -> ofList(Action.ADD, keys);
            case Command.CheckAll(List<String> keys) -> ofList(Action.CHECK, keys);
            case Command.Combine(SetOperation operation, List<String> keys) ->
                ofList(operation == SetOperation.UNION ? Action.UNION : Action.INTERSECTION, keys);
            case Command.Configure _, Command.Define _, Command.Reset _, Command.Clear _, Command.ShowNote _ ->
                Optional.empty();
        };
    }

    private static Optional<CommandInput> ofList(Action action, List<String> keys) {
        return formatKeys(keys).map(list -> new CommandInput(action, list));
    }

    private static Optional<String> formatKeys(List<String> keys) {
        if (keys instanceof NumberRange range) {
            return Optional.of(range.getStart() + ".." + range.getEnd());
        }
        return Optional.of(keys)
                .filter(list -> !list.isEmpty() && list.size() <= MAX_LIST_SIZE)
                .map(list -> "{" + String.join(", ", list) + "}")
                // A key may itself contain a comma or a brace.
                .filter(set -> KeyListInput.parseSetLiteral(set).equals(Optional.of(keys)));
    }

    /** Parses the command. Throws {@link org.bloomscope.common.text.InvalidInputException} if {@code input} is invalid for the action. */
    public Command toCommand() {
        return switch (action) {
            case ADD ->
                parseKeyList()
                        .<Command>map(Command.AddAll::new)
                        .orElseGet(() -> new Command.Add(TextUtils.normalizeKey(input)));
            case CHECK, ASK ->
                parseKeyList()
                        .<Command>map(Command.CheckAll::new)
                        .orElseGet(() -> new Command.Check(TextUtils.normalizeKey(input), action == Action.ASK));
            case REMOVE -> new Command.Remove(TextUtils.normalizeKey(input));
            case UNION ->
                new Command.Combine(SetOperation.UNION, parseKeyList().orElseGet(() -> KeyListInput.parseKeys(input)));
            case INTERSECTION ->
                new Command.Combine(
                        SetOperation.INTERSECTION, parseKeyList().orElseGet(() -> KeyListInput.parseKeys(input)));
            case ARRAY -> new Command.Load(CellArrayParser.parse(input, CellArrayParser.MAX_CELL_VALUE));
        };
    }

    private Optional<List<String>> parseKeyList() {
        return NumberRange.parse(input)
                .<List<String>>map(range -> range)
                .or(() -> KeyListInput.parseSetLiteral(input)
                        .filter(keys -> !keys.isEmpty())
                        .map(keys -> keys.stream().map(TextUtils::normalizeKey).toList()));
    }
}
