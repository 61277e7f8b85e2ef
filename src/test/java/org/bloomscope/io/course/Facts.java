package org.bloomscope.io.course;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bloomscope.analysis.simulation.Scenario;
import org.bloomscope.analysis.simulation.Simulation;
import org.bloomscope.analysis.simulation.SimulationCounts;
import org.bloomscope.analysis.simulation.UseCase;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.core.CellTable;
import org.bloomscope.core.CheckOutcome;
import org.bloomscope.core.Filter;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.Trace;
import org.bloomscope.core.TraceEvent;
import org.bloomscope.core.math.FalsePositiveRates;
import org.bloomscope.core.math.FilterShape;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingResult;
import org.bloomscope.core.math.SizingSolver;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.io.script.StoredScenes;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.CommonWords;
import org.bloomscope.view.scene.SizeScene;

/**
 * The actual values at the end of one lesson step. Each public method is a name that the lesson's facts and equations
 * may use.
 *
 * @param x the key on which an equation about hashes is evaluated
 */
record Facts(ExecutionHistory history, int step, int x) {
    private static final long MILLION = 1_000_000;
    private static final Set<Class<? extends Scene>> SIZING_SCENES =
            Set.of(Scene.Size.class, Scene.Measure.class, Scene.Tuning.class, Scene.HalfFull.class);

    // Adjacent steps, as in before.m

    public Facts before() {
        return new Facts(history, step - 1, x);
    }

    public Facts after() {
        return new Facts(history, step + 1, x);
    }

    /** Returns the facts of the last list check before this step. */
    public Facts lastListCheck() {
        return history.getStep(step - 1).getCommand() instanceof Command.CheckAll ? before() : before().lastListCheck();
    }

    // Formula symbols, for the filter on the board or in a Size or Measure scene

    public long m() {
        return getShape().cellCount();
    }

    public int k() {
        return getShape().hashCount();
    }

    public long n() {
        return isSizingScene()
                ? solveSizing().keyCount()
                : getState().getGroundTruth().size();
    }

    public double p() {
        return rateWith((double) n());
    }

    public double X() {
        return isSizingScene()
                ? solveSizing().computeFillRatio() * m()
                : getFilter().countSetCells();
    }

    public double q() {
        return 1 - X() / m();
    }

    public long hash1() {
        return computeHash(1);
    }

    public long hash2() {
        return computeHash(2);
    }

    public long hash3() {
        return computeHash(3);
    }

    // Facts about the step

    /** Returns the single key that the step adds, checks or removes. */
    public String key() {
        return getStepKeys().getFirst();
    }

    public int keyCount() {
        return getStepKeys().size();
    }

    /** Returns the number of the step's keys for which the filter answered “possibly”. */
    public int positiveCount() {
        return countOutcome(CheckOutcome.TRUE_POSITIVE) + falsePositiveCount();
    }

    public int falsePositiveCount() {
        return countOutcome(CheckOutcome.FALSE_POSITIVE);
    }

    public int nonMemberCount() {
        return countOutcome(CheckOutcome.TRUE_NEGATIVE) + falsePositiveCount();
    }

    public int readCount() {
        return getTrace().countReads();
    }

    public long tableReadCount() {
        return findTablesContaining(getTrace().events().stream()
                        .filter(event -> event.type().isRead())
                        .map(TraceEvent::cell)
                        .toList())
                .count();
    }

    public int falseNegativeCount() {
        return history.getStep(step).getResult().getFalseNegatives().size();
    }

    /** Returns the number of existing cells whose value the step changed. */
    public long changedCellCount() {
        return LongStream.range(0, before().m())
                .filter(index ->
                        getFilter().getCell(index) != before().getFilter().getCell(index))
                .count();
    }

    /** Returns the choices of the step's question that are false positives. */
    public List<String> falsePositiveChoices() {
        return requireNonNull(history.getStep(step).getDefinition().question()).choices().stream()
                .filter(key -> getState().computeOutcome(key) == CheckOutcome.FALSE_POSITIVE)
                .toList();
    }

    // Facts about a key

    public List<Long> indexes(String key) {
        return getState().getCellIndexes(key);
    }

    public long index(String key, double hash) {
        return indexes(key).get((int) hash - 1);
    }

    /** Returns the indexes that {@code key} shares with the added key {@code owner}. */
    public List<Long> sharedIndexes(String key, String owner) {
        return indexes(key).stream()
                .filter(index -> isMember(owner) && indexes(owner).contains(index))
                .toList();
    }

    /** Returns the zero cell at which a check of {@code key} stops. */
    public List<Long> firstZeroIndex(String key) {
        return getFilter().check(key).getDecidingCells().stream()
                .filter(index -> getFilter().getCell(index) == 0)
                .toList();
    }

