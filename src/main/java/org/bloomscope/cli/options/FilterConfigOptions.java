package org.bloomscope.cli.options;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.HashTableParser;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.editor.RequestedConfig;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.StepDefinition;
import org.bloomscope.script.playback.ExecutionHistory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that configure a small filter, including one option for each parameter of any filter kind. */
public final class FilterConfigOptions {
    @Option(
            names = "--kind",
            paramLabel = "NAME",
            converter = OptionConverters.KindConverter.class,
            completionCandidates = OptionConverters.KindCandidates.class,
            description = "${COMPLETION-CANDIDATES}. Default: the first.")
    private @Nullable FilterKind kind;

    @Option(
            names = "--scheme",
            paramLabel = "NAME",
            converter = OptionConverters.SchemeConverter.class,
            description =
                    "classic or strong. Default: classic, unless there are over 3 hashes or a seed, or the kind needs strong.")
    private @Nullable BuiltInScheme scheme;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = OptionConverters.SeedConverter.class,
            description = "The strong scheme's seed. Default: 0.")
    private @Nullable Long seed;

    @Option(
            names = "--hash",
            paramLabel = "FORMULA",
            description =
                    "Your own hash, such as \"(2x + 3) mod m\". Give one for each. A cuckoo filter takes three: its fingerprint, its first bucket, and a hash of h1 to xor with that.")
    private List<String> formulas = new ArrayList<>();

    @Option(names = "--first-i", paramLabel = "N", description = "The value of i in your first hash. Default: 0.")
    private @Nullable Long firstIndex;

    @Option(
            names = "--positions",
            paramLabel = "KEY=P,P",
            description = "A key's indices, given explicitly. Give one for each key.")
    private List<String> positionRows = new ArrayList<>();

    @Option(names = "--mod", description = "Take each of --positions mod m, so that none passes the end.")
    private boolean wrapPositions;

    private final Map<ParameterSpec, OptionSpec> parameterOptions = new LinkedHashMap<>();

    @Spec(Spec.Target.MIXEE)
    void addParameterOptions(CommandSpec command) {
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            parameterOptions.put(
                    parameter,
                    OptionSpec.builder("--" + parameter.name())
                            .paramLabel("N")
                            .type(Long.class)
                            .converters(parameter::parseValue)
                            .order(-2)
                            .description(parameter.min() + " to "
                                    + NumberFormats.formatCount(parameter.max(), parameter.unit())
                                    + describeKindsWith(parameter) + ". Default: " + parameter.defaultValue() + ".")
                            .build());
        }
        parameterOptions.values().forEach(command::addOption);
    }

    public FilterConfig applyTo(FilterConfig base) {
        return applyTo(base, OptionalInt.empty());
    }

    /** Returns the kind given by {@code --kind}, or the kind of {@code base} if that option is absent. */
    public FilterKind resolveKind(FilterConfig base) {
        return kind == null ? base.kind() : kind;
    }

    /**
     * Returns {@code base} with these options applied.
     *
     * @param cellCount the filter's cell count if no option specifies its size
     */
    public FilterConfig applyTo(FilterConfig base, OptionalInt cellCount) {
        return resolveRequest(applyOptions(RequestedConfig.of(base), cellCount), base);
    }

    /**
     * Returns the steps that rebuild the final filter of {@code history} with these options, or an empty list if none
     * is needed.
     */
    public List<StepDefinition> createRebuildSteps(ExecutionHistory history) {
        FilterConfig current = history.getFinalState().getConfig();
        RequestedConfig request = applyOptions(RequestedConfig.inferFrom(history, history.size()), OptionalInt.empty());
        FilterConfig resolved = resolveRequest(request, current);
        if (!isSchemeSpecified()) {
            FilterConfig accepted = request.getFallback(current)
                    .filter(_ -> !acceptsKeys(history, resolved))
                    .orElse(resolved);
            return accepted.equals(current) ? List.of() : List.of(createRebuildStep(accepted));
        }
        List<StepDefinition> steps = new ArrayList<>();
        if (!resolved.equals(current)) {
            steps.add(createRebuildStep(resolved));
        }
        if (resolved.scheme().isIdeal()) {
            ExecutionHistory rebuilt = history.replaceStepsAfter(history.size(), steps);
            // Without a confirming step, a later run would infer that the explicit strong scheme was an automatic
            // fallback.
            if (!RequestedConfig.inferFrom(rebuilt, rebuilt.size()).scheme().isIdeal()) {
                steps.add(createRebuildStep(resolved));
            }
        }
        return steps;
    }

    private static StepDefinition createRebuildStep(FilterConfig config) {
        return new StepDefinition(new Command.Configure(config));
    }

    private static boolean acceptsKeys(ExecutionHistory history, FilterConfig config) {
        try {
            history.replaceStepsAfter(history.size(), List.of(createRebuildStep(config)));
            return true;
        } catch (InvalidInputException _) {
            return false;
        }
    }

    private FilterConfig resolveRequest(RequestedConfig request, FilterConfig current) {
        return isSchemeSpecified() ? request.toConfig() : request.resolveFrom(current);
    }

    private boolean isSchemeSpecified() {
        return scheme != null || seed != null || firstIndex != null || !formulas.isEmpty() || !positionRows.isEmpty();
    }

    private RequestedConfig applyOptions(RequestedConfig base, OptionalInt cellCount) {
        FilterKind selectedKind = kind == null ? base.kind() : kind;
        RequestedConfig request = base.withKind(selectedKind).withSeed(seed == null ? base.seed() : seed);
        if (wrapPositions && positionRows.isEmpty()) {
            throw new InvalidInputException("--mod needs --positions.");
        }
        HashScheme hashScheme = applyFirstIndex(selectScheme(request));
        if (!hashScheme.equals(request.scheme())) {
            request = request.withScheme(hashScheme);
            if (!formulas.isEmpty()) {
                request = request.withParameter(ParameterSpec.HASHES, formulas.size());
            }
        }
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            Long value = getOptionValue(parameter);
            if (value != null && !selectedKind.getParameterSpecs().contains(parameter)) {
                throw new InvalidInputException(TextUtils.capitalize(TextUtils.withArticle(selectedKind.getName()))
                        + " filter has no --" + parameter.name() + ".");
            }
            request = value == null ? request : request.withParameter(parameter, value);
        }
        if (cellCount.isPresent() && getOptionValue(selectedKind.getSizeParameter()) == null) {
            ParameterSpec sizeParameter = selectedKind.getSizeParameter();
            request = request.withParameter(
                    sizeParameter,
                    selectedKind
                            .resizeParameters(request.parameters(), cellCount.getAsInt())
                            .get(sizeParameter));
        }
        return positionRows.isEmpty()
                ? request
                : request.withEditedScheme(buildTableScheme(
                        base.scheme(),
                        selectedKind.getHashRange(selectedKind.normalizeParameters(request.parameters()))));
    }

    private HashScheme applyFirstIndex(HashScheme hashScheme) {
        if (firstIndex == null) {
            return hashScheme;
        }
        if (hashScheme instanceof FormulaScheme formulaScheme) {
            return formulaScheme.withFirstIndex(firstIndex);
        }
        throw new InvalidInputException("--first-i needs formulas. Give them with --hash.");
    }

    private TableScheme buildTableScheme(HashScheme baseScheme, long hashRange) {
        TableScheme table = baseScheme instanceof TableScheme existingTable ? existingTable : TableScheme.EMPTY;
        for (String row : positionRows) {
            String wrapped = HashTableParser.wrapIndexes(row, hashRange);
            if (!wrapPositions && !wrapped.equals(row)) {
                throw new InvalidInputException(TextUtils.quote(row) + " does not fit: the indices here run from 0 to "
                        + (hashRange - 1) + ". Add --mod to take them mod " + hashRange + ", or raise --bits.");
            }
            table = HashTableParser.withRow(table, wrapped);
        }
        return table;
    }

    private HashScheme selectScheme(RequestedConfig request) {
        if (Stream.of(!formulas.isEmpty(), !positionRows.isEmpty(), scheme != null || seed != null)
                        .filter(isSpecified -> isSpecified)
                        .count()
                > 1) {
            throw new InvalidInputException("Give only one of --hash, --positions, and --scheme or --seed.");
        }
        if (scheme == BuiltInScheme.CLASSIC && seed != null) {
            throw new InvalidInputException(
                    "The classic scheme has no seed. Leave out --seed, or use the strong scheme.");
        }
        if (!formulas.isEmpty()) {
            return FormulaScheme.parseStrict(formulas);
        }
        if (!positionRows.isEmpty()) {
            // Only the number of positions per key matters here, because the valid position range can depend on it.
            return HashTableParser.withRow(TableScheme.EMPTY, HashTableParser.wrapIndexes(positionRows.getFirst(), 1));
        }
        if (scheme != null) {
            return scheme.createScheme(request.seed());
        }
        return seed != null ? new StrongScheme(seed) : request.scheme();
    }

    private @Nullable Long getOptionValue(ParameterSpec parameter) {
        return requireNonNull(parameterOptions.get(parameter)).getValue();
    }

    /**
     * Returns a help-text suffix that lists the kinds that have {@code parameter}, or "" if the default kind has it.
     */
    private static String describeKindsWith(ParameterSpec parameter) {
        return FilterKindRegistry.DEFAULT.getParameterSpecs().contains(parameter)
                ? ""
                : ", for "
                        + TextUtils.formatList(FilterKindRegistry.ALL.stream()
                                .filter(kind -> kind.getParameterSpecs().contains(parameter))
                                .map(FilterKind::getName)
                                .toList());
    }
}
