package org.bloomscope.io.wordlist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListReaderTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void readNormalizesEncodingLineEndingsAndWhitespace(String charset, boolean hasByteOrderMark) throws IOException {
        String text = (hasByteOrderMark ? "\uFEFF" : "") + " apple\r\n\r\n\tcafe\u0301\u00A0\r漢字 \n \u2003\nice cream";
        assertThat(WordListReader.read(Files.writeString(directory.resolve("w.txt"), text, Charset.forName(charset))))
                .containsExactly("apple", "café", "漢字", "ice cream");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, café", "UTF-16LE, apple"})
    void readReportsFileAndRemedyWhenBytesAreUndecodable(String charset, String text) throws IOException {
        Path file = Files.writeString(directory.resolve("old.txt"), text, Charset.forName(charset));
        assertThatThrownBy(() -> WordListReader.read(file)).hasMessageContainingAll("old.txt", "Save it as UTF-8");
    }

    @Test
    void readEnforcesExactLimits() {
        assertThat(readPasted("a\n".repeat(500_000))).hasSize(500_000);
        assertThatThrownBy(() -> readPasted("a\n".repeat(500_001))).hasMessageContaining("500,000 words");
        assertThat(readPasted("🍎".repeat(2000))).hasSize(1);
        assertThatThrownBy(() -> readPasted("a\n\n" + "x".repeat(2001)))
                .hasMessageContainingAll("Line 3", "2,000 characters");
        assertThatThrownBy(() -> readPasted(" \n")).hasMessageContaining("The list has no words");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void readReportsFirstUndecodableLine(String lineEnd) throws IOException {
        String text = ("word" + lineEnd).repeat(20_000) + "élan" + lineEnd + "café";
        Path file = Files.writeString(directory.resolve("old.txt"), text, ISO_8859_1);
        assertThatThrownBy(() -> WordListReader.read(file)).hasMessageContaining("Line 20,001 is not UTF-8");
    }

    @Test
    void readKeepsCommasQuotesAndTabsInPlainList() throws IOException {
        List<String> keys = List.of("sep=;", "Smith, Bob", "\"quoted\"", "a;b", "a\tb", "\"open");
        assertThat(WordListReader.read(Files.write(directory.resolve("w.txt"), keys)))
                .isEqualTo(keys);
    }

    @Test
    void pasteDetectsTableOnlyForTabSeparatedCells() {
        assertThat(readPasted("Alice\t7B\nBob\t\n")).containsExactly("Alice", "Bob");
        assertThat(readPasted("\tAlice\nSmith, Bob\t\n")).containsExactly("Alice", "Smith, Bob");
    }

    /** Writes a random grid as a spreadsheet would, and compares the result with the grid. */
    @Test
    void readReturnsSelectedColumnOfRandomCsv() throws IOException {
        Random random = new Random(1);
        List<String> cells = List.of(
                "", "Alice", "Smith, Bob", "O\"Neil", "\"", "a;b", "1,5", "two\nlines", "Zoë", "漢字", "#1", "a\tb");
        for (int round = 0; round < 500; round++) {
            String separator = List.of(",", ";", "\t").get(random.nextInt(3));
            String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
            boolean quoteAll = random.nextBoolean();
            int width = 2 + random.nextInt(4);
            int column = random.nextInt(width);
            List<List<String>> grid = new ArrayList<>();
            if (random.nextBoolean()) {
                grid.add(IntStream.range(0, width)
                        .mapToObj(i -> i == 0 ? "Class 7, spring" : "")
                        .toList());
                grid.add(List.of());
            }
            grid.add(IntStream.range(0, width).mapToObj(i -> "Head " + i).toList());
            int firstDataRow = grid.size();
            grid.add(Collections.nCopies(width, "first"));
            for (int remainingRows = random.nextInt(8); remainingRows > 0; remainingRows--) {
                grid.add(
                        random.ints(width, 0, cells.size()).mapToObj(cells::get).toList());
            }
            String text = grid.stream()
                    .map(row -> row.stream()
                            .map(cell -> quoteAll || cell.contains(separator) || cell.matches("(?s).*[\"\n].*")
                                    ? '"' + cell.replace("\"", "\"\"").replace("\n", lineEnd) + '"'
                                    : cell)
                            .collect(Collectors.joining(separator)))
                    .collect(Collectors.joining(lineEnd, "", random.nextBoolean() ? lineEnd : ""));
            Path file = Files.writeString(directory.resolve("sheet.csv"), text);
            assertThat(WordListReader.read(file, UTF_8, "HEAD " + column, _ -> {}))
                    .as(text)
                    .isEqualTo(grid.stream()
                            .skip(firstDataRow)
                            .map(row -> row.get(column))
                            .filter(cell -> !cell.isEmpty())
                            .toList());
        }
    }

    private static List<String> readPasted(String text) {
        WordListSource list = WordListSource.ofPastedText(text);
        return new Spreadsheet(list, list.detectSeparator("")).readKeys(0, null);
    }

    @Test
    void pasteReturnsMembersOfSetLiteral() {
        assertThat(readPasted("S = {2, 18, 31}\n")).containsExactly("2", "18", "31");
        assertThat(readPasted("{a}\n{b}")).containsExactly("{a}", "{b}");
    }
}
