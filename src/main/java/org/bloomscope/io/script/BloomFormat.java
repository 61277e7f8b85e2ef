package org.bloomscope.io.script;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.QuestionIds;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ReplayCost;

/** The version, limits and operation names of {@code .bloom} files, shared by the reader and the writer. */
public final class BloomFormat {
    public static final String EXTENSION = ".bloom";

    static final int VERSION = 4;
    public static final int MAX_MEGABYTES = 32;
    static final int MAX_STEPS = 20_000;
    static final int MAX_KEYS = 2_000_000;
    static final long MAX_REBUILT_CHARACTERS = 2_000_000_000;

    static final long MAX_CELLS_REWORKED = 12_000_000;

    private BloomFormat() {}

    enum Op implements NamedConstant {
        ADD("add"),
        CHECK("check"),
        REMOVE("remove"),
        ADD_ALL("add-all"),
        CHECK_ALL("check-all"),
        ADD_RANGE("add-range"),
        CHECK_RANGE("check-range"),
        CONFIGURE("configure"),
        DEFINE("define"),
        LOAD("load"),
        UNION("union"),
        INTERSECT("intersect"),
        RESET("reset"),
        CLEAR("clear"),
        SAY("say");

        private final String storedName;

        Op(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }
    }

    public static boolean isBloomFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /** Throws {@link InvalidInputException} if two questions have the same id, since they would share a grade. */
    static void requireDistinctIds(DemoScript script) {
        Map<String, Integer> stepsById = new HashMap<>();
        for (int step = 1; step <= script.size(); step++) {
            QuestionIds ids = script.getDefinition(step).ids();
            for (String id : List.of(ids.question(), ids.prediction())) {
                Integer firstStep = id.isEmpty() ? null : stepsById.putIfAbsent(id, step);
                if (firstStep != null) {
                    throw new InvalidInputException("The question id " + TextUtils.quote(id)
                                    + " is already used at step " + firstStep + ". Give each question its own id.")
                            .withStepNumber(step);
                }
            }
        }
    }

    static void requireWithinLimits(DemoScript script) {
        if (script.definitions().size() > MAX_STEPS) {
            throw new InvalidInputException(
                    "A demo can have up to " + NumberFormats.formatCount(MAX_STEPS) + " steps, and this has "
                            + NumberFormats.formatCount(script.definitions().size()) + ".");
        }
        long keyCount = script.definitions().stream()
                .map(StepDefinition::command)
                .filter(command -> !(command instanceof Command.KeyCommand))
                .mapToLong(command -> command.keys().size())
                .sum();
        if (keyCount > MAX_KEYS) {
            throw new InvalidInputException("A demo’s lists can have up to " + NumberFormats.formatCount(MAX_KEYS)
                    + " words, and these have " + NumberFormats.formatCount(keyCount) + ".");
        }
        ReplayCost cost = ReplayCost.of(script);
        if (cost.getRebuiltCharacters() > MAX_REBUILT_CHARACTERS) {
            throw new InvalidInputException("Each change of settings adds the keys again. A demo can have up to "
                    + NumberFormats.formatCount(MAX_REBUILT_CHARACTERS)
                    + " characters added again in all, and this has "
                    + NumberFormats.formatCount(cost.getRebuiltCharacters())
                    + ". Use fewer changes after a long list.");
        }
        if (cost.getReworkedCells() > MAX_CELLS_REWORKED) {
            throw new InvalidInputException(
                    "Each change to a filter that moves its keys or grows goes over all its cells. A demo can have up to "
                            + NumberFormats.formatCount(MAX_CELLS_REWORKED) + " such cells in all, and this has "
                            + NumberFormats.formatCount(cost.getReworkedCells())
                            + ". Use a smaller filter, or add the keys as one list.");
        }
    }
}
