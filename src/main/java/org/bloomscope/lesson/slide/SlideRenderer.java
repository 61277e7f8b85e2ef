package org.bloomscope.lesson.slide;

import java.util.List;
import java.util.stream.IntStream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.common.text.Notation;
import org.bloomscope.lesson.player.ViewModelBuilder;
import org.bloomscope.lesson.viewmodel.ComputationCache;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.playback.ExecutionHistory;
import org.bloomscope.view.board.BoardRenderer;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.ExportImage;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.Point;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.graphics.text.TextLayout;
import org.bloomscope.view.interactive.model.InteractiveFigure;
import org.bloomscope.view.scene.ResultView;

/** Renders any view model of a script as a slide: its scene and panel, in a {@link SlideLayout}. */
public final class SlideRenderer {
    private static final double TEXT_SLIDE_INDENT = 40;
    private static final double TEXT_SLIDE_GAP = 32;
    private static final FontSpec TITLE_FONT = FontSpec.ofBold(52);
    private static final FontSpec TEXT_SLIDE_FONT = FontSpec.ofRegular(36);

    public enum Aspect implements NamedConstant {
        NARROW("narrow", "4:3", 1024, 768),
        WIDE("wide", "16:9", 1280, 720);

        private final String storedName;

        private final String title;
        private final int width;
        private final int height;

        Aspect(String storedName, String title, int width, int height) {
            this.storedName = storedName;
            this.title = title;
            this.width = width;
            this.height = height;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        /** Returns the aspect ratio closest to {@code width / height}. */
        public static Aspect findNearest(double width, double height) {
            return width / height > 1.55 ? WIDE : NARROW;
        }

        public Rect getBounds() {
            return new Rect(0, 0, width, height);
        }

        public String getTitle() {
            return title;
        }
    }

    /** Whether a slide is rendered for each step or for each click. */
    public enum Granularity {
        STEP,
        CLICK
    }

    private final String title;
    private final ExecutionHistory history;
    private final Aspect aspect;
    private final Notation notation;
    private final ViewModelBuilder viewModelBuilder = new ViewModelBuilder();
    private final ComputationCache cache = new ComputationCache();

    public SlideRenderer(String title, ExecutionHistory history, Aspect aspect, Notation notation) {
        this.title = title;
        this.history = history;
        this.aspect = aspect;
        this.notation = notation;
    }

    public List<Integer> listFrames(Granularity granularity) {
        IntStream frames = switch (granularity) {
            case STEP -> IntStream.rangeClosed(1, history.size()).map(history::getLastFrameOf);
            case CLICK -> IntStream.rangeClosed(1, history.getLastFrame()).filter(history::isStepTarget);
        };
        return frames.boxed().toList();
    }

    /** Renders {@code frame}. This can be slow for a step that shows a screen or a panel. */
    public ExportImage render(int frame) {
        return render(frame, SymbolMapping.IDENTITY);
    }

    /** Applies {@code mapping} to the text that the lesson's author wrote. */
    public ExportImage render(int frame, SymbolMapping mapping) {
        LessonViewModel view = buildView(frame, mapping);
        return render(view.withCard(CaptionPages.merge(view)));
    }

    /** Renders {@code frame} as Present mode first shows it, with the first page of its caption. */
    public ExportImage renderFirstPage(int frame, SymbolMapping mapping) {
        return render(new CaptionPager(buildView(frame, mapping)).getVisibleView());
    }

    public ExportImage render(LessonViewModel view) {
        return render(view, 1);
    }

    /** Renders {@code view} with its whole card, at the animation fraction {@code progress}, from 0 to 1. */
    public ExportImage render(LessonViewModel view, double progress) {
        SlideLayout layout = new SlideLayout(view, aspect.width, aspect.height, 0);
        GraphicNode figure =
                Group.of(renderScene(view, layout.getSceneBounds(), progress), renderStaticParts(view, layout, cache));
        return new ExportImage(
                view.card().formatHeading(),
                new Figure(
                        aspect.width,
                        aspect.height,
                        List.of(layout.drawFrame().toNodeAt(0, 0), figure.withId("figure"))));
    }

    /** Renders a slide that contains only {@code result}. */
    public static ExportImage render(ResultView result, Aspect aspect) {
        return createPage(
                result.title(), aspect, renderResult(result, aspect.getBounds().expand(-SlideLayout.MARGIN)));
    }

    /** Renders a slide that contains only the plain text {@code title}. */
    public static ExportImage renderTitle(String title, Aspect aspect) {
        Rect bounds = aspect.getBounds().expand(-2 * SlideLayout.MARGIN);
        Figure text = Caption.layOutText(Markup.escape(title), bounds.width(), TITLE_FONT, ColorRole.FOREGROUND);
        Point center = bounds.getCenter();
        return createPage(
                title,
                aspect,
                Group.of(
                        text.toNodeAt(center.x() - text.width() / 2, center.y() - text.height() / 2),
                        new Box(
                                new Rect(center.x() - 48, center.y() + text.height() / 2 + 16, 96, 6),
                                3,
                                ColorRole.ACCENT)));
    }

