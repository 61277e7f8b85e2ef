package org.bloomscope.desktop;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.bloomscope.common.platform.OperatingSystem;
import org.bloomscope.desktop.figure.MarkupView;

/** Generates random input for the visible controls, favoring the least used. Confined to the JavaFX thread. */
final class RandomUser {
    private static final int MIN_USES_PER_CONTROL = 4;
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.B,
            KeyCode.DIGIT1,
            KeyCode.DELETE);
    private static final List<Shortcut> SHORTCUTS = Stream.concat(
                    Stream.of(Shortcut.UNDO, Shortcut.UNDO, Shortcut.EXPLORE, Shortcut.EXPLORE, Shortcut.EDIT_LESSON),
                    Stream.of(Shortcut.values()).filter(shortcut -> shortcut != Shortcut.QUIT))
            .toList();

    private final Stage stage;
    private final Random random;
    private final Robot robot = new Robot();
    private final Map<String, Integer> useCounts = new HashMap<>();

    RandomUser(Stage stage, Random random) {
        this.stage = stage;
        this.random = random;
    }

    /** Returns the names of the controls and menu items used so far. */
    Set<String> getUsedControls() {
        return Set.copyOf(useCounts.keySet());
    }

    /** Performs one random action and returns its description. */
    String performRandomAction() {
        Optional<ContextMenu> menu = Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .map(ContextMenu.class::cast)
                .findFirst();
        if (menu.isPresent()) {
            return selectMenuItem(menu.get());
        }
        int percentile = random.nextInt(100);
        List<TextInputControl> fields = getEnabledNodes()
                .filter(TextInputControl.class::isInstance)
                .map(TextInputControl.class::cast)
                .filter(TextInputControl::isEditable)
                .toList();
        List<Node> targets = getEnabledNodes().filter(RandomUser::isInteractive).toList();
        // Deeply nested controls are rarely visible, so prefer underused controls while they are.
        List<Node> underused = Stream.concat(fields.stream(), targets.stream())
                .filter(node -> useCounts.getOrDefault(getControlName(node), 0) < MIN_USES_PER_CONTROL)
                .toList();
        if (!underused.isEmpty() && random.nextInt(4) > 0) {
            Node selected = pickRarelyUsed(underused, RandomUser::getControlName);
            return selected instanceof TextInputControl field ? typeRandomText(field) : activateNode(selected);
        }
        if (percentile < 25 && !fields.isEmpty()) {
            return typeRandomText(pickRarelyUsed(fields, RandomUser::getControlName));
        }
        if (percentile < 72 && !targets.isEmpty()) {
            return activateNode(pickRarelyUsed(targets, RandomUser::getControlName));
        }
        return percentile < 92 ? pressKeys(List.of(pickRandom(KEYS))) : pressKeys(pickRandom(SHORTCUTS));
    }

    private Stream<Node> getEnabledNodes() {
        return WindowTest.getVisibleNodes(stage.getScene().getRoot()).filter(node -> !node.isDisabled());
    }

    private static boolean isInteractive(Node node) {
        return node instanceof ButtonBase
                || node instanceof MarkupView
                || (node instanceof ListCell<?> cell && !cell.isEmpty())
                || (node.isFocusTraversable() && !(node instanceof TextInputControl))
                || "blank".equals(node.getId());
    }

    private String selectMenuItem(ContextMenu menu) {
        menu.hide();
        List<MenuItem> items = flattenMenuItems(menu.getItems())
                .filter(item -> item.getText() != null && !item.getText().equals(Shortcut.QUIT.getTitle()))
                .toList();
        if (items.isEmpty()) {
            return "close a menu";
        }
        List<MenuItem> underused = items.stream()
                .filter(item -> !useCounts.containsKey(item.getText()))
                .toList();
        if (underused.size() > 1 && menu.getOwnerNode() != null) {
            // Reset the use count of the menu's button until all of its items have been used.
            useCounts.put(getControlName(menu.getOwnerNode()), 0);
        }
        MenuItem item = pickRarelyUsed(underused.isEmpty() ? items : underused, MenuItem::getText);
        item.fire();
        return "choose " + item.getText();
    }

    private static Stream<MenuItem> flattenMenuItems(List<MenuItem> items) {
        return items.stream()
                .filter(item -> item.isVisible() && !item.isDisable())
                .flatMap(item -> item instanceof Menu inner ? flattenMenuItems(inner.getItems()) : Stream.of(item));
    }

    private String typeRandomText(TextInputControl field) {
        String text =
                InputSamples.pickForField(Objects.toString(field.getAccessibleText(), getControlName(field)), random);
        field.requestFocus();
        field.replaceText(0, field.getLength(), text);
        return "type “%.40s” in %s".formatted(text, getControlName(field))
                + (random.nextInt(3) > 0 ? " and " + pressKeys(List.of(KeyCode.ENTER)) : "");
    }

    private String activateNode(Node target) {
        // Keyboard activation also reaches controls that are scrolled out of view.
        if (target.isFocusTraversable() && random.nextInt(3) == 0) {
            target.requestFocus();
            return "go to " + getControlName(target) + " and " + pressKeys(List.of(KeyCode.SPACE));
        }
        moveMouseTo(target);
        if (target instanceof Slider && random.nextBoolean()) {
            robot.mousePress(MouseButton.PRIMARY);
            moveMouseTo(target);
            robot.mouseRelease(MouseButton.PRIMARY);
            return "drag " + getControlName(target);
        }
        robot.mouseClick(MouseButton.PRIMARY);
        return "click " + getControlName(target);
    }

    /** The pointer stays inside the window even if {@code target} is scrolled out of it. The robot fails elsewhere. */
    private void moveMouseTo(Node target) {
        Bounds bounds = target.localToScreen(target.getLayoutBounds());
        Window targetWindow = target.getScene().getWindow();
        double x = bounds.getMinX() + bounds.getWidth() * random.nextDouble();
        double y = bounds.getMinY() + bounds.getHeight() * random.nextDouble();
        robot.mouseMove(
                Math.clamp(x, targetWindow.getX(), targetWindow.getX() + targetWindow.getWidth() - 1),
                Math.clamp(y, targetWindow.getY(), targetWindow.getY() + targetWindow.getHeight() - 1));
    }

    String pressKeys(Shortcut shortcut) {
        return pressKeys(getKeyCodes(shortcut));
    }

    private String pressKeys(List<KeyCode> keys) {
        keys.forEach(robot::keyPress);
        keys.forEach(robot::keyRelease);
        return "press " + keys;
    }

    private static List<KeyCode> getKeyCodes(Shortcut shortcut) {
        KeyCodeCombination keys = (KeyCodeCombination) shortcut.getPrimaryCombination();
        return Stream.of(
                        getModifierKey(
                                keys.getShortcut(),
                                OperatingSystem.CURRENT == OperatingSystem.MAC ? KeyCode.COMMAND : KeyCode.CONTROL),
                        getModifierKey(keys.getShift(), KeyCode.SHIFT),
                        Stream.of(keys.getCode()))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<KeyCode> getModifierKey(KeyCombination.ModifierValue modifier, KeyCode key) {
        return modifier == KeyCombination.ModifierValue.DOWN ? Stream.of(key) : Stream.empty();
    }

    /**
     * Returns the name under which uses of {@code node} are counted. Numbered rows and chips share one name, or an
     * unused one would always be favored.
     */
    private static String getControlName(Node node) {
        String id = node.getId() == null ? "" : "#" + node.getId();
        String text = switch (node) {
            case TextInputControl field -> field.getAccessibleText();
            case ListCell<?> _ -> null;
            case Labeled labeled when id.isEmpty() -> labeled.getText();
            default -> null;
        };
        return (node.getClass().getSimpleName() + id + " " + Objects.toString(text, ""))
                .replaceAll("\\d+", "N")
                .strip();
    }

    private <T> T pickRarelyUsed(List<T> choices, Function<T, String> name) {
        T selected = Stream.generate(() -> pickRandom(choices))
                .limit(1 + random.nextInt(6))
                .min(Comparator.comparing(choice -> useCounts.getOrDefault(name.apply(choice), 0)))
                .orElseThrow();
        useCounts.merge(name.apply(selected), 1, Integer::sum);
        return selected;
    }

    private <T> T pickRandom(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
