package org.bloomscope.exercise;

import java.util.Collection;
import java.util.List;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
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
import org.bloomscope.exercise.problem.SeededRandom;
import org.bloomscope.exercise.problem.SetOperationProblem;
import org.bloomscope.exercise.problem.SizeProblem;
import org.bloomscope.exercise.problem.StagesProblem;
import org.bloomscope.exercise.problem.XorProblem;

/**
 * The exercise types, in course order. Lessons, the command line and saved progress refer to them by name, so the names
 * must not change.
 */
public enum ExerciseType implements NamedConstant {
    LENGTH_HASH("letters", "Count the letters", Topic.BASICS),
    LOOKUP("read", "Add and check", Topic.BASICS),
    BITS("bits", "Set the bits", Topic.BASICS),
    CHECK_OUTCOME("answer", "Give the answer", Topic.BASICS),
    GIVEN_ARRAY("given-array", "Read a given array", Topic.BASICS),
    FALSE_POSITIVE("false-positive", "Find a false positive", Topic.BASICS),
    SET_OPERATION("combining", "Combine two filters", Topic.BASICS),
    FALSE_DISCOVERY("wrong-share", "Precision of “possibly”", Topic.MATH),
    FILL("fill", "From fill to rate", Topic.MATH),
    RATE("rate", "Calculate the rate", Topic.MATH),
    OPTIMAL_HASH_COUNT("best-k", "Choose the hashes", Topic.MATH),
    CARDINALITY("items", "Estimate the keys", Topic.MATH),
    SIZE("size", "Size a filter", Topic.MATH),
    COUNTING("counting", "Add and remove", Topic.APPLICATIONS),
    DOUBLE_HASHING("stride", "Start and stride", Topic.APPLICATIONS),
    SAVINGS("savings", "Count the savings", Topic.APPLICATIONS),
    MASK("mask", "Byte and mask", Topic.APPLICATIONS),
    MEMORY_ACCESSES("trips", "Count memory accesses", Topic.VARIANTS),
    STAGES("stages", "Add up the stages", Topic.VARIANTS),
    EVICTION("eviction", "Fill a cuckoo filter", Topic.VARIANTS),
    XOR("xor", "Xor the slots", Topic.VARIANTS),
    KIND_CHOICE("choose", "Choose a kind", Topic.VARIANTS);

    /** The course topics under which the types are grouped. */
    public enum Topic implements NamedConstant {
        BASICS("idea", "The idea"),
        MATH("maths", "The maths"),
        APPLICATIONS("use", "In use"),
        VARIANTS("family", "The family");

        private final String storedName;

        private final String title;

        Topic(String storedName, String title) {
            this.storedName = storedName;
            this.title = title;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        public String getTitle() {
            return title;
        }

        public List<ExerciseType> getTypes() {
            return ALL.stream().filter(type -> type.topic == this).toList();
        }
    }

    public static final List<ExerciseType> ALL = List.of(values());
    /** The default types of a worksheet. Changing this list would change the worksheets that a seed generates. */
    public static final List<ExerciseType> DEFAULT_TYPES =
            List.of(BITS, CHECK_OUTCOME, FALSE_POSITIVE, COUNTING, RATE, SIZE, CARDINALITY, FALSE_DISCOVERY, EVICTION);

    private final String storedName;
    private final String title;
    private final Topic topic;

    ExerciseType(String storedName, String title, Topic topic) {
        this.storedName = storedName;
        this.title = title;
        this.topic = topic;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    /**
     * Returns {@code selectedTypes} in worksheet order: the order of {@link #DEFAULT_TYPES} if it contains them all,
     * otherwise course order.
     */
    public static List<ExerciseType> sortInWorksheetOrder(Collection<ExerciseType> selectedTypes) {
        return (DEFAULT_TYPES.containsAll(selectedTypes) ? DEFAULT_TYPES : ALL)
                .stream().filter(selectedTypes::contains).toList();
    }

    public static ExerciseType parse(String input) {
        return EnumNames.parse(ExerciseType.class, "type of exercise", input);
    }

    public String getTypeName() {
        return EnumNames.format(this);
    }

    public String getTitle() {
        return title;
    }

    public Topic getTopic() {
        return topic;
    }

    /** Generates a problem of this type. The same {@code seed} always gives the same problem. */
    public Problem generateProblem(long... seed) {
        SeededRandom random = new SeededRandom(seed);
        return switch (this) {
            case LENGTH_HASH -> LengthHashProblem.generate(random);
            case LOOKUP -> LookupProblem.generate(random);
            case BITS -> BitsProblem.generate(random);
            case CHECK_OUTCOME -> CheckOutcomeProblem.generate(random);
            case GIVEN_ARRAY -> GivenArrayProblem.generate(random);
            case FALSE_POSITIVE -> FalsePositiveProblem.generate(random);
            case SET_OPERATION -> SetOperationProblem.generate(random);
            case FALSE_DISCOVERY -> FalseDiscoveryProblem.generate(random);
            case FILL -> FillProblem.generate(random);
            case RATE -> RateProblem.generate(random);
            case OPTIMAL_HASH_COUNT -> OptimalHashCountProblem.generate(random);
            case CARDINALITY -> CardinalityProblem.generate(random);
            case SIZE -> SizeProblem.generate(random);
            case COUNTING -> CountersProblem.generate(random);
            case DOUBLE_HASHING -> DoubleHashingProblem.generate(random);
            case SAVINGS -> SavingsProblem.generate(random);
            case MASK -> MaskProblem.generate(random);
            case MEMORY_ACCESSES -> MemoryAccessProblem.generate(random);
            case STAGES -> StagesProblem.generate(random);
            case EVICTION -> EvictionProblem.generate(random);
            case XOR -> XorProblem.generate(random);
            case KIND_CHOICE -> KindChoiceProblem.generate(random);
        };
    }
}
