package org.bloomscope.web.scorm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bloomscope.common.text.Base62;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.NumberFormats;

/**
 * A student's results and position in a package.
 *
 * @param attemptId distinguishes this attempt from an earlier one that a teacher deleted
 * @param openSection the 1-based number of the open section, or 0 for the lesson list
 */
public record AttemptRecord(String attemptId, int openSection, List<SectionRecord> sections) {
    /**
     * At 3 characters per question, and 9 for each of up to 100 lessons, the text stays within SCORM's limit of 4,096.
     */
    public static final int MAX_QUESTIONS = 1_000;

    static final int MIN_KEY_LENGTH = 2;
    static final int MAX_KEY_LENGTH = 6;

    /** One less than SCORM's limit, since {@link LmsWriter} may append a character. */
    private static final int MAX_TEXT_LENGTH = 4_095;

    private static final String VERSION = "B2";
    private static final int ATTEMPT_LENGTH = 8;
    private static final int OPEN_LENGTH = 2;

    public static AttemptRecord createEmpty(List<SectionRecord> sections) {
        AttemptRecord emptyRecord = new AttemptRecord("", 0, sections).withStartTime(0);
        if (emptyRecord.countQuestions() > MAX_QUESTIONS) {
            throw new InvalidInputException("A course site can store up to " + NumberFormats.formatCount(MAX_QUESTIONS)
                    + " graded questions in one package, and this has "
                    + NumberFormats.formatCount(emptyRecord.countQuestions())
                    + ". Split it into smaller ones.");
        }
        return emptyRecord;
    }

    AttemptRecord withStartTime(long millis) {
        return new AttemptRecord(Base62.encode(millis, ATTEMPT_LENGTH), openSection, sections);
    }

    public AttemptRecord withOpenSection(int sectionNumber) {
        return new AttemptRecord(attemptId, sectionNumber, sections);
    }

    /** Returns a copy with {@code updater} applied to the section at the 0-based {@code sectionIndex}. */
    public AttemptRecord withUpdatedSection(int sectionIndex, UnaryOperator<SectionRecord> updater) {
        List<SectionRecord> updated = new ArrayList<>(sections);
        updated.set(sectionIndex, updater.apply(sections.get(sectionIndex)));
        return new AttemptRecord(attemptId, openSection, updated);
    }

    public int countQuestions() {
        return sections.stream().mapToInt(SectionRecord::countQuestions).sum();
    }

    public int countFinalized() {
        return sections.stream().mapToInt(SectionRecord::countFinalized).sum();
    }

    public boolean isComplete() {
        return sections.stream().allMatch(SectionRecord::isFinished);
    }

    /**
     * Returns the score out of 100, which requires full points. With no graded questions, it is the percentage of
     * lessons played to the end.
     */
    public int computeScore() {
        int earnedPoints = countQuestions() == 0
                ? (int) sections.stream().filter(SectionRecord::ended).count()
                : sections.stream().mapToInt(SectionRecord::getHalfPoints).sum();
        int maxPoints = countQuestions() == 0 ? sections.size() : 2 * countQuestions();
        return earnedPoints == maxPoints ? 100 : Math.min(99, (200 * earnedPoints + maxPoints) / (2 * maxPoints));
    }

    /** Returns whether there is any result to score. */
    boolean hasResults() {
        return countQuestions() > 0 ? countFinalized() > 0 : sections.stream().anyMatch(SectionRecord::ended);
    }

    /** Returns a copy with all positions reset, so that only results are compared. */
    AttemptRecord withoutPositions() {
        return new AttemptRecord(
                attemptId,
                0,
                sections.stream().map(section -> section.withPosition(1, false)).toList());
    }

    /** Returns this empty record populated with the results and positions of {@code stored}. */
    AttemptRecord restoreFrom(AttemptRecord stored) {
        boolean hasSameSections = getSectionKeys().equals(stored.getSectionKeys());
        return new AttemptRecord(
                stored.attemptId,
                hasSameSections && stored.openSection <= sections.size() ? stored.openSection : 0,
                mergeSections(
                        stored,
                        (current, storedSection) ->
                                current.mergeWith(storedSection).withPosition(storedSection.step(), false)));
    }

    /** Returns a copy that also has the grades that only {@code other} has. */
    AttemptRecord mergeWith(AttemptRecord other) {
        return new AttemptRecord(attemptId, openSection, mergeSections(other, SectionRecord::mergeWith));
    }

    private List<SectionRecord> mergeSections(AttemptRecord other, BinaryOperator<SectionRecord> merger) {
        List<String> unmatchedKeys = new ArrayList<>(other.getSectionKeys());
        List<SectionRecord> merged = new ArrayList<>();
        for (SectionRecord section : sections) {
            int sourceIndex = unmatchedKeys.indexOf(section.key());
            merged.add(sourceIndex < 0 ? section : merger.apply(section, other.sections.get(sourceIndex)));
            if (sourceIndex >= 0) {
                unmatchedKeys.set(sourceIndex, "");
            }
        }
        return merged;
    }

    List<String> getSectionKeys() {
        return sections.stream().map(SectionRecord::key).toList();
    }

    /**
     * Encodes the record for {@code cmi.suspend_data}: the version, attempt id, open section and key length, then each
     * section after a hyphen. Question keys use the greatest length that fits, to minimize collisions between a new
     * question and a removed question's grade.
     */
    public String toText() {
        int keyLength = sections.stream()
                .flatMap(section -> section.grades().stream())
                .mapToInt(grade -> grade.key().length())
                .min()
                .orElse(MAX_KEY_LENGTH);
        for (; keyLength >= MIN_KEY_LENGTH; keyLength--) {
            String text = encode(keyLength, true);
            if (text.length() <= MAX_TEXT_LENGTH) {
                return text;
            }
        }
        return encode(MIN_KEY_LENGTH, false);
    }

    private String encode(int keyLength, boolean includeAnswers) {
        return VERSION
                + attemptId
                + Base62.encode(openSection, OPEN_LENGTH)
                + keyLength
                + sections.stream()
                        .map(section -> "-" + section.encode(keyLength, includeAnswers))
                        .collect(Collectors.joining());
    }

    /** Version 1 has no key length in its header, and keys a lesson's questions by their text. */
    static boolean isVersion1(String text) {
        return text.strip().startsWith("B1");
    }

    /** Returns nothing unless {@link #toText} wrote {@code text}, in this version or version 1. */
    public static Optional<AttemptRecord> parse(String text) {
        String[] fields = text.strip().split("-", -1);
        String header = isVersion1(text) ? VERSION + fields[0].substring(VERSION.length()) + MIN_KEY_LENGTH : fields[0];
        if (!header.matches(VERSION + "[0-9A-Za-z]{" + (ATTEMPT_LENGTH + OPEN_LENGTH) + "}[" + MIN_KEY_LENGTH + "-"
                + MAX_KEY_LENGTH + "]")) {
            return Optional.empty();
        }
        int openOffset = VERSION.length() + ATTEMPT_LENGTH;
        int keyLength = Integer.parseInt(header.substring(openOffset + OPEN_LENGTH));
        return Optional.of(new AttemptRecord(
                header.substring(VERSION.length(), openOffset),
                Base62.decode(header.substring(openOffset, openOffset + OPEN_LENGTH)),
                Stream.of(fields)
                        .skip(1)
                        .flatMap(field -> SectionRecord.parse(field, keyLength).stream())
                        .toList()));
    }
}
