package org.bloomscope.lesson.slide;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Figure;
import org.bloomscope.view.graphics.FontSpec;
import org.bloomscope.view.graphics.GraphicNode;
import org.bloomscope.view.graphics.GraphicNode.Box;
import org.bloomscope.view.graphics.GraphicNode.Group;
import org.bloomscope.view.graphics.GraphicNode.Text;
import org.bloomscope.view.graphics.Rect;
import org.bloomscope.view.messages.BoardMessages;
import org.bloomscope.view.messages.SlideLabels;

/**
 * The layout of a slide, shared by Present mode, the audience's display and exported images: a header, the figure, a
 * caption and a progress bar. The figure has 70% of the height unless the caption needs more than the rest.
 */
public final class SlideLayout {

    /** The body font size of a figure. */
    public static final double TEXT_SIZE = 20;

    public static final double PROGRESS_HEIGHT = 6;

    static final double MARGIN = 48;

    /** The height of three lines, which still fit under a full-size figure at 16:9 while the controls are visible. */
    private static final double PAGE_HEIGHT = 121;

    private static final double HEADER_HEIGHT = 44;
    private static final double FIGURE_FRACTION = 0.701;
    private static final double MIN_FIGURE_FRACTION = 0.3;
    private static final double PANEL_FRACTION = 0.5;
    private static final double SCENE_PADDING = 12;
    private static final double LONG_CAPTION_PADDING = 20;
    private static final double PANEL_GAP = 40;
    private static final int MAX_LISTED_KEYS = 8;
    private static final FontSpec HEADER_FONT = FontSpec.ofRegular(19);

    private final LessonViewModel view;
    private final double width;
    private final double height;
    private final Rect figureBounds;
    private final Caption.Layout caption;

    /** Lays out {@code view}, leaving {@code controlsHeight} free above the progress bar. */
    public SlideLayout(LessonViewModel view, double width, double height, double controlsHeight) {
        this.view = view;
        this.width = width;
        this.height = height;
        double bottom = height - PROGRESS_HEIGHT - controlsHeight;
        Caption text = Caption.fitToHeight(
                view.card(),
                width - 2 * MARGIN,
                bottom - HEADER_HEIGHT - height * MIN_FIGURE_FRACTION - LONG_CAPTION_PADDING);
        boolean isTextOnly =
                view.scene() instanceof SceneViewModel.Slide && view.card().isEmpty();
        double fullHeight = Math.ceil(height * FIGURE_FRACTION);
        double remainingHeight = Math.floor(bottom - HEADER_HEIGHT - text.getHeight());
        double figureHeight = isTextOnly
                ? height - 2 * HEADER_HEIGHT - PROGRESS_HEIGHT
                : remainingHeight >= fullHeight ? fullHeight : remainingHeight - LONG_CAPTION_PADDING;
        figureBounds = new Rect(0, HEADER_HEIGHT, width, figureHeight);
        double top = figureBounds.getBottom();
        caption = text.layOut(new Rect(MARGIN, top, width - 2 * MARGIN, bottom - top));
    }

    /** Returns whether {@code card} is short enough to be one page of a caption. */
    static boolean fitsOnPage(CardViewModel card) {
        return measureCaption(card, SlideRenderer.Aspect.WIDE) <= PAGE_HEIGHT && fitsUnderFigure(card);
    }

    /** Returns whether {@code card} leaves the figure its full size at both aspect ratios. */
    static boolean fitsUnderFigure(CardViewModel card) {
        return Stream.of(SlideRenderer.Aspect.values()).allMatch(aspect -> {
            double height = aspect.getBounds().height();
            return measureCaption(card, aspect)
                    <= height - PROGRESS_HEIGHT - HEADER_HEIGHT - Math.ceil(height * FIGURE_FRACTION);
        });
    }

    private static double measureCaption(CardViewModel card, SlideRenderer.Aspect aspect) {
        return new Caption(card, aspect.getBounds().width() - 2 * MARGIN, Caption.FONT_SIZE).getHeight();
    }

    /** Returns the band between the header and the caption, including the side margins. */
    public Rect getFigureBounds() {
        return figureBounds;
    }

