package org.bloomscope.script.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.playback.ExecutedStep;
import org.bloomscope.script.playback.ExecutionHistory;

/**
 * Infers the {@link RequestedConfig} from a script's steps, which store only resolved configurations. Each rebuild is
 * attributed to the fewest edits that produce it. A rebuild that changes nothing confirms its scheme as an explicit
 * choice.
 */
final class ConfigInference {
    private ConfigInference() {}

    static RequestedConfig inferRequest(ExecutionHistory history, int stepNumber) {
        // A lesson's author chose every setting up to the last annotated step explicitly.
        int firstStepNumber = Math.min(history.getLastAnnotatedStep(), stepNumber);
        RequestedConfig request = RequestedConfig.of(
                history.getStep(firstStepNumber).getStateAfter().getConfig());
        for (int number = firstStepNumber + 1; number <= stepNumber; number++) {
            ExecutedStep step = history.getStep(number);
            FilterConfig before = step.getStateBefore().getConfig();
            FilterConfig after = step.getStateAfter().getConfig();
            if (!after.equals(before)) {
                request = inferEdits(request, before, after);
            } else if (step.getCommand() instanceof Command.Configure) {
                request = request.withEditedScheme(after.scheme());
            }
        }
        return request;
    }

    private static RequestedConfig inferEdits(RequestedConfig request, FilterConfig before, FilterConfig after) {
        RequestedConfig base = request.withKind(after.kind()).withSeed(after.seed());
        List<UnaryOperator<RequestedConfig>> edits = new ArrayList<>();
        edits.add(candidate -> candidate.withScheme(after.scheme()));
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            if (after.get(parameter) != before.get(parameter)
                    || after.get(parameter) != request.parameters().get(parameter)) {
                edits.add(candidate -> candidate.withEnteredValue(parameter, after.get(parameter)));
            }
        }
        return IntStream.range(0, 1 << edits.size())
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .map(mask -> applyEdits(base, edits, mask))
                .filter(candidate -> isResolvedTo(candidate, after))
                .findFirst()
                .orElseGet(() -> RequestedConfig.of(after));
    }

    /** Applies the edits whose indexes are set bits of {@code mask}. */
    private static RequestedConfig applyEdits(
            RequestedConfig base, List<UnaryOperator<RequestedConfig>> edits, int mask) {
        RequestedConfig result = base;
        for (int index = 0; index < edits.size(); index++) {
            if ((mask & (1 << index)) != 0) {
                result = edits.get(index).apply(result);
            }
        }
        return result;
    }

    private static boolean isResolvedTo(RequestedConfig candidate, FilterConfig expected) {
        try {
            return candidate.resolveFrom(expected).equals(expected);
        } catch (InvalidInputException _) {
            return false;
        }
    }
}
