package org.bloomscope.desktop.controls;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.TextUtils;

/**
 * A row of toggle buttons with exactly one selected. A click only notifies the listener; the caller sets the selection.
 */
public final class SegmentedControl<T> {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();

    /**
     * Adds a button to {@code row} for each of {@code values}. The id of a button is the row id, a hyphen and the name
     * of its value.
     */
    public SegmentedControl(
            Pane row,
            List<T> values,
            Function<T, String> nameFunction,
            Function<T, String> titleFunction,
            Consumer<T> onSelect) {
        for (T value : values) {
            ToggleButton button = new ToggleButton(titleFunction.apply(value)) {
                @Override
                public void fire() {
                    onSelect.accept(value);
                }
            };
            button.setId(row.getId() + "-" + nameFunction.apply(value));
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            buttons.put(value, button);
            row.getChildren().add(button);
        }
    }

    public static <E extends Enum<E> & NamedConstant> SegmentedControl<E> of(
            Pane row, E[] values, Function<E, String> titleFunction, Consumer<E> onSelect) {
        return new SegmentedControl<>(row, List.of(values), EnumNames::format, titleFunction, onSelect);
    }

    /** Returns a control whose selection is bound bidirectionally to {@code selected}. */
    public static <E extends Enum<E> & NamedConstant> SegmentedControl<E> bind(
            Pane row, Function<E, String> titleFunction, ObjectProperty<E> selected) {
        SegmentedControl<E> choices =
                of(row, selected.get().getDeclaringClass().getEnumConstants(), titleFunction, selected::set);
        NodeUtils.runAndObserve(() -> choices.setSelectedValue(selected.get()), selected);
        return choices;
    }

    public ToggleButton getButton(T value) {
        return requireNonNull(buttons.get(value));
    }

    public void setSelectedValue(T selected) {
        buttons.forEach((value, button) -> button.setSelected(value.equals(selected)));
    }

    public static String formatCapitalizedName(NamedConstant value) {
        return TextUtils.capitalize(EnumNames.format(value));
    }
}
