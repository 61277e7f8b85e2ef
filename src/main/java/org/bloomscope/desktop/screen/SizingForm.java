package org.bloomscope.desktop.screen;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.bloomscope.analysis.sizing.KindComparison;
import org.bloomscope.analysis.sizing.SizingInput;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.FilterKind;
import org.bloomscope.core.math.SizingQuery;
import org.bloomscope.core.math.SizingQuery.Unknown;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.SegmentedControl;

/**
 * The form shared by the Size and Measure screens. The user enters two of key count, size and rate, and the third is
 * computed.
 */
public final class SizingForm {

    public record Preset(String title, String keyCount, String rate, int bytesPerKey) {
        public SizingInput toSizingInput(String kind) {
            return new SizingInput(Unknown.BITS, keyCount, "", rate, "", kind);
        }
    }

    public static final List<Preset> PRESETS = List.of(
            new Preset("A million keys at 1%", "1,000,000", "1%", 12),
            new Preset("A million links at one in a million", "1,000,000", "1 in 1,000,000", 20),
            new Preset("500 million usernames at 1%", "500,000,000", "1%", 12));

    @FXML
    private HBox unknownRow;

    @FXML
    private TextField keyCountField;

    @FXML
    private TextField bitsField;

    @FXML
    private TextField rateField;

    @FXML
    private TextField hashesField;

    @FXML
    private Button kindButton;

    private final Region root = FxmlViews.load(this, Region.class);
    private final SegmentedControl<Unknown> unknownSelector;
    private final ObjectProperty<Unknown> unknown = new SimpleObjectProperty<>(Unknown.BITS);
    private final ObjectProperty<String> kind = new SimpleObjectProperty<>(FilterKindRegistry.DEFAULT.getName());
    private final Runnable onChange;
    private boolean updating;

    /** The last computed value, formatted as field text. */
    private Optional<String> computedText = Optional.empty();

    public SizingForm(boolean offersAllKinds, Runnable onChange) {
        this.onChange = onChange;
        List<String> kinds = Stream.concat(
                        KindComparison.KINDS.stream().map(FilterKind::getName),
                        offersAllKinds ? Stream.of(SizingInput.ALL_KINDS) : Stream.of())
                .toList();
        Menus.attach(kindButton, Side.BOTTOM, () -> Menus.createChoiceItems(kinds, SizingForm::formatKindTitle, kind));
        NodeUtils.runAndObserve(
                () -> {
                    kindButton.setText(formatKindTitle(kind.get()));
                    NodeUtils.setVisible(hashesField.getParent(), getInput().hasConfigurableHashCount());
                },
                kind);
        unknownSelector = SegmentedControl.bind(
                unknownRow,
                quantity -> quantity == Unknown.BITS ? "Size" : SegmentedControl.formatCapitalizedName(quantity),
                unknown);
        for (Unknown quantity : Unknown.values()) {
            NodeUtils.runAndObserve(
                    () -> NodeUtils.setVisible(getField(quantity).getParent(), isInput(quantity)), unknown);
        }
        unknown.addListener((_, oldValue, _) -> {
            if (!updating) {
                computedText.ifPresent(getField(oldValue)::setText);
            }
        });
        for (ObservableValue<?> value : List.of(
                unknown,
                kind,
                keyCountField.textProperty(),
                rateField.textProperty(),
                bitsField.textProperty(),
                hashesField.textProperty())) {
            value.addListener((_, _, _) -> {
                computedText = Optional.empty();
                if (!updating) {
                    onChange.run();
                }
            });
        }
    }

    public Region getRoot() {
        return root;
    }

    /**
     * Stores {@code text} as the computed value. It fills the field of the current unknown if the user selects a
     * different unknown next.
     */
    public void setComputedText(String text) {
        computedText = Optional.of(text);
    }

    /** Returns the field at which to show an error when all fields are valid but the query has no solution. */
    public TextField getLastInputField() {
        return isInput(Unknown.RATE) ? rateField : bitsField;
    }

    public SizingInput getInput() {
        return new SizingInput(
                unknown.get(),
                keyCountField.getText(),
                bitsField.getText(),
                rateField.getText(),
                hashesField.getText(),
                kind.get());
    }

    public void setInput(SizingInput input) {
        updating = true;
        unknown.set(input.unknown());
        Map.of(Unknown.KEYS, input.keys(), Unknown.BITS, input.bits(), Unknown.RATE, input.rate())
                .forEach((quantity, text) -> {
                    if (isInput(quantity)) {
                        getField(quantity).setText(text);
                    }
                });
        hashesField.setText(input.hashes());
        kind.set(input.kind());
        updating = false;
        onChange.run();
    }

    /** Locks the key count to {@code count}, the length of a word list, or unlocks it if {@code count} is empty. */
    public void setFixedKeyCount(OptionalInt count) {
        keyCountField.setDisable(count.isPresent());
        unknownSelector.getButton(Unknown.KEYS).setDisable(count.isPresent());
        count.ifPresent(keyCount -> {
            keyCountField.setText(NumberFormats.formatCount(keyCount));
            if (!isInput(Unknown.KEYS)) {
                unknown.set(Unknown.RATE);
            }
        });
    }

    public SizingQuery parseQuery(FormValidator validator) {
        Map<String, TextField> fields =
                Map.of("items", keyCountField, "bits", bitsField, "rate", rateField, "hashes", hashesField);
        return getInput().parseQuery(new SizingInput.FieldReader() {
            @Override
            public <T> T readField(String key, Supplier<T> parser) {
                return validator.parseField(Objects.requireNonNull(fields.get(key)), _ -> parser.get());
            }
        });
    }

    private static String formatKindTitle(String kind) {
        return kind.equals(SizingInput.ALL_KINDS) ? "All kinds" : TextUtils.capitalize(kind);
    }

    private boolean isInput(Unknown quantity) {
        return unknown.get() != quantity;
    }

    private TextField getField(Unknown quantity) {
        return switch (quantity) {
            case KEYS -> keyCountField;
            case BITS -> bitsField;
            case RATE -> rateField;
        };
    }
}
