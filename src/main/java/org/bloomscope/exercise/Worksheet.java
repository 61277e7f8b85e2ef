package org.bloomscope.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.exercise.problem.Problem;

/** A set of problems in numbered variants. The types are used round-robin, in the same order in every variant. */
public record Worksheet(long seed, int count, int variants, List<ExerciseType> types) {
    public static final int DEFAULT_COUNT = 8;
    public static final int MAX_COUNT = 40;
    public static final int MAX_VARIANTS = 500;
    /** Two variants whose numbers differ by at most this much never have the same problem at the same index. */
    public static final int MIN_REPEAT_DISTANCE = 20;

    /** One problem of a worksheet. {@code variant} and {@code number} are 1-based. */
    public record Item(int variant, int number, ExerciseType type, Problem problem) {}

    public Worksheet {
        if (types.isEmpty() && count > 0) {
            throw new InvalidInputException("Choose at least one type of exercise.");
        }
        types = List.copyOf(types);
    }

    /** Parses the problem count. Zero is allowed, for a worksheet with only a teacher's custom questions. */
    public static int parseProblemCount(String input) {
        return TextUtils.trim(input).equals("0") ? 0 : (int) NumberParser.parseCount("problems", input, MAX_COUNT);
    }

    public static int parseVariantCount(String input) {
        return (int) NumberParser.parseCount("variants", input, MAX_VARIANTS);
    }

    /** Returns a warning that names the types omitted because {@code count} is too low, or an empty string. */
    public String describeOmittedTypes() {
        return count == 0 || count >= types.size()
                ? ""
                : "With " + NumberFormats.formatCount(count, "problem") + " there is no turn for "
                        + (types.size() == count + 1
                                ? "“" + types.get(count).getTitle() + "”"
                                : "the last " + (types.size() - count) + " types")
                        + ". It takes " + types.size() + " to have every type.";
    }

    /** Generates the problems of each variant. Increasing {@code variants} does not change the earlier variants. */
    public List<List<Item>> generateVariants() {
        List<List<Item>> variantItems = new ArrayList<>();
        for (int variant = 1; variant <= variants; variant++) {
            List<List<Item>> recentVariants =
                    variantItems.subList(Math.max(0, variantItems.size() - MIN_REPEAT_DISTANCE), variantItems.size());
            List<Item> items = new ArrayList<>();
            while (items.size() < count) {
                Set<Problem> usedProblems = Stream.concat(
                                items.stream(), recentVariants.stream().map(other -> other.get(items.size())))
                        .map(Item::problem)
                        .collect(Collectors.toSet());
                items.add(generateItem(variant, items.size() + 1, usedProblems));
            }
            variantItems.add(items);
        }
        return variantItems;
    }

    private Item generateItem(int variant, int number, Set<Problem> usedProblems) {
        ExerciseType type = types.get((number - 1) % types.size());
        return IntStream.iterate(0, attempt -> attempt + 1)
                .mapToObj(attempt -> type.generateProblem(seed, variant, number, attempt))
                .filter(problem -> !usedProblems.contains(problem))
                .map(problem -> new Item(variant, number, type, problem))
                .findFirst()
                .orElseThrow();
    }
}
