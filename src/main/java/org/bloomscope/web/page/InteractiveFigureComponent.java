package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.dom.Viewport;

/** Renders an interactive figure with its sliders and buttons. */
final class InteractiveFigureComponent {
    private final ObjIntConsumer<String> sliderHandler;
    private final Consumer<String> buttonHandler;
    private List<InteractiveFigure.Target> hitTargets = List.of();
    private String focusedTargetId = "";

    InteractiveFigureComponent(ObjIntConsumer<String> sliderHandler, Consumer<String> buttonHandler) {
        this.sliderHandler = sliderHandler;
        this.buttonHandler = buttonHandler;
    }

    static Element renderStatic(InteractiveFigure figure) {
        return Element.of("figure")
                .add(createContainer(figure)
                        .setRenderer((width, height, textSize) -> figure.drawWithMargin(width, height, textSize)));
    }

    Element render(InteractiveFigure figure) {
        Element container = createContainer(figure)
                .setRenderer((width, height, textSize) -> drawLayout(figure.layOut(width, height, textSize)))
                .addConsumingHandler(
                        "click",
                        event -> hitTargets.stream()
                                .filter(target -> target.bounds().contains(event.position()))
                                .findFirst()
                                .ifPresent(target -> buttonHandler.accept(target.id())));
        // A visually hidden button exposes each target to the keyboard and to screen readers.
        Element targets = Element.of("div.visually-hidden")
                .add(
                        figure
                                .layOut(Viewport.LAPTOP.width(), Viewport.LAPTOP.height(), Viewport.TEXT_SIZE)
                                .targets()
                                .stream()
                                .map(target -> Element.createButton(
                                                target.id(), target.label(), () -> buttonHandler.accept(target.id()))
                                        .addConsumingHandler("focus", _ -> focusedTargetId = target.id())
                                        .addConsumingHandler("blur", _ -> focusedTargetId = ""))
                                .toList());
        Element controls = Element.of("div.figure-controls")
                .add(figure.getSliders().stream().map(this::renderSlider).toList())
                .add(figure.getButtons().stream()
                        .map(button -> Element.createButton(
                                button.id(), button.label(), () -> buttonHandler.accept(button.id())))
                        .toList());
        return Element.of("figure#interactive-figure")
                .addClass("interactive-figure")
                .add(container, targets, controls);
    }

    private static Element createContainer(InteractiveFigure figure) {
        return Element.of("div.canvas").setAttribute("role", "img").setAttribute("aria-label", figure.getDescription());
    }

    private Figure drawLayout(InteractiveFigure.Layout layout) {
        hitTargets = layout.targets();
        List<GraphicNode> nodes = new ArrayList<>(layout.figure().nodes());
        hitTargets.stream()
                .filter(target -> target.id().equals(focusedTargetId))
                .forEach(target -> nodes.add(new GraphicNode.Box(
                        target.bounds().expand(2), 4, ColorRole.NONE, new Stroke(ColorRole.ACCENT, 3))));
        return new Figure(layout.figure().width(), layout.figure().height(), nodes);
    }

    private Element renderSlider(InteractiveFigure.Slider slider) {
        return Element.of("div.slider")
                .add(
                        Element.of("label")
                                .setAttribute("for", "slider-" + slider.id())
                                .add(
                                        Element.of("span", slider.label() + " "),
                                        Element.of("b", slider.formattedValue())),
                        renderStepButton(slider, -1),
                        Element.of("input#slider-" + slider.id())
                                .setAttribute("type", "range")
                                .setAttribute("min", Integer.toString(slider.min()))
                                .setAttribute("max", Integer.toString(slider.max()))
                                .setAttribute("value", Integer.toString(slider.value()))
                                .setAttribute("aria-valuetext", slider.formattedValue())
                                .onInput(value -> sliderHandler.accept(slider.id(), Integer.parseInt(value))),
                        renderStepButton(slider, 1));
    }

    /** Renders the button that adds {@code delta}, which is 1 or -1, to the value of {@code slider}. */
    private Element renderStepButton(InteractiveFigure.Slider slider, int delta) {
        String action = delta < 0 ? "decrease" : "increase";
        int newValue = Math.clamp(slider.value() + delta, slider.min(), slider.max());
        // A disabled button would lose the focus, so a button at its limit only has aria-disabled.
        return Element.createButton(action + "-" + slider.id(), delta < 0 ? "−" : "+", () -> {
                    if (newValue != slider.value()) {
                        sliderHandler.accept(slider.id(), newValue);
                    }
                })
                .setAttribute("aria-label", slider.label() + ": " + action)
                .setAttribute("aria-disabled", Boolean.toString(newValue == slider.value()));
    }
}
