package org.bloomscope.desktop.controls;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** Creates drop-down menus. Items are built when a menu opens, which avoids startup cost and keeps them up to date. */
public final class Menus {
    private Menus() {}

    public static void attach(Button button, Side side, Supplier<List<MenuItem>> items) {
        Icon arrow = new Icon();
        arrow.setName("menu");
        button.setGraphic(arrow);
        button.getStyleClass().add("opens-menu");
        button.setOnAction(_ -> {
            ContextMenu menu = new ContextMenu(items.get().toArray(MenuItem[]::new));
            menu.show(button, side, 0, side == Side.BOTTOM ? 4 : -4);
        });
    }

    public static MenuItem createItem(String text, Runnable action) {
        return withAction(new MenuItem(text), action);
    }

    public static MenuItem createCheckItem(String text, boolean selected, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(selected);
        return withAction(item, action);
    }

    public static MenuItem createToggleItem(String text, BooleanProperty selected) {
        return createCheckItem(text, selected.get(), () -> selected.set(!selected.get()));
    }

    public static <T> List<MenuItem> createChoiceItems(
            List<T> values, Function<T, String> titleFunction, Property<T> selected) {
        return values.stream()
                .map(value -> createCheckItem(
                        titleFunction.apply(value), value.equals(selected.getValue()), () -> selected.setValue(value)))
                .toList();
    }

    private static MenuItem withAction(MenuItem item, Runnable action) {
        item.setOnAction(_ -> action.run());
        return item;
    }
}
