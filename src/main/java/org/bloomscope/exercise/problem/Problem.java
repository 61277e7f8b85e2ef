package org.bloomscope.exercise.problem;

import java.util.List;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.script.model.DemoScript;

/** The inputs of an exercise problem. Everything else is derived from them with the real filter or formula. */
public sealed interface Problem
        permits CheckOutcomeProblem,
                OptimalHashCountProblem,
                BitsProblem,
                KindChoiceProblem,
                SetOperationProblem,
                CountersProblem,
                EvictionProblem,
                FalsePositiveProblem,
                FillProblem,
                GivenArrayProblem,
                CardinalityProblem,
                LengthHashProblem,
                MaskProblem,
                RateProblem,
                LookupProblem,
                SavingsProblem,
                SizeProblem,
                StagesProblem,
                DoubleHashingProblem,
                MemoryAccessProblem,
                FalseDiscoveryProblem,
                XorProblem {
    /** Returns the answer fields, in order. */
    List<AnswerField> createFields();

    /** Returns the model solution as a script for the board. */
    DemoScript createSolution();

    /** Returns the model answer as plain data. */
    Object computeAnswer();
}
