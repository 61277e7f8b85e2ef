package org.bloomscope.web.page;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bloomscope.lesson.player.LessonSession;
import org.bloomscope.lesson.player.QuestionIndex;
import org.bloomscope.web.dom.Element;

/** Hosts a lesson on an exported static site, and saves the position in the URL and in browser storage. */
final class SiteLessonHost implements LessonHost {
    private final PageData.Site site;
    private final PageData.Content lesson;
    private final PageSession session;
    private final QuestionIndex questions;
    private Optional<LessonSession> savedSession = Optional.empty();

    private SiteLessonHost(PageData.Site site, PageData.Content lesson, PageSession session) {
        this.site = site;
        this.lesson = lesson;
        this.session = session;
        questions = QuestionIndex.of(lesson.script());
    }

    static LivePage open(PageData.Site site, PageData.Content lesson, PageHost host) {
        PageSession session = new PageSession(host, lesson.script(), site.getNotation());
        return new LessonPage(lesson, session, new SiteLessonHost(site, lesson, session));
    }

    @Override
    public int getInitialStep() {
        return site.loadProgress(session.host).getLessonProgress(lesson.name()).findResumeStep(questions);
    }

    @Override
    public Optional<Element> createIndexLink() {
        return Optional.of(Element.of("a.up", "‹ Lessons").setAttribute("href", PageData.Type.INDEX.getFileName()))
                .filter(_ -> site.isCourse());
    }

    @Override
    public Optional<Element> createNextLink() {
        // After a retry, the index lists the questions that remain in other lessons.
        boolean leadsToIndex = lesson.nextFile().isEmpty() || session.player.isRevisiting();
        return Optional.of(Element.of("a#next-lesson", leadsToIndex ? "All lessons" : "Next lesson")
                        .addClass("button")
                        .setAttribute("href", leadsToIndex ? PageData.Type.INDEX.getFileName() : lesson.nextFile()))
                .filter(_ -> site.isCourse());
    }

    @Override
    public Optional<Element> createExerciseLink() {
        return Optional.of(Element.of("a#practice", "Practise")
                        .addClass("button")
                        .setAttribute("href", PageData.Type.EXERCISES.getFileName() + "#type=" + lesson.exercise()))
                .filter(_ -> site.isCourse() && !lesson.exercise().isEmpty());
    }

    /** Returns the steps whose questions were answered incorrectly or skipped, which keep the lesson unfinished. */
    @Override
    public List<Integer> getOutstandingSteps() {
        return site.loadProgress(session.host).getLessonProgress(lesson.name()).findOutstandingSteps(questions);
    }

    @Override
    public void savePosition(int step) {
        // A script without notes is not a lesson, but its position is saved too.
        LessonSession lessonSession = LessonSession.of(session.player)
                .orElseGet(() -> new LessonSession(step, false, false, Map.of(), Set.of(), questions));
        if (!savedSession.equals(Optional.of(lessonSession))) {
            savedSession = Optional.of(lessonSession);
            session.host.store(
                    site.key(),
                    site.loadProgress(session.host)
                            .withSession(lesson.name(), lessonSession)
                            .toText());
            session.host.setUrlStep(step);
        }
    }
}
