package org.bloomscope.io.script;

import java.util.List;
import org.bloomscope.common.text.CellArrayParser;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberRange;
import org.bloomscope.core.SetOperation;
import org.bloomscope.io.script.BloomFormat.Op;
import org.bloomscope.script.model.Command;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Encodes a command as the JSON object of its step. */
final class CommandCodec {

    private CommandCodec() {}

    static ObjectNode write(Command command) {
        return switch (command) {
            case Command.Add(String key) -> createStepNode(Op.ADD).put("word", key);
            case Command.Check(String key, boolean ask) -> {
                ObjectNode step = createStepNode(Op.CHECK).put("word", key);
                yield ask ? step.put("ask", true) : step;
            }
            case Command.Remove(String key) -> createStepNode(Op.REMOVE).put("word", key);
            case Command.AddAll(List<String> keys) -> encodeKeyList(Op.ADD_ALL, Op.ADD_RANGE, keys);
            case Command.CheckAll(List<String> keys) -> encodeKeyList(Op.CHECK_ALL, Op.CHECK_RANGE, keys);
            case Command.Configure configure -> {
                ObjectNode step = createStepNode(Op.CONFIGURE).set("settings", ConfigCodec.write(configure.config()));
                yield configure.restoresDropped() ? step : step.put("restore", false);
            }
            case Command.Define(String key, List<Integer> indexes) ->
                createStepNode(Op.DEFINE).put("word", key).putPOJO("positions", indexes);
            case Command.Load(List<Integer> cells) ->
                createStepNode(Op.LOAD).put("cells", CellArrayParser.formatDigits(cells));
            case Command.Combine(SetOperation operation, List<String> keys) ->
                createStepNode(operation == SetOperation.UNION ? Op.UNION : Op.INTERSECT)
                        .putPOJO("words", List.copyOf(keys));
            case Command.Reset _ -> createStepNode(Op.RESET);
            case Command.Clear _ -> createStepNode(Op.CLEAR);
            case Command.ShowNote _ -> createStepNode(Op.SAY);
        };
    }

    private static ObjectNode encodeKeyList(Op listOp, Op rangeOp, List<String> keys) {
        return keys instanceof NumberRange range
                ? createStepNode(rangeOp).put("from", range.getStart()).put("to", range.getEnd())
                : createStepNode(listOp).putPOJO("words", keys);
    }

    private static ObjectNode createStepNode(Op op) {
        return JsonNodeFactory.instance.objectNode().put("op", EnumNames.format(op));
    }
}