    /** Returns the bounds of the scene: the figure's band without the margins and any panel. */
    public Rect getSceneBounds() {
        double right = findPanelBounds().map(panel -> panel.x() - PANEL_GAP).orElse(width - MARGIN);
        // The board has its own padding, and the other scenes start with a heading.
        double padding = view.scene() instanceof SceneViewModel.BoardScene ? 0 : SCENE_PADDING;
        return new Rect(MARGIN, figureBounds.y() + padding, right - MARGIN, figureBounds.height() - padding);
    }

    /** Returns the bounds of the panel beside the board, if the step explains the board with one. */
    Optional<Rect> findPanelBounds() {
        double panelWidth = Math.rint((width - 2 * MARGIN) * PANEL_FRACTION);
        return view.scene() instanceof SceneViewModel.BoardScene board
                        && board.panel().isExplanatory()
                        && !(board.panel().type() == StepDisplay.Panel.FILL
                                && board.options().bitsOnly())
                ? Optional.of(
                        new Rect(width - MARGIN - panelWidth, figureBounds.y(), panelWidth, figureBounds.height()))
                : Optional.empty();
    }

    /** Returns the bounds of each choice of the caption's question. */
    public List<Rect> getChoiceBounds() {
        return caption.choiceBounds();
    }

    /** Draws everything but the figure. */
    public Figure drawFrame() {
        CardViewModel card = view.card();
        double fraction = card.stepCount() == 0 ? 0 : (double) card.stepNumber() / card.stepCount();
        Rect track = new Rect(0, height - PROGRESS_HEIGHT, width, PROGRESS_HEIGHT);
        return new Figure(
                width,
                height,
                List.of(
                        new Box(new Rect(0, 0, width, height), 0, ColorRole.SURFACE),
                        drawHeader(),
                        caption.node().withId("caption"),
                        new Box(track, 0, ColorRole.SUNKEN),
                        new Box(new Rect(0, track.y(), width * fraction, track.height()), 0, ColorRole.ACCENT)));
    }

    private GraphicNode drawHeader() {
        CardViewModel card = view.card();
        double centerY = HEADER_HEIGHT / 2 + 3;
        Text position = Text.ofRightAligned(
                view.controls().onBranch()
                        ? TextUtils.capitalize(card.positionLabel())
                        : card.stepNumber() + " / " + card.stepCount(),
                width - MARGIN,
                centerY,
                HEADER_FONT,
                ColorRole.MUTED);
        double right = position.getBounds().x() - MARGIN;
        String titleText = card.title().isEmpty()
                ? SlideLabels.describeConfig(view.snapshot().getState().getConfig())
                : card.title();
        Text title = Text.ofLeftAligned(
                HEADER_FONT.ellipsize(titleText, right - MARGIN), MARGIN, centerY, HEADER_FONT, ColorRole.MUTED);
        double left = title.getBounds().getRight() + MARGIN;
        GraphicNode summary = listSummaries().stream()
                .filter(text -> HEADER_FONT.measureWidth(text) <= right - left)
                .findFirst()
                .map(text -> Text.ofRightAligned(text, right, centerY, HEADER_FONT, ColorRole.MUTED)
                        .withId("summary"))
                .orElse(Group.of());
        return Group.of(title.withId("slideHeading"), summary, position.withId("slideProgress"));
    }

    /** Returns the alternative summaries of the key list, from longest to shortest. */
    private List<String> listSummaries() {
        if (!(view.scene() instanceof SceneViewModel.BoardScene board)
                || board.panel().type() != StepDisplay.Panel.KEYS) {
            return List.of();
        }
        String fill = BoardMessages.describeFill(view.snapshot());
        FilterState state = view.snapshot().getState();
        int keyCount = state.getGroundTruth().size();
        if (board.options().bitsOnly() || keyCount == 0) {
            return List.of(fill);
        }
        String count = SlideLabels.formatAddedCount(keyCount) + "  ·  " + fill;
        return keyCount > MAX_LISTED_KEYS
                ? List.of(count, fill)
                : List.of("Added: " + String.join(", ", state.getGroundTruth().toList()) + "  ·  " + fill, count, fill);
    }
}
