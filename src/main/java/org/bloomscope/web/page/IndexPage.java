package org.bloomscope.web.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.io.course.CourseProgress;
import org.bloomscope.io.course.LessonProgress;
import org.bloomscope.view.messages.course.CourseMessages;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.page.PageData.IndexEntry;

/** The lessons of a course as a path, with the student's progress in each lesson. */
final class IndexPage implements LivePage {
    private final PageData.Site site;
    private final PageHost host;

    IndexPage(PageData.Site site, PageHost host) {
        this.site = site;
        this.host = host;
    }

    /** Renders the navigation links shared by the index, Explore and Exercises pages. */
    static Element renderTabs(PageData.Type current) {
        Element tabs = Element.of("nav.tabs").setAttribute("aria-label", "Site");
        for (PageData.Type type : List.of(PageData.Type.INDEX, PageData.Type.EXPLORE, PageData.Type.EXERCISES)) {
            tabs.add(Element.of("a", type.getTitle())
                    .setAttribute("href", type.getFileName())
                    .setAttribute("aria-current", type == current ? "page" : "false"));
        }
        return tabs;
    }

    @Override
    public Element render() {
        List<IndexEntry> lessons = site.lessons();
        CourseProgress progress = site.loadProgress(host);
        Function<IndexEntry, LessonProgress> getProgress = lesson -> progress.getLessonProgress(lesson.name());
        List<IndexEntry> unfinished = lessons.stream()
                .filter(lesson -> !getProgress.apply(lesson).ended())
                .toList();
        Optional<IndexEntry> next = unfinished.stream().findFirst();
        return Element.of("div.course")
                .add(
                        Element.of("header").add(renderTabs(PageData.Type.INDEX)),
                        Element.of("main.with-sidebar")
                                .add(
                                        Element.of("h1", site.title()).setAttribute("dir", "auto"),
                                        renderSidebar(unfinished, getProgress),
                                        Element.of("div")
                                                .add(renderByPart(
                                                        lessons,
                                                        lesson -> renderEntry(
                                                                lesson,
                                                                getProgress.apply(lesson),
                                                                next.equals(Optional.of(lesson)))))
                                                .add(Element.of("p.lead", "Made with Bloomscope."))));
    }

    /** Renders the next lesson with its Continue link, and the progress in the whole course. */
    private Element renderSidebar(List<IndexEntry> unfinished, Function<IndexEntry, LessonProgress> getProgress) {
        IndexEntry next = (unfinished.isEmpty() ? site.lessons() : unfinished).getFirst();
        List<LessonProgress> progress = site.lessons().stream().map(getProgress).toList();
        int retryCount = progress.stream()
                .mapToInt(lesson -> lesson.outstanding().size())
                .sum();
        String label = CourseMessages.formatContinueLabel(
                next.number(), progress.stream().anyMatch(LessonProgress::isStarted), unfinished.isEmpty());
        return Element.of("section.course-sidebar")
                .add(
                        Element.of("div.next-lesson")
                                .add(
                                        renderThumbnail(next),
                                        Element.of("b", next.title()).setAttribute("dir", "auto"),
                                        Element.of("p", next.description()).setAttribute("dir", "auto"),
                                        Element.of("a#continue", label)
                                                .addClass("button primary")
                                                .setAttribute("href", next.file())),
                        Element.of(
                                "p#course-progress",
                                CourseMessages.formatProgress(
                                        (int) progress.stream()
                                                .filter(LessonProgress::isFinished)
                                                .count(),
                                        progress.size(),
                                        unfinished.stream()
                                                .mapToInt(IndexEntry::minutes)
                                                .sum())))
                .add(site.lessons().stream()
                        .filter(lesson ->
                                !getProgress.apply(lesson).outstanding().isEmpty())
                        .findFirst()
                        .map(lesson -> renderRetryLink("revisit", lesson, retryCount)));
    }

    private static Element renderRetryLink(String id, IndexEntry lesson, int retryCount) {
        return Element.of("a#" + id, CourseMessages.formatRetryCount(retryCount))
                .addClass("retry-link")
                .setAttribute("href", lesson.file() + LivePage.RETRY_FRAGMENT);
    }

    private static Element renderThumbnail(IndexEntry lesson) {
        return Element.of("span.thumbnail")
                .appendKey(lesson.name())
                .setAttribute("aria-hidden", "true")
                .setMarkup(lesson.thumbnailSvg());
    }

    /** Renders {@code lessons} as a path, grouped under the heading of each part. */
    static List<Element> renderByPart(List<IndexEntry> lessons, Function<IndexEntry, Element> entryRenderer) {
        List<Element> parts = new ArrayList<>();
        Element list = Element.of("ol");
        for (int index = 0; index < lessons.size(); index++) {
            String part = lessons.get(index).part();
            if (index == 0 || !part.equals(lessons.get(index - 1).part())) {
                list = Element.of("ol");
                parts.addAll(
                        part.isEmpty()
                                ? List.of(list)
                                : List.of(Element.of("h2", part).setAttribute("dir", "auto"), list));
            }
            list.add(Element.of("li").add(entryRenderer.apply(lessons.get(index))));
        }
        return parts;
    }

    private static Element renderEntry(IndexEntry lesson, LessonProgress progress, boolean isNext) {
        String status = progress.isFinished()
                ? "Finished"
                : !progress.ended() && progress.getStep() > 1 ? "You are at step " + progress.getStep() : "";
        int retryCount = progress.outstanding().size();
        return Element.of("div")
                .add(renderCard(lesson, progress.isFinished(), status)
                        .setAttribute("href", lesson.file())
                        .setAttribute("aria-current", isNext ? "step" : "false"))
                .add(
                        retryCount == 0
                                ? List.of()
                                : List.of(renderRetryLink("retry-" + lesson.number(), lesson, retryCount)));
    }

    static Element renderCard(IndexEntry lesson, boolean finished, String progress) {
        String details = Stream.of(CourseMessages.formatMinutes(lesson.minutes()), progress)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" · "));
        return Element.of("a#lesson-" + lesson.number())
                .addClass("path-entry")
                .addClass("finished", finished)
                .add(
                        Element.of("span.path-number", finished ? "✓" : Integer.toString(lesson.number()))
                                .setAttribute("aria-hidden", "true"),
                        renderThumbnail(lesson),
                        Element.of("span")
                                .setAttribute(
                                        "dir", Markup.isRightToLeft(Markup.escape(lesson.title())) ? "rtl" : "ltr")
                                .add(Element.of("b", lesson.title()))
                                .addText(lesson.description())
                                .add(Element.of("small").add(Element.of("bdi", details))));
    }
}
