package org.bloomscope.io.script;

import java.util.List;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.FilterParameters;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.hash.formula.HashFormula;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Converts a filter configuration to and from JSON. */
final class ConfigCodec {
    private static final List<String> SCHEMES = Stream.concat(
                    Stream.of(BuiltInScheme.values()).map(EnumNames::format),
                    Stream.of(FormulaScheme.NAME, TableScheme.NAME))
            .toList();

    private ConfigCodec() {}

    static FilterConfig read(JsonFields fields) {
        FilterKind kind = FilterKindRegistry.parseKind(fields.getString("kind", FilterKindRegistry.DEFAULT.getName()));
        FilterParameters parameters = FilterParameters.DEFAULT;
        for (ParameterSpec parameter : FilterKindRegistry.getParameterSpecs()) {
            if (fields.has(parameter.name()) || kind.getParameterSpecs().contains(parameter)) {
                parameters = parameters.with(parameter, fields.getInt(parameter.name()));
            }
        }
        long seed = fields.has("seed") ? fields.getLong("seed") : 0;
        String name = EnumNames.parse(SCHEMES, schemeName -> schemeName, "scheme", fields.getString("scheme"));
        HashScheme scheme = switch (name) {
            case FormulaScheme.NAME ->
                FormulaScheme.of(fields.getStringList("formulas"))
                        .withFirstIndex(fields.has("first-i") ? fields.getLong("first-i") : 0);
            case TableScheme.NAME -> readTableScheme(fields.getObject("table"));
            default -> EnumNames.parse(BuiltInScheme.class, "scheme", name).createScheme(seed);
        };
        fields.rejectUnknownFields();
        return new FilterConfig(kind, parameters, scheme, seed);
    }

    /**
     * Returns {@code config} as JSON. Non-default parameters of other kinds are included, so that switching back to
     * such a kind restores them.
     */
    static ObjectNode write(FilterConfig config) {
        ObjectNode node = JsonNodeFactory.instance.objectNode();
        FilterKindRegistry.getParameterSpecs().stream()
                .filter(parameter -> config.kind().getParameterSpecs().contains(parameter)
                        || config.get(parameter) != parameter.defaultValue())
                .forEach(parameter -> node.put(parameter.name(), config.get(parameter)));
        node.put("scheme", config.scheme().getName())
                .put("seed", config.seed())
                .put("kind", config.kind().getName());
        switch (config.scheme()) {
            case FormulaScheme formulaScheme -> {
                node.putPOJO(
                        "formulas",
                        formulaScheme.getFormulas().stream()
                                .map(HashFormula::getText)
                                .toList());
                if (formulaScheme.getFirstIndex() != 0) {
                    node.put("first-i", formulaScheme.getFirstIndex());
                }
            }
            case TableScheme table -> node.putPOJO("table", table.rows());
            default -> {}
        }
        return node;
    }

    private static TableScheme readTableScheme(JsonFields rows) {
        TableScheme table = TableScheme.EMPTY;
        for (String key : rows.getNames()) {
            table = table.withRow(TextUtils.normalizeKey(key), rows.getIntList(key));
        }
        return table;
    }
}
