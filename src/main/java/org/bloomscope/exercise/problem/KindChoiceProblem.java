package org.bloomscope.exercise.problem;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.exercise.grading.AnswerField;
import org.bloomscope.exercise.grading.ChoiceField;
import org.bloomscope.exercise.grading.ErrorType;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDisplay;

/** Asks for the smallest filter kind that supports a use case. The options are {@link #KINDS}. */
public record KindChoiceProblem(
        @JsonProperty("job") String job,
        @JsonProperty("items") int keyCount,
        @JsonProperty("rate") double rate) implements Problem {
    public static final List<FilterKind> KINDS = Stream.of(
                    "standard", "counting", "blocked", "scalable", "cuckoo", "xor")
            .map(FilterKindRegistry::parseKind)
            .toList();

    private static final List<Double> RATES = List.of(0.05, 0.03, 0.02, 0.01, 0.001, 0.0001);
    /** Cached because sizing every kind is slow and there are few distinct sizes. */
    private static final Map<Size, List<Double>> BITS_PER_KEY_CACHE = new ConcurrentHashMap<>();

    private record Size(
            @JsonProperty("items") int keyCount,
            @JsonProperty("rate") double rate) {}

    /** A use case, with the error type for choosing a kind that does not support it. */
    public enum Job implements NamedConstant {
        DICTIONARY("dictionary", ErrorType.NOT_SMALLEST),
        ARCHIVE("archive", ErrorType.NOT_SMALLEST),
        TICKETS("tickets", ErrorType.CANNOT_ADD),
        PARCELS("parcels", ErrorType.CANNOT_ADD),
        CACHE("cache", ErrorType.CANNOT_REMOVE),
        SESSIONS("sessions", ErrorType.CANNOT_REMOVE),
        CRAWLER("crawler", ErrorType.CANNOT_GROW),
        SIGN_UP("sign-up", ErrorType.CANNOT_GROW),
        ROUTER("router", ErrorType.MULTIPLE_MEMORY_ACCESSES),
        JOIN("join", ErrorType.MULTIPLE_MEMORY_ACCESSES);

        private final String storedName;

        private final ErrorType unsupportedError;

        Job(String storedName, ErrorType unsupportedError) {
            this.storedName = storedName;
            this.unsupportedError = unsupportedError;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        boolean isSupportedBy(FilterKind kind) {
            return switch (this) {
                case DICTIONARY, ARCHIVE -> true;
                case TICKETS, PARCELS -> kind.canAdd();
                case CACHE, SESSIONS -> kind.getRemoval() == FilterKind.Removal.ONE_COPY;
                case CRAWLER, SIGN_UP -> kind.canGrow();
                case ROUTER, JOIN -> kind.equals(FilterKindRegistry.parseKind("blocked"));
            };
        }
    }

    public static KindChoiceProblem generate(SeededRandom random) {
        return new KindChoiceProblem(
                EnumNames.format(random.chooseOne(List.of(Job.values()))),
                random.chooseOne(List.of(200_000, 1_000_000)),
                random.chooseOne(RATES));
    }

    public Job parseJob() {
        return EnumNames.parse(Job.class, "job", job);
    }

    /** Returns the bits per key that {@code kind} needs. */
    public double getBitsPerKey(FilterKind kind) {
        return BITS_PER_KEY_CACHE
                .computeIfAbsent(
                        new Size(keyCount, rate),
                        _ -> KINDS.stream()
                                .map(candidate -> (double)
                                                candidate.getSizeInBits(candidate.sizeForRate(keyCount, rate), keyCount)
                                        / keyCount)
                                .toList())
                .get(KINDS.indexOf(kind));
    }

    /** Returns the kinds that support the use case, smallest first. */
    public List<FilterKind> findCapableKinds() {
        return KINDS.stream()
                .filter(parseJob()::isSupportedBy)
                .sorted(Comparator.comparingDouble(this::getBitsPerKey))
                .toList();
    }

    @Override
    public List<AnswerField> createFields() {
        List<FilterKind> capableKinds = findCapableKinds();
        return List.of(new ChoiceField(KINDS.stream()
                .map(kind -> kind.equals(capableKinds.getFirst())
                        ? Optional.<ErrorType>empty()
                        : Optional.of(
                                capableKinds.contains(kind) ? ErrorType.NOT_SMALLEST : parseJob().unsupportedError))
                .toList()));
    }

    /** The solution has only note steps, which show a chart of the kinds. */
    @Override
    public DemoScript createSolution() {
        return SolutionScenes.appendDisplays(DemoScript.EMPTY, StepDisplay.DEFAULT);
    }

    @Override
    public String computeAnswer() {
        return findCapableKinds().getFirst().getName();
    }
}
