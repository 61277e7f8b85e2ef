package org.bloomscope.script.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.hash.ClassicScheme;
import org.bloomscope.core.hash.HashScheme;
import org.bloomscope.core.hash.StrongScheme;
import org.bloomscope.core.hash.formula.FormulaScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.junit.jupiter.api.Test;

class ConfigEditorTest {
    private static final HashScheme TWO_FORMULAS = FormulaScheme.of(List.of("x mod m", "(2x + 3) mod m"));

    private final LessonEditor editor = new LessonEditor(_ -> {});
    private final ConfigEditor configEditor = new ConfigEditor(editor);

    @Test
    void stepParameterRestoresClassicSchemeAfterUndo() {
        openScript(FilterConfig.DEFAULT);
        applyConfig(configEditor.stepParameter(ParameterSpec.HASHES, true));
        assertThat(getCurrentConfig().scheme().getName()).isEqualTo("strong");
        applyConfig(configEditor.stepParameter(ParameterSpec.HASHES, true));
        editor.undo().apply();
        applyConfig(configEditor.stepParameter(ParameterSpec.HASHES, false));
        assertThat(getCurrentConfig()).isEqualTo(FilterConfig.DEFAULT);
    }

    @Test
    void setParameterRestoresSchemeAndSizeWhenScriptWasReopened() {
        FilterConfig original = FilterConfig.DEFAULT.withKind(FilterKindRegistry.parseKind("partitioned"));
        openScript(original);
        editor.execute(new Command.Add("apple")).apply();
        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 4));
        DemoScript saved = editor.getDocument().getContent().getPlayedScript();
        editor.open(() -> ScriptDocument.of(saved), false).apply();
        editor.getPlayer().seekStep(saved.size());

        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 3));

        assertThat(getCurrentConfig()).isEqualTo(original);
    }

    @Test
    void setParameterKeepsStrongSchemeWhenSelectedOrLoaded() {
        openScript(FilterConfig.DEFAULT);
        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 4));
        openScript(FilterConfig.DEFAULT.withHashes(4));
        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 3));
        assertThat(getCurrentConfig().scheme().getName()).isEqualTo("strong");
        openScript(FilterConfig.DEFAULT);
        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 4));
        applyConfig(configEditor.setScheme(BuiltInScheme.STRONG));
        applyConfig(configEditor.setParameter(ParameterSpec.HASHES, 3));
        assertThat(getCurrentConfig().scheme().getName()).isEqualTo("strong");
    }

    @Test
    void setSchemeRestoresRequestedHashCount() {
        openScript(FilterConfig.DEFAULT);
        applyConfig(configEditor.setScheme(TWO_FORMULAS));
        assertThat(getCurrentConfig().getHashCount()).isEqualTo(2);
        applyConfig(configEditor.setScheme(BuiltInScheme.CLASSIC));
        assertThat(getCurrentConfig()).isEqualTo(FilterConfig.DEFAULT);
    }

    @Test
    void stepParameterStopsAtEnteredValue() {
        openScript(FilterConfig.DEFAULT.withBits(5));
        List<Integer> stops = new ArrayList<>();
        for (boolean increase : List.of(true, false, false, true)) {
            applyConfig(configEditor.stepParameter(ParameterSpec.BITS, increase));
            stops.add(getCurrentConfig().getBitCount());
        }
        assertThat(stops).containsExactly(8, 5, 4, 5);
    }

    @Test
    void clearingEditRoundsFromRequestedBits() {
        openScript(FilterConfig.DEFAULT);
        applyConfig(configEditor.setKind(FilterKindRegistry.parseKind("partitioned")));
        assertThat(getCurrentConfig().getBitCount()).isEqualTo(30);
        configEditor.setScheme(TWO_FORMULAS).createClearingEdit().apply();
        assertThat(getCurrentConfig().getBitCount()).isEqualTo(32);
    }

    @Test
    void setParameterThrowsWhenCustomSchemeHasTooFewHashes() {
        openScript(FilterConfig.DEFAULT.withScheme(TWO_FORMULAS));
        assertThatThrownBy(() -> configEditor.setParameter(ParameterSpec.HASHES, 7))
                .isInstanceOf(ConfigEditor.StrongSchemeRequiredException.class);
        assertThatThrownBy(() -> configEditor.setParameter(ParameterSpec.HASHES, 17))
                .hasMessageContaining("1 to 16 hashes");
    }

    @Test
    void setKindFallsBackWhenFormulasRejectKeys() {
        openScript(FilterConfig.DEFAULT.withScheme(TWO_FORMULAS));
        applyConfig(configEditor.setKind(FilterKindRegistry.parseKind("cuckoo")));
        editor.execute(new Command.Add("cat")).apply();
        applyConfig(configEditor.setKind(FilterKindRegistry.DEFAULT));
        assertThat(getCurrentConfig())
                .isEqualTo(FilterConfig.DEFAULT.withSeed(0).withHashes(2));
        assertThat(editor.getState().getGroundTruth().contains("cat")).isTrue();
    }

    @Test
    void stepParameterIsInvertedByOppositeStep() {
        Random random = new Random(1);
        int pressCount = 0;
        for (int round = 0; round < 100; round++) {
            openScript(generateConfig(random));
            for (int edit = 0; edit < 12; edit++) {
                applyRandomEdit(random);
                FilterConfig before = getCurrentConfig();
                ParameterSpec parameter = pickRandom(before.kind().getParameterSpecs(), random);
                boolean increase = random.nextBoolean();
                if (tryApply(() -> configEditor.stepParameter(parameter, increase))) {
                    assertThat(getCurrentConfig().get(parameter) > before.get(parameter))
                            .isEqualTo(increase);
                    assertThat(tryApply(() -> configEditor.stepParameter(parameter, !increase)))
                            .isTrue();
                    assertThat(getCurrentConfig()).isEqualTo(before);
                    pressCount++;
                }
            }
        }
        assertThat(pressCount).isGreaterThan(800);
    }

    @Test
    void revertingParametersInAnyOrderRestoresInitialConfig() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            FilterConfig first = generateConfig(random);
            openScript(first);
            for (int edit = 0; edit < 8; edit++) {
                applyRandomEdit(random);
            }
            List<Supplier<ConfigEditor.PendingConfig>> reverts = new ArrayList<>();
            reverts.add(() -> configEditor.setKind(first.kind()));
            reverts.add(() -> configEditor.setSeed(first.seed()));
            FilterKindRegistry.getParameterSpecs()
                    .forEach(
                            parameter -> reverts.add(() -> configEditor.setParameter(parameter, first.get(parameter))));
            Collections.shuffle(reverts, random);
            // An intermediate configuration may be too large until another parameter is reverted.
            reverts.stream().filter(edit -> !tryApply(edit)).toList().forEach(edit -> applyConfig(edit.get()));
            assertThat(getCurrentConfig()).as("round " + round).isEqualTo(first);
        }
    }

    private static FilterConfig generateConfig(Random random) {
        return FilterConfig.DEFAULT
                .withScheme(pickRandom(List.of(new ClassicScheme(), new StrongScheme(0), TWO_FORMULAS), random))
                .withBits(5 + random.nextInt(200))
                .withKind(pickRandom(FilterKindRegistry.ALL, random));
    }

    private void applyRandomEdit(Random random) {
        ParameterSpec parameter = pickRandom(getCurrentConfig().kind().getParameterSpecs(), random);
        tryApply(() -> switch (random.nextInt(5)) {
            case 0, 1 -> configEditor.setKind(pickRandom(FilterKindRegistry.ALL, random));
            case 2 ->
                configEditor.setParameter(
                        parameter, 1 + random.nextInt(Math.min(parameter.max(), 4 * parameter.defaultValue())));
            case 3 -> configEditor.incrementParameter(parameter, random.nextBoolean());
            default -> configEditor.stepParameter(parameter, random.nextBoolean());
        });
    }

    /** Applies the edit, switching to the strong scheme if required. Returns false if it is rejected. */
    private boolean tryApply(Supplier<ConfigEditor.PendingConfig> edit) {
        try {
            applyConfig(edit.get());
        } catch (ConfigEditor.StrongSchemeRequiredException required) {
            applyConfig(configEditor.setHashCountWithStrongScheme(required.getHashCount()));
        } catch (InvalidInputException _) {
            return false;
        }
        return true;
    }

    private static <T> T pickRandom(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    private void openScript(FilterConfig config) {
        editor.open(() -> ScriptDocument.of(new DemoScript("", config, List.of())), false)
                .apply();
    }

    private static void applyConfig(ConfigEditor.PendingConfig edit) {
        edit.createRebuildEdit().apply();
    }

    private FilterConfig getCurrentConfig() {
        return editor.getState().getConfig();
    }
}