    public List<Long> newlySetIndexes() {
        return setIndexes().stream()
                .filter(index -> before().getFilter().getCell(index) == 0)
                .toList();
    }

    /** Returns the numeric keys in the set. */
    public List<Long> memberKeys() {
        return getState().getGroundTruth().streamKeys().map(Long::valueOf).toList();
    }

    /** Returns the numeric keys of the step's command. */
    public List<Long> stepKeys() {
        return getStepKeys().stream().map(Long::valueOf).toList();
    }

    public List<Long> setIndexes() {
        return LongStream.range(0, m())
                .filter(index -> getFilter().getCell(index) != 0)
                .boxed()
                .toList();
    }

    public List<Integer> cellValues(String key) {
        return indexes(key).stream().map(getFilter()::getCell).toList();
    }

    public List<Integer> distinctCellValues(String key) {
        return cellValues(key).stream().distinct().toList();
    }

    public int cellXor(String key) {
        return cellValues(key).stream().reduce(0, (a, b) -> a ^ b);
    }

    public boolean mightContain(String key) {
        return getFilter().mightContain(key);
    }

    public String answer(String key) {
        return mightContain(key) ? "possibly" : "definitely not";
    }

    public String outcome(String key) {
        return EnumNames.format(getState().computeOutcome(key)).replace('-', ' ');
    }

    /**
     * Returns the name of the error type: false positive if {@code answer} is "possibly", and otherwise false negative.
     */
    public String errorType(String answer) {
        return EnumNames.format(CheckOutcome.of(answer.equals("possibly"), !answer.equals("possibly")))
                .replace('-', ' ');
    }

    public boolean isMember(String key) {
        return getState().getGroundTruth().contains(key);
    }

    public boolean wasNeverAdded(String key) {
        return !getState().getGroundTruth().wasEverAdded(key);
    }

    /** Returns the first or second candidate bucket of {@code key} in a cuckoo filter. */
    public long bucket(String key, double bucketNumber) {
        return getFilter().check(key).hashes().get((int) bucketNumber).cell()
                / getFilter().getTables().getFirst().cellCount();
    }

    public int fingerprint(String key) {
        return getFilter().check(key).getFingerprint().orElseThrow();
    }

    /** Returns whether this step moved the fingerprint of {@code key} to another slot. */
    public boolean wasMoved(String key) {
        return isMember(key)
                && before().isMember(key)
                && getCells().indexOf(fingerprint(key)) != before().getCells().indexOf(fingerprint(key));
    }

    /** Returns the name of the block, stage or bucket that contains the indexes of {@code key}. */
    public String tableName(String key) {
        return findTablesContaining(indexes(key)).map(CellTable::name).collect(Collectors.joining(" and "));
    }

    // Facts about the cells

    public int cell(double index) {
        return getFilter().getCell((long) index);
    }

    public String cellString() {
        return getCells().stream().map(String::valueOf).collect(Collectors.joining());
    }

    public int maxCellValue() {
        return Collections.max(getCells());
    }

    public int tableCount() {
        return getFilter().getTables().size();
    }

    public int cellBits() {
        return getState().getConfig().kind().getCellBits(getState().getConfig().parameters());
    }

    /** Returns the filter size in bits. */
    public long memoryBits() {
        return getState()
                .getConfig()
                .kind()
                .getSizeInBits(getState().getConfig().parameters(), n());
    }

    public double predictedRate() {
        return getState().getConfig().kind().predictRate(getState().getConfig().parameters(), n());
    }

    // Facts about sizing

    public double rateWith(double keyCount) {
        return FalsePositiveRates.computeExactRate(getShape(), (long) keyCount);
    }

    public double rateWithBits(double bitCount) {
        return FalsePositiveRates.computeExactRate(new FilterShape((long) bitCount, k()), n());
    }

    public double rateWithHashes(double hashCount) {
        return FalsePositiveRates.computeExactRate(new FilterShape(m(), (int) hashCount), n());
    }

    /** Returns the size of a Java hash set that holds the scene's keys, at the default key length. */
    public long hashSetBytes() {
        return n() * (SizeScene.DEFAULT_KEY_BYTES + SizeScene.HASH_SET_OVERHEAD);
    }

    public long textbookBits() {
        return solveSizing().computeTextbookSizing().bitCount();
    }

    public int optimalHashCount(double bitsPerKey) {
        return SizingSolver.findOptimalShape(MILLION, Math.round(MILLION * bitsPerKey))
                .hashCount();
    }

    public double bitsPerKey(String kind, double rate) {
        return (double) FilterKindRegistry.parseKind(kind)
                        .getSizeInBits(FilterKindRegistry.parseKind(kind).sizeForRate(MILLION, rate), MILLION)
                / MILLION;
    }

