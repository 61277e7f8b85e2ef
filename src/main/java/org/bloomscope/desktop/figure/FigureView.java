package org.bloomscope.desktop.figure;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.bloomscope.desktop.controls.ChangeDetector;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.Palette;

/**
 * Displays a figure, and lays it out again when the size, theme or text size changes. Its preferred size is zero. The
 * style sheet sets {@code -palette} and {@code -text-size}.
 */
public class FigureView extends Region {
    /**
     * Lays out a figure for a given width and height. {@code textSize} is the body font size: 15, or 20 in Present
     * mode.
     */
    public interface FigureSource {
        Figure draw(double width, double height, double textSize);
    }

    private static final StyleablePropertyFactory<FigureView> STYLES =
            new StyleablePropertyFactory<>(Region.getClassCssMetaData());
    private static final CssMetaData<FigureView, String> PALETTE =
            STYLES.createStringCssMetaData("-palette", view -> view.palette, "light");
    private static final CssMetaData<FigureView, Number> TEXT_SIZE =
            STYLES.createSizeCssMetaData("-text-size", view -> view.textSize, 15);

    private final SimpleStyleableObjectProperty<String> palette =
            new SimpleStyleableObjectProperty<>(PALETTE, this, "palette", "light");
    private final SimpleStyleableObjectProperty<Number> textSize =
            new SimpleStyleableObjectProperty<>(TEXT_SIZE, this, "textSize", 15);
    private final ChangeDetector inputChangeDetector = new ChangeDetector();
    private UnaryOperator<String> accessibleTextProvider = _ -> "";
    private final NodePainter painter = new NodePainter(createPainterStyle());
    private FigureSource source = (width, height, _) -> new Figure(width, height, List.of());
    private int version;

    public FigureView() {
        getStyleClass().add("figure-view");
        Node figureNode = painter.update(GraphicNode.Group.of(), createPainterStyle());
        figureNode.setManaged(false);
        getChildren().add(figureNode);
        NodeUtils.runAndObserve(this::requestLayout, palette, textSize);
    }

    /** Returns a standalone node that renders {@code figure} with {@code palette}. */
    public static Node createNode(Figure figure, Palette palette) {
        NodePainter.Style style = new NodePainter.Style(palette, _ -> "");
        return new NodePainter(style).update(figure.toNodeAt(0, 0), style);
    }

    public final void setSource(FigureSource source) {
        this.source = source;
        redraw();
    }

    /** Repaints the nodes that have changed. Call this when the state that the source reads changes. */
    public final void redraw() {
        version++;
        if (getWidth() > 0 && getHeight() > 0) {
            repaintIfChanged();
        }
    }

    /** Schedules one {@link #redraw} for the next frame, coalescing multiple changes. */
    public final void requestRedraw() {
        version++;
        requestLayout();
    }

    /** Sets the function that maps the id of a named box to its accessible text. */
    public final void setAccessibleTextProvider(UnaryOperator<String> provider) {
        accessibleTextProvider = provider;
        redraw();
    }

    public final Palette getPalette() {
        return Palette.valueOf(palette.get().toUpperCase(Locale.ROOT));
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        repaintIfChanged();
    }

    /** Called after each repaint, so that a subclass can position nodes over the figure. */
    protected void onPainted() {}

    private void repaintIfChanged() {
        if (inputChangeDetector.updateInputs(version, getWidth(), getHeight(), palette.get(), textSize.get())) {
            painter.update(
                    source.draw(getWidth(), getHeight(), textSize.get().doubleValue())
                            .toNodeAt(0, 0),
                    createPainterStyle());
            onPainted();
        }
    }

    private NodePainter.Style createPainterStyle() {
        return new NodePainter.Style(getPalette(), accessibleTextProvider);
    }
}
