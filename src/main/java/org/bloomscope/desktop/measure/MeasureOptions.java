package org.bloomscope.desktop.measure;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.bloomscope.analysis.measurement.Experiment;
import org.bloomscope.analysis.measurement.MeasurementPlan;
import org.bloomscope.analysis.measurement.MeasurementPlan.Study;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.screen.LatestTaskRunner;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.desktop.screen.SizingForm;
import org.bloomscope.desktop.wordlist.WordListDialog;
import org.bloomscope.view.scene.MeasureInputs;
import org.jspecify.annotations.Nullable;

/** The measurement options other than the filter size: study, keys, trials, probes and seed. */
final class MeasureOptions {
    private static final Map<Study, String> STUDY_TITLES = new EnumMap<>(Map.of(
            Study.DESIGN_LOAD,
            "At the design load only",
            Study.FILL,
            "Fill to the design load",
            Study.OVERFILL,
            "Fill to twice the load",
            Study.SWEEP_HASHES,
            "Sweep the hash count",
            Study.COMPARE_SCHEMES,
            "Classic against strong"));

    @FXML
    private Button studyButton;

    @FXML
    private Button keysButton;

    @FXML
    private TextField trialsField;

    @FXML
    private TextField probesField;

    @FXML
    private TextField measureSeed;

    private final Region root = FxmlViews.load(this, Region.class);
    private final ObjectProperty<Study> selectedStudy = new SimpleObjectProperty<>(Study.FILL);
    private final ScreenServices services;
    private final SizingForm form;
    private final Runnable onChange;
    private final LatestTaskRunner taskRunner;
    private @Nullable WordListDialog wordListDialog;
    private List<String> words = List.of();

    MeasureOptions(ScreenServices services, SizingForm form, Runnable onChange) {
        this.services = services;
        this.form = form;
        this.onChange = onChange;
        taskRunner = new LatestTaskRunner(services);
        Menus.attach(
                studyButton,
                Side.BOTTOM,
                () -> Menus.createChoiceItems(List.copyOf(STUDY_TITLES.keySet()), STUDY_TITLES::get, selectedStudy));
        NodeUtils.runAndObserve(() -> studyButton.setText(STUDY_TITLES.get(selectedStudy.get())), selectedStudy);
        Menus.attach(
                keysButton,
                Side.BOTTOM,
                () -> List.of(
                        Menus.createCheckItem("Generated keys", words.isEmpty(), () -> setWords(List.of())),
                        Menus.createCheckItem("A word list…", !words.isEmpty(), this::openWordListDialog)));
        for (ObservableValue<?> value : List.of(
                selectedStudy, trialsField.textProperty(), probesField.textProperty(), measureSeed.textProperty())) {
            value.addListener((_, _, _) -> onChange.run());
        }
    }

    Region getRoot() {
        return root;
    }

    /** Selects {@code study} and resets the keys, trials and probes to their defaults. */
    void reset(Study study) {
        selectedStudy.set(study);
        setWords(List.of());
        trialsField.clear();
        probesField.clear();
    }

    boolean hasWordList() {
        return !words.isEmpty();
    }

    void setSeed(String seed) {
        measureSeed.setText(seed);
    }

    MeasureInputs getInputs() {
        return new MeasureInputs(form.getInput(), selectedStudy.get(), measureSeed.getText());
    }

    List<MeasurementPlan> parsePlans(FormValidator validator) {
        Optional<FilterKind> kind = form.getInput().getSingleKind();
        NodeUtils.setVisible(studyButton.getParent(), kind.isPresent());
        List<MeasurementPlan> plans = new Experiment(
                        form.parseQuery(validator),
                        kind,
                        selectedStudy.get(),
                        BuiltInScheme.STRONG,
                        validator.parseField(measureSeed, NumberParser::parseSeed),
                        words,
                        parseOptionalCount(validator, trialsField, "filters", MeasurementPlan.MAX_TRIALS).stream()
                                .mapToInt(Math::toIntExact)
                                .findFirst(),
                        parseOptionalCount(validator, probesField, "probes", MeasurementPlan.MAX_PROBES))
                .createPlans();
        // An empty field selects the default for this filter, which is shown as its prompt text.
        trialsField.setPromptText(
                kind.isEmpty()
                        ? "auto"
                        : NumberFormats.formatCompact(plans.getFirst().trials()));
        probesField.setPromptText(
                kind.isEmpty()
                        ? "auto"
                        : NumberFormats.formatCompact((double) plans.getFirst().probes()));
        return plans;
    }

    private static OptionalLong parseOptionalCount(FormValidator validator, TextField field, String name, long max) {
        return TextUtils.trim(field.getText()).isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(validator.parseField(field, text -> NumberParser.parseCount(name, text, max)));
    }

    private void openWordListDialog() {
        if (wordListDialog == null) {
            wordListDialog = new WordListDialog(
                    services,
                    new WordListDialog.Action(
                            "Use these words",
                            list -> taskRunner.run(_ -> list.stream().distinct().toList(), this::setWords)));
        }
        wordListDialog.open(Optional.empty());
    }

    private void setWords(List<String> list) {
        taskRunner.cancel();
        words = list;
        form.setFixedKeyCount(list.isEmpty() ? OptionalInt.empty() : OptionalInt.of(list.size()));
        keysButton.setText(
                list.isEmpty() ? "Generated keys" : "Your list of " + NumberFormats.formatCount(list.size(), "word"));
        onChange.run();
    }
}
