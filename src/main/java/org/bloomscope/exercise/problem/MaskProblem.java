package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ChoiceOptions;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.exercise.grading.QuantityField;
import org.bloomscope.exercise.grading.QuantityUnit;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDisplay;

/** Asks for the byte index and the mask of a bit. The first cell of a byte is its most significant bit. */
public record MaskProblem(
        @JsonProperty("bits") int bits,
        @JsonProperty("position") int position) implements Problem {
    private static final int BITS = 128;
    private static final int HIGHEST_BIT = 128;

    public record Answer(
            @JsonProperty("index") int index,
            @JsonProperty("mask") int mask) {}

    public static MaskProblem generate(SeededRandom random) {
        return SeededRandom.generateUntil(
                () -> new MaskProblem(BITS, random.nextIntBetween(Byte.SIZE, BITS - 1)),
                problem -> problem.createByteIndexField().hasDistinguishableErrors());
    }

    public int computeBitOffset() {
        return position % Byte.SIZE;
    }

    private QuantityField createByteIndexField() {
        int index = computeAnswer().index();
        return QuantityField.of(QuantityUnit.BYTE, (double) index)
                .withKnownError(ErrorType.ONE_BASED_BYTE_INDEX, index + 1)
                .withKnownError(ErrorType.REMAINDER_FOR_BYTE, computeBitOffset());
    }

    public ChoiceOptions<Integer> createMaskOptions() {
        ChoiceOptions<Integer> masks = ChoiceOptions.of(computeAnswer().mask())
                .withDistractor(ErrorType.MASK_BIT_ORDER_REVERSED, 1 << computeBitOffset())
                .withDistractor(
                        ErrorType.ONE_BASED_INDEX, HIGHEST_BIT >> Math.floorMod(computeBitOffset() - 1, Byte.SIZE))
                .withDistractor(
                        ErrorType.MASK_FROM_BYTE_INDEX,
                        HIGHEST_BIT >> (computeAnswer().index() % Byte.SIZE));
        // If two errors give the same mask, an inverted mask is added as the fourth option.
        return masks.getValues().size() < 4
                ? masks.withDistractor(ErrorType.MASK_INVERTED, 255 - (1 << computeBitOffset()))
                : masks;
    }

    @Override
    public List<AnswerField> createFields() {
        return List.of(createByteIndexField(), createMaskOptions().toField());
    }

    @Override
    public DemoScript createSolution() {
        int first = position - computeBitOffset();
        DemoScript added = ExampleFilter.ofTable(bits, Stream.of(new ExampleFilter.Row("key", List.of(position))))
                .createScript(Stream.of(new Command.Add("key")));
        StepDisplay byteDisplay = StepDisplay.DEFAULT.withCells(
                IntStream.range(first, first + Byte.SIZE).boxed().toList());
        return SolutionScenes.appendDisplays(added, byteDisplay);
    }

    @Override
    public Answer computeAnswer() {
        return new Answer(position / Byte.SIZE, HIGHEST_BIT >> computeBitOffset());
    }
}