    public String smallestKind(double rate) {
        return Collections.min(FilterKindRegistry.ALL, createSizeComparator(rate))
                .getName();
    }

    public String largestKind(double rate) {
        return Collections.max(FilterKindRegistry.ALL, createSizeComparator(rate))
                .getName();
    }

    public double estimatedKeyCount(double bits, double hashes, double setBitCount) {
        return FalsePositiveRates.estimateKeyCount(new FilterShape((long) bits, (int) hashes), (long) setBitCount)
                .orElseThrow();
    }

    /** Returns the number whose decimal digits are the binary digits of {@code value}. */
    public long binary(double value) {
        return Long.parseLong(Long.toBinaryString((long) value));
    }

    // Facts about the In practice simulation

    public double absentFraction() {
        SimulationCounts counts = runSimulation();
        return (double) counts.countAbsentLookups() / counts.requests();
    }

    public double savedFraction() {
        return runSimulation().computeSavedFraction();
    }

    public long simulatedFalsePositiveCount() {
        return runSimulation().falsePositives();
    }

    private FilterState getState() {
        return history.getStep(step).getStateAfter();
    }

    private Filter getFilter() {
        return getState().getFilter();
    }

    private Trace getTrace() {
        return history.getStep(step).getResult().getTrace().orElseThrow();
    }

    private Stream<CellTable> findTablesContaining(List<Long> indexes) {
        return getFilter().getTables().stream().filter(table -> indexes.stream().anyMatch(table::containsCell));
    }

    private List<String> getStepKeys() {
        return history.getStep(step).getCommand().keys();
    }

    private List<Integer> getCells() {
        return LongStream.range(0, m()).mapToObj(getFilter()::getCell).toList();
    }

    private int countOutcome(CheckOutcome outcome) {
        return history.getStep(step).getResult().getKeys(outcome).size();
    }

    private long computeHash(int number) {
        return index(
                getFilter().getScheme().isAnyKeySupported() ? CommonWords.ALL.get(x) : Integer.toString(x), number);
    }

    private Comparator<FilterKind> createSizeComparator(double rate) {
        return Comparator.comparingDouble(kind -> bitsPerKey(kind.getName(), rate));
    }

    private FilterShape getShape() {
        return isSizingScene() ? solveSizing().shape() : getFilter().getShape();
    }

    private boolean isSizingScene() {
        return SIZING_SCENES.contains(findRelevantDisplay().scene().getClass());
    }

    private SizingResult solveSizing() {
        return new SizingQuery(
                        DoubleStream.concat(readInput("items"), readInput("keys"))
                                .mapToLong(Math::round)
                                .findFirst(),
                        readInput("bits").mapToLong(Math::round).findFirst(),
                        readInput("rate").findFirst(),
                        readInput("hashes").mapToInt(hashes -> (int) hashes).findFirst())
                .solve();
    }

    private SimulationCounts runSimulation() {
        Scenario defaults = Scenario.createDefault(EnumNames.parse(
                UseCase.class,
                "use",
                StoredScenes.encodeInputs(findRelevantDisplay().scene()).get("use")));
        Simulation simulation = new Simulation(new Scenario(
                defaults.useCase(),
                readInput("keys").mapToInt(keys -> (int) keys).findFirst().orElse(defaults.keyCount()),
                readInput("absent").findFirst().orElse(defaults.absentFraction()),
                readInput("rate").findFirst().orElse(defaults.rate()),
                defaults.seed()));
        simulation.run(Simulation.DEFAULT_REQUESTS);
        return simulation.getCounts();
    }

    private DoubleStream readInput(String name) {
        return Stream.ofNullable(
                        StoredScenes.encodeInputs(findRelevantDisplay().scene()).get(name))
                .mapToDouble(StepTextMatcher::parseValue);
    }

    /**
     * Returns the display of this step or, for a slide, of the next non-slide step. A final slide uses the last sizing
     * scene, and otherwise the board.
     */
    private StepDisplay findRelevantDisplay() {
        return IntStream.rangeClosed(step, history.size())
                .mapToObj(this::getDisplay)
                .filter(display -> !(display.scene() instanceof Scene.Slide))
                .findFirst()
                .or(() -> IntStream.iterate(step, index -> index >= 1, index -> index - 1)
                        .mapToObj(this::getDisplay)
                        .filter(display ->
                                SIZING_SCENES.contains(display.scene().getClass()))
                        .findFirst())
                .orElse(StepDisplay.DEFAULT);
    }

    private StepDisplay getDisplay(int stepNumber) {
        return history.getStep(stepNumber).getDefinition().display();
    }
}
