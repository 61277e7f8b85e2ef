package org.bloomscope.lesson.slide;

import java.util.List;
import java.util.Optional;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;

/** Tracks which of the current frame's {@link CaptionPages} is visible in Present mode. */
public final class CaptionPager {

    private LessonViewModel view;
    private List<CardViewModel> pages;
    private int pageIndex;
    private boolean movingBack;

    public CaptionPager(LessonViewModel view) {
        this.view = view;
        pages = CaptionPages.split(view);
    }

    /** Sets the current view. Another frame starts at its first page, or at its last after {@link #tryPreviousPage}. */
    public void setView(LessonViewModel newView) {
        boolean frameChanged =
                newView.snapshot().stepNumber() != view.snapshot().stepNumber()
                        || !newView.snapshot().frame().equals(view.snapshot().frame())
                        || !newView.card().note().equals(view.card().note());
        if (frameChanged || !newView.card().equals(view.card())) {
            pages = CaptionPages.split(newView);
        }
        if (frameChanged) {
            pageIndex = movingBack ? pages.size() - 1 : 0;
            movingBack = false;
        }
        pageIndex = Math.min(pageIndex, pages.size() - 1);
        view = newView;
    }

    /** Returns the current view, with only the visible page in its card. */
    public LessonViewModel getVisibleView() {
        return view.withCard(pages.get(pageIndex));
    }

    /** Returns the view that {@link #tryNextPage} would show, or empty on the last page. */
    public Optional<LessonViewModel> findNextView() {
        return pageIndex + 1 < pages.size() ? Optional.of(view.withCard(pages.get(pageIndex + 1))) : Optional.empty();
    }

    /** Shows the next page. Returns false on the last page, where the caller must advance the lesson instead. */
    public boolean tryNextPage() {
        movingBack = false;
        boolean hasNextPage = pageIndex + 1 < pages.size();
        pageIndex += hasNextPage ? 1 : 0;
        return hasNextPage;
    }

    /** Shows the previous page. Returns false on the first page, where the caller must step the lesson back instead. */
    public boolean tryPreviousPage() {
        if (pageIndex > 0) {
            pageIndex--;
            return true;
        }
        movingBack = view.controls().canGoBack();
        return false;
    }
}
