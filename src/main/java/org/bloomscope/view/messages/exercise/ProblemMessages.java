package org.bloomscope.view.messages.exercise;

import org.bloomscope.exercise.problem.BitsProblem;
import org.bloomscope.exercise.problem.CardinalityProblem;
import org.bloomscope.exercise.problem.CheckOutcomeProblem;
import org.bloomscope.exercise.problem.CountersProblem;
import org.bloomscope.exercise.problem.DoubleHashingProblem;
import org.bloomscope.exercise.problem.EvictionProblem;
import org.bloomscope.exercise.problem.FalseDiscoveryProblem;
import org.bloomscope.exercise.problem.FalsePositiveProblem;
import org.bloomscope.exercise.problem.FillProblem;
import org.bloomscope.exercise.problem.GivenArrayProblem;
import org.bloomscope.exercise.problem.KindChoiceProblem;
import org.bloomscope.exercise.problem.LengthHashProblem;
import org.bloomscope.exercise.problem.LookupProblem;
import org.bloomscope.exercise.problem.MaskProblem;
import org.bloomscope.exercise.problem.MemoryAccessProblem;
import org.bloomscope.exercise.problem.OptimalHashCountProblem;
import org.bloomscope.exercise.problem.Problem;
import org.bloomscope.exercise.problem.RateProblem;
import org.bloomscope.exercise.problem.SavingsProblem;
import org.bloomscope.exercise.problem.SetOperationProblem;
import org.bloomscope.exercise.problem.SizeProblem;
import org.bloomscope.exercise.problem.StagesProblem;
import org.bloomscope.exercise.problem.XorProblem;

/** Dispatches each problem type to its formatter. */
final class ProblemMessages {
    private ProblemMessages() {}

    static ProblemText describeProblem(Problem problem) {
        return switch (problem) {
            case BitsProblem bits -> CellProblemMessages.describeBitsProblem(bits);
            case CheckOutcomeProblem answer -> CellProblemMessages.describeCheckOutcomeProblem(answer);
            case FalsePositiveProblem falsePositive -> CellProblemMessages.describeFalsePositiveProblem(falsePositive);
            case CountersProblem counters -> CellProblemMessages.describeCountersProblem(counters);
            case RateProblem rate -> FormulaProblemMessages.describeRateProblem(rate);
            case SizeProblem size -> FormulaProblemMessages.describeSizeProblem(size);
            case CardinalityProblem cardinality -> FormulaProblemMessages.describeCardinalityProblem(cardinality);
            case FalseDiscoveryProblem falseDiscovery ->
                FormulaProblemMessages.describeFalseDiscoveryProblem(falseDiscovery);
            case EvictionProblem eviction -> EvictionProblemMessages.describeEvictionProblem(eviction);
            case GivenArrayProblem givenArray -> ArrayProblemMessages.describeGivenArrayProblem(givenArray);
            case SetOperationProblem combining -> ArrayProblemMessages.describeSetOperationProblem(combining);
            case LengthHashProblem lengthHash -> IntroProblemMessages.describeLengthHashProblem(lengthHash);
            case LookupProblem read -> IntroProblemMessages.describeLookupProblem(read);
            case FillProblem fill -> FormulaProblemMessages.describeFillProblem(fill);
            case OptimalHashCountProblem bestHashes ->
                FormulaProblemMessages.describeOptimalHashCountProblem(bestHashes);
            case DoubleHashingProblem stride -> AppliedProblemMessages.describeDoubleHashingProblem(stride);
            case SavingsProblem savings -> AppliedProblemMessages.describeSavingsProblem(savings);
            case MaskProblem mask -> AppliedProblemMessages.describeMaskProblem(mask);
            case MemoryAccessProblem memoryAccess -> VariantProblemMessages.describeMemoryAccesses(memoryAccess);
            case StagesProblem stages -> VariantProblemMessages.describeStagesProblem(stages);
            case XorProblem xor -> VariantProblemMessages.describeXorProblem(xor);
            case KindChoiceProblem choose -> VariantProblemMessages.describeKindChoiceProblem(choose);
        };
    }
}
