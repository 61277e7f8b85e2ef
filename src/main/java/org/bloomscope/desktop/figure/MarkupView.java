package org.bloomscope.desktop.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.RevealSchedule;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.graphics.text.TextLayout;
import org.bloomscope.view.messages.course.Glossary;

/** Renders markup in the style sheet's font, with a height that fits its text. Glossary terms can be clickable. */
public final class MarkupView extends FigureView {
    private static final double UNBOUNDED = 100_000;
    private static final Stroke UNDERLINE = new Stroke(ColorRole.ACCENT, 1.5).withDashes(2, 2.5);

    // An empty node that receives the font from the style sheet.
    private final Text fontProbe = new Text();
    private final ChangeDetector layoutChangeDetector = new ChangeDetector();
    private String markup = "";
    private ColorRole textColor = ColorRole.FOREGROUND;
    private ColorRole boldColor = ColorRole.FOREGROUND;
    private int lastClick = RevealSchedule.ALL;
    private boolean errorsHighlighted;
    private boolean fitsText;
    private Optional<Consumer<Glossary.Term>> onTermClicked = Optional.empty();
    private TextLayout textLayout = new TextLayout("", 1, FontSpec.ofRegular(1), textColor);

    public MarkupView() {
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
        fontProbe.setManaged(false);
        getChildren().add(fontProbe);
        NodeUtils.runAndObserve(this::refresh, fontProbe.fontProperty());
        setOnMouseMoved(event -> setCursor(findTermAt(event).isPresent() ? Cursor.HAND : null));
        setOnMouseClicked(
                event -> onTermClicked.ifPresent(listener -> findTermAt(event).ifPresent(listener)));
        setSource((width, _, _) -> createFigure(width));
    }

    public void showMarkup(String markup) {
        showMarkup(markup, ColorRole.FOREGROUND);
    }

    public void showMarkup(String markup, ColorRole color) {
        showMarkup(markup, color, color, RevealSchedule.ALL);
    }

    /**
     * Displays {@code markup} in {@code color}, with bold text in {@code boldColor}. Lines that are revealed after
     * {@code lastClick} are hidden but keep their space.
     */
    public void showMarkup(String markup, ColorRole color, ColorRole boldColor, int lastClick) {
        if (!markup.equals(this.markup)
                || color != textColor
                || boldColor != this.boldColor
                || lastClick != this.lastClick) {
            this.markup = markup;
            textColor = color;
            this.boldColor = boldColor;
            this.lastClick = lastClick;
            NodeUtils.announceText(this, Markup.toPlainText(markup));
            refresh();
        }
    }

    /** Highlights unknown TeX commands. */
    void highlightErrors() {
        errorsHighlighted = true;
    }

    /** Makes the preferred width equal to the text width, as in a label. */
    public void fitWidthToText() {
        fitsText = true;
    }

    @Override
    protected double computePrefWidth(double height) {
        return fitsText ? Math.ceil(layOutText(UNBOUNDED).getUsedWidth()) + 1 : 0;
    }

    public void setOnTermClicked(Consumer<Glossary.Term> listener) {
        onTermClicked = Optional.of(listener);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(layOutText(width > 0 ? width : getWidth() > 0 && !fitsText ? getWidth() : UNBOUNDED)
                .toFigure()
                .height());
    }

    private void refresh() {
        requestLayout();
        redraw();
    }

    private TextLayout layOutText(double width) {
        if (layoutChangeDetector.updateInputs(markup, textColor, boldColor, width, fontProbe.getFont())) {
            textLayout = new TextLayout(
                    markup,
                    width,
                    new FontSpec(
                            fontProbe.getFont().getSize(),
                            fontProbe.getFont().getName().contains("Bold")),
                    textColor,
                    boldColor,
                    errorsHighlighted);
        }
        return textLayout;
    }

    private Figure createFigure(double width) {
        Figure text = layOutText(width).toFigure(lastClick);
        List<GraphicNode> nodes = new ArrayList<>(text.nodes());
        if (onTermClicked.isPresent()) {
            textLayout
                    .findGlossaryTerms(lastClick)
                    .values()
                    .forEach(bounds -> nodes.add(new GraphicNode.Line(
                            bounds.x(), bounds.getBottom(), bounds.getRight(), bounds.getBottom(), UNDERLINE)));
        }
        return new Figure(text.width(), text.height(), nodes);
    }

    private Optional<Glossary.Term> findTermAt(MouseEvent event) {
        return layOutText(getWidth()).findGlossaryTerms(lastClick).entrySet().stream()
                .filter(term ->
                        onTermClicked.isPresent() && term.getValue().contains(new Point(event.getX(), event.getY())))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
