package org.bloomscope.io.course;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.Notation;
import org.bloomscope.io.JsonWriter;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.JsonFields;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes {@code course.json}. */
public final class CourseIndex {
    static final String FILE_NAME = "course.json";

    private static final int VERSION = 1;
    private static final int MAX_MEGABYTES = 1;

    private CourseIndex() {}

    public static Course read(Course.Source source) {
        String text = source.readText(FILE_NAME, MAX_MEGABYTES);
        try {
            return readCourse(new JsonFields(BloomReader.parseTree(new StringReader(text))), source);
        } catch (InvalidInputException e) {
            throw e.withLocation(FILE_NAME);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Course readCourse(JsonFields index, Course.Source source) {
        int version = index.has("version") ? index.getInt("version") : VERSION;
        if (version != VERSION) {
            throw new InvalidInputException(
                    "It is in version " + version + ", and this Bloomscope reads version " + VERSION + ".");
        }
        List<LessonEntry> lessons = new ArrayList<>();
        Set<String> filesWithId = new HashSet<>();
        for (Object entry : index.getList("lessons")) {
            try {
                JsonFields fields = new JsonFields(entry);
                lessons.add(readLesson(
                        fields, lessons.isEmpty() ? 1 : lessons.getLast().number() + 1, source));
                if (fields.has("id")) {
                    filesWithId.add(lessons.getLast().file());
                }
            } catch (InvalidInputException e) {
                throw e.withLocation("Entry " + (lessons.size() + 1));
            }
        }
        Course.requireLessonCount(lessons.size());
        Course course = new Course(
                index.getString("id", ""),
                index.getString("title"),
                readNotation(index, "symbols").orElse(Notation.DEFAULT),
                lessons.stream()
                        .map(lesson -> !filesWithId.contains(lesson.file())
                                        && LessonNames.isDefaultNameShared(lesson.file(), lessons)
                                ? lesson.withName(LessonNames.getDistinctName(lesson.file()))
                                : lesson)
                        .toList(),
                source);
        index.rejectUnknownFields();
        course.requireLessonFiles();
        return course;
    }

    private static LessonEntry readLesson(JsonFields entry, int nextNumber, Course.Source source) {
        Optional<Notation> sourceNotation = readNotation(entry, "written-in");
        boolean isAsWritten = entry.getBoolean("as-written");
        LessonEntry lesson = new LessonEntry(
                entry.has("number") ? entry.getInt("number") : nextNumber,
                entry.getString("file"),
                entry.getString("id", ""),
                entry.getString("title", ""),
                entry.getString("part", ""),
                entry.has("minutes") ? entry.getInt("minutes") : 0,
                entry.getString("exercise", ""),
                entry.getString("teaches", ""),
                entry.has("old-numbers") ? entry.getIntList("old-numbers") : List.of(),
                sourceNotation.orElse(Notation.DEFAULT),
                sourceNotation.isPresent() && !isAsWritten,
                new LessonReader(source, Notation.DEFAULT));
        entry.rejectUnknownFields();
        return lesson;
    }

    private static Optional<Notation> readNotation(JsonFields parent, String key) {
        if (!parent.has(key)) {
            return Optional.empty();
        }
        JsonFields node = parent.getObject(key);
        List<String> symbols = IntStream.range(0, Notation.QUANTITY_NAMES.size())
                .mapToObj(symbolIndex -> node.getString(
                        Notation.QUANTITY_NAMES.get(symbolIndex), Notation.DEFAULT.getSymbol(symbolIndex)))
                .toList();
        node.rejectUnknownFields();
        return Optional.of(Notation.of(symbols));
    }

    public static byte[] toBytes(Course course) {
        ObjectNode index = JsonNodeFactory.instance.objectNode().put("version", VERSION);
        putText(index, "id", course.id());
        index.put("title", course.title());
        putNotation(index, "symbols", course.symbols());
        ArrayNode entries = index.putArray("lessons");
        for (LessonEntry lesson : course.lessons()) {
            ObjectNode entry = entries.addObject()
                    .put("number", lesson.number())
                    .put("file", lesson.file())
                    .put("title", lesson.title());
            if (!lesson.name().equals(LessonNames.getDefaultName(lesson.file()))
                    || LessonNames.isDefaultNameShared(lesson.file(), course.lessons())) {
                entry.put("id", lesson.name());
            }
            putText(entry, "part", lesson.part());
            if (lesson.minutes() > 0) {
                entry.put("minutes", lesson.minutes());
            }
            putText(entry, "exercise", lesson.exercise());
            putText(entry, "teaches", lesson.description());
            if (!lesson.oldNumbers().isEmpty()) {
                entry.putPOJO("old-numbers", lesson.oldNumbers());
            }
            if (lesson.mapsSymbols() || !lesson.sourceNotation().equals(Notation.DEFAULT)) {
                putNotation(entry, "written-in", lesson.sourceNotation());
                if (!lesson.mapsSymbols()) {
                    entry.put("as-written", true);
                }
            }
        }
        StringWriter text = new StringWriter();
        JsonWriter.write(index, text);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void putNotation(ObjectNode parent, String key, Notation notation) {
        ObjectNode node = parent.putObject(key);
        for (int symbolIndex = 0; symbolIndex < Notation.QUANTITY_NAMES.size(); symbolIndex++) {
            node.put(Notation.QUANTITY_NAMES.get(symbolIndex), notation.getSymbol(symbolIndex));
        }
    }

    private static void putText(ObjectNode node, String key, String text) {
        if (!text.isEmpty()) {
            node.put(key, text);
        }
    }
}
