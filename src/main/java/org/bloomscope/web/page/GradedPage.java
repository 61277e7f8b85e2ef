package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.web.dom.Element;
import org.bloomscope.web.scorm.Gradebook;
import org.bloomscope.web.scorm.SectionRecord;

/** The single page of a SCORM package. All lessons open within it, since the LMS ends the session on navigation. */
public final class GradedPage implements LivePage {
    private final GradedPageData data;
    private final IntFunction<PageData.Content> lessons;
    private final Gradebook gradebook;
    private final PageHost host;
    private Optional<GradedLesson> lesson = Optional.empty();
    private LivePage currentPage;

    /** {@code lessons} loads the lesson at a 0-based index. */
    public GradedPage(GradedPageData data, IntFunction<PageData.Content> lessons, Gradebook gradebook, PageHost host) {
        this.data = data;
        this.lessons = lessons;
        this.gradebook = gradebook;
        this.host = host;
        currentPage = data.exercises()
                .<LivePage>map(worksheet -> new GradedExercises(
                        data.site().title(),
                        worksheet,
                        gradebook,
                        host,
                        data.site().getNotation()))
                .orElseGet(() -> createPage(isCourse() ? gradebook.getRecord().openSection() : 1));
    }

    @Override
    public Element render() {
        gradebook.recordActivity();
        if (gradebook.getConnectionState() == Gradebook.ConnectionState.EXPIRED) {
            return GradeBar.createExpiredView(gradebook);
        }
        // Rendering may update the record, so the bar is rendered afterward.
        Element content = currentPage.render();
        return Element.of("div.graded")
                .add(GradeBar.render(gradebook, lesson.flatMap(GradedLesson::describePoints)), content);
    }

    private boolean isCourse() {
        return !data.site().lessons().isEmpty();
    }

    /** Creates the page of the lesson with the 1-based {@code number}, or the lesson list for 0. */
    private LivePage createPage(int number) {
        if (number == 0) {
            lesson = Optional.empty();
            return this::renderIndex;
        }
        boolean isLast = number == data.schema().questions().size();
        GradedLesson gradedLesson = new GradedLesson(
                lessons.apply(number - 1),
                data.schema().questions().get(number - 1),
                new GradedLesson.Navigation(
                        number - 1,
                        () -> createLink("a.up", "‹ Lessons", 0),
                        () -> createLink(
                                        "a#next-lesson",
                                        isLast ? "All lessons" : "Next lesson",
                                        isLast ? 0 : number + 1)
                                .map(link -> link.addClass("button"))),
                gradebook,
                host,
                data.site().getNotation());
        lesson = Optional.of(gradedLesson);
        return gradedLesson.getPage();
    }

    private Optional<Element> createLink(String selector, String label, int number) {
        return isCourse() ? Optional.of(bindNavigation(number, Element.of(selector, label))) : Optional.empty();
    }

    private Element bindNavigation(int number, Element link) {
        return link.setAttribute("href", "#").onClick(() -> {
            currentPage = createPage(number);
            gradebook.update(record -> record.withOpenSection(number));
        });
    }

    private Element renderIndex() {
        List<PageData.IndexEntry> entries = data.site().lessons();
        return Element.of("div.course")
                .add(Element.of("main")
                        .add(
                                Element.of("h1", data.site().title()).setAttribute("dir", "auto"),
                                Element.of(
                                        "p.lead",
                                        NumberFormats.formatCount(entries.size(), "lesson")
                                                + ". A question earns 1 mark at the first attempt, and ½ at the second."))
                        .add(IndexPage.renderByPart(
                                entries, entry -> renderLessonCard(entry, entries.indexOf(entry)))));
    }

    private Element renderLessonCard(PageData.IndexEntry entry, int index) {
        SectionRecord section = gradebook.getRecord().sections().get(index);
        String pointsText = section.getHalfPoints() == 1
                ? "½"
                : section.getHalfPoints() / 2 + (section.getHalfPoints() % 2 == 0 ? "" : "½");
        String progress = section.countFinalized() > 0
                ? pointsText + " of " + NumberFormats.formatCount(section.countQuestions(), "mark")
                : NumberFormats.formatCount(section.countQuestions(), "question");
        String positionText =
                section.isFinished() ? " · Finished" : section.step() > 1 ? " · At step " + section.step() : "";
        return bindNavigation(index + 1, IndexPage.renderCard(entry, section.isFinished(), progress + positionText));
    }

    /** Maps presentation remote keys to arrow keys, since they would otherwise reveal an answer immediately. */
    @Override
    public boolean handleKey(String key) {
        return gradebook.getConnectionState() != Gradebook.ConnectionState.EXPIRED
                && currentPage.handleKey(
                        key.equals("PageDown") ? "ArrowRight" : key.equals("PageUp") ? "ArrowLeft" : key);
    }

    @Override
    public boolean isAnimating() {
        return currentPage.isAnimating();
    }

    @Override
    public boolean advance(long nanos) {
        return currentPage.advance(nanos);
    }

    @Override
    public void setHidden(boolean hidden) {
        gradebook.setHidden(hidden);
    }

    @Override
    public void onOnline() {
        gradebook.retry();
    }

    @Override
    public void onUnload() {
        gradebook.finish();
    }
}
