package org.bloomscope.script.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;

/** An immutable script with an optional branch. */
public record BranchedScript(DemoScript script, Optional<Branch> branch) {
    public BranchedScript(DemoScript script) {
        this(script, Optional.empty());
    }

    /** Returns the steps that are played: the script up to the branch point, then the branch. */
    public DemoScript getPlayedScript() {
        return branch.map(current -> script.truncateAfter(current.afterStep())
                        .withStepsInserted(current.afterStep(), current.definitions()))
                .orElse(script);
    }

    /** Returns the script's steps followed by the branch's, for storing in a draft. */
    public DemoScript appendBranch() {
        return branch.map(current -> script.withStepsInserted(script.size(), current.definitions()))
                .orElse(script);
    }

    BranchedScript mergeBranch() {
        return new BranchedScript(
                branch.map(current -> script.withStepsInserted(current.afterStep(), current.definitions()))
                        .orElse(script));
    }

    /** Adds {@code newSteps} to the branch after {@code step}, discarding any later branch steps. */
    BranchedScript withBranchSteps(List<StepDefinition> newSteps, int step, int frame) {
        Branch before =
                branch.filter(current -> current.afterStep() <= step).orElse(new Branch(step, frame, List.of()));
        List<StepDefinition> definitions = new ArrayList<>(before.definitions().subList(0, step - before.afterStep()));
        definitions.addAll(newSteps);
        return new BranchedScript(
                script, Optional.of(new Branch(before.afterStep(), before.returnFrame(), List.copyOf(definitions))));
    }
}