    /** Returns whether a window draws {@code scene} with its own view, because it is animated or slow to compute. */
    public static boolean hasWindowView(SceneViewModel scene) {
        return !(scene instanceof SceneViewModel.Slide || scene instanceof SceneViewModel.Invalid);
    }

    /**
     * Renders the parts of the figure that have no {@linkplain #hasWindowView view of their own}, in slide coordinates.
     * This can be slow for a panel that {@code cache} lacks.
     */
    public static GraphicNode renderStaticParts(LessonViewModel view, SlideLayout layout, ComputationCache cache) {
        Rect bounds = layout.getSceneBounds();
        return switch (view.scene()) {
            case SceneViewModel.BoardScene board ->
                layout.findPanelBounds()
                        .flatMap(panelBounds -> cache.getSidePanel(view.snapshot(), board)
                                .map(panel -> PanelRenderer.render(panel, panelBounds)))
                        .orElse(Group.of());
            case SceneViewModel.Interactive _, SceneViewModel.ScreenScene _ -> Group.of();
            case SceneViewModel.Slide slide -> renderTextSlide(slide, bounds);
            case SceneViewModel.Invalid invalid -> renderTextSlide(invalid.toSlide(), bounds);
        };
    }

    private LessonViewModel buildView(int frame, SymbolMapping mapping) {
        LessonViewModel view =
                viewModelBuilder.buildStatic(title, history, frame, notation).mapSymbols(mapping);
        if (view.scene() instanceof SceneViewModel.Invalid(String message)) {
            throw new InvalidInputException(message)
                    .withStepNumber(view.snapshot().stepNumber());
        }
        return view;
    }

    private GraphicNode renderScene(LessonViewModel view, Rect bounds, double progress) {
        double width = bounds.width();
        double height = bounds.height();
        return switch (view.scene()) {
            case SceneViewModel.BoardScene board ->
                board.checkedList()
                        .map(list -> list.drawWithMargin(width, height, SlideLayout.TEXT_SIZE))
                        .orElseGet(() -> new BoardRenderer(
                                        view.snapshot(), width, height, SlideLayout.TEXT_SIZE, board.options())
                                .drawFrame(progress))
                        .toNodeAt(bounds.x(), bounds.y())
                        .withId("board");
            case SceneViewModel.Interactive(InteractiveFigure figure) ->
                figure.layOut(width, height, SlideLayout.TEXT_SIZE)
                        .figure()
                        .toNodeAt(bounds.x(), bounds.y())
                        .withId("exhibit");
            case SceneViewModel.ScreenScene screen ->
                renderResult(cache.getScreenView(view.snapshot(), screen, notation), bounds);
            case SceneViewModel.Slide _, SceneViewModel.Invalid _ -> Group.of();
        };
    }

    private static GraphicNode renderResult(ResultView result, Rect bounds) {
        return result.draw(bounds.width(), bounds.height(), SlideLayout.TEXT_SIZE)
                .toNodeAt(bounds.x(), bounds.y())
                .withId("screen");
    }

    /** Renders a step that has only a title, a note and an optional image. */
    private static GraphicNode renderTextSlide(SceneViewModel.Slide slide, Rect bounds) {
        ColumnBuilder column = new ColumnBuilder(bounds.width() - 2 * TEXT_SLIDE_INDENT);
        if (!slide.title().isEmpty()) {
            column.addMarkup(slide.title(), TITLE_FONT, ColorRole.ACCENT, bounds.height() / 4)
                    .addRow(TEXT_SLIDE_GAP);
        }
        double imageWidth = column.getWidth() * slide.getImageWidthFraction();
        double availableHeight = bounds.height() - column.getHeight() - TEXT_SLIDE_GAP / 2;
        Figure note = TextLayout.fitToHeight(
                        slide.note(),
                        column.getWidth() - imageWidth - (imageWidth > 0 ? TEXT_SLIDE_GAP : 0),
                        availableHeight,
                        TEXT_SLIDE_FONT,
                        ColorRole.FOREGROUND)
                .toFigure(slide.click());
        double rowHeight = slide.image()
                .map(image ->
                        Math.max(note.height(), Math.min(availableHeight, imageWidth * image.height() / image.width())))
                .orElse(note.height());
        Rect imageBounds = new Rect(column.getWidth() - imageWidth, 0, imageWidth, rowHeight);
        column.addRow(
                rowHeight,
                note.toNodeAt(0, (rowHeight - note.height()) / 2).withId("slideText"),
                slide.image()
                        .<GraphicNode>map(image -> GraphicNode.Image.fitWithin(
                                imageBounds, image.width(), image.height(), image.toDataUrl(), image.alt()))
                        .orElse(Group.of()));
        return column.buildCentered(bounds, TEXT_SLIDE_INDENT);
    }

    private static ExportImage createPage(String title, Aspect aspect, GraphicNode content) {
        return new ExportImage(
                title,
                new Figure(
                        aspect.width,
                        aspect.height,
                        List.of(new Box(aspect.getBounds(), 0, ColorRole.SURFACE), content)));
    }
}
