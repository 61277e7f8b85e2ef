package org.bloomscope.web.scorm;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bloomscope.common.text.Base62;

/**
 * A student's position, as stored in {@code cmi.core.lesson_location}. It is separate from the record, so that
 * navigation never rewrites results. Its hyphen-separated fields are the key of the open section, then the key and step
 * of each section whose position changed.
 */
final class Bookmark {
    private static final String NO_OPEN_SECTION = "0";
    /** The data model element is limited to 255 characters. */
    private static final int MAX_MOVED_SECTIONS = 30;

    private Bookmark() {}

    /** Encodes the positions in {@code current} that differ from those in {@code stored}. */
    static String encode(AttemptRecord current, AttemptRecord stored) {
        List<SectionRecord> sections = current.sections();
        return (current.openSection() == 0
                        ? NO_OPEN_SECTION
                        : sections.get(current.openSection() - 1).key())
                + IntStream.range(0, sections.size())
                        .filter(index -> sections.get(index).step()
                                != stored.sections().get(index).step())
                        .limit(MAX_MOVED_SECTIONS)
                        .mapToObj(sections::get)
                        .map(section -> "-" + section.key() + Base62.encode(section.step(), SectionRecord.STEP_LENGTH))
                        .collect(Collectors.joining());
    }

    /** Returns {@code stored} at the positions in {@code text}. A field that names no section is skipped. */
    static AttemptRecord apply(String text, AttemptRecord stored) {
        AttemptRecord moved = stored;
        for (String field : text.strip().split("-", -1)) {
            int index = stored.getSectionKeys()
                    .indexOf(field.substring(0, Math.min(field.length(), SectionRecord.KEY_LENGTH)));
            if (field.equals(NO_OPEN_SECTION)) {
                moved = moved.withOpenSection(0);
            } else if (index >= 0 && field.length() == SectionRecord.KEY_LENGTH) {
                moved = moved.withOpenSection(index + 1);
            } else if (index >= 0 && field.length() == SectionRecord.KEY_LENGTH + SectionRecord.STEP_LENGTH) {
                int step = Math.max(1, Base62.decode(field.substring(SectionRecord.KEY_LENGTH)));
                moved = moved.withUpdatedSection(index, section -> section.withPosition(step, false));
            }
        }
        return moved;
    }
}
